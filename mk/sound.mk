$(BUILD)/host/sounds: $(BUILD)/host/tools/dev/sounds.o $(BUILD)/host/libfirmcade.a
	@echo "  LD  $@"
	@$(CC) $^ -o $@

.PHONY: bench bench-sound
bench: bench-sound
bench-sound: $(BUILD)/host/sounds ## Time the mixer, and write every cue to build/sounds/
	@mkdir -p $(BUILD)/sounds
	@$< $(BUILD)/sounds

$(call efi_program,sound_probe,tests/boot/sound_probe.c)
TEST_NEEDS += $(BUILD)/sound_probe.efi
