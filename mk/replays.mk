# The programs that play replays, in firmware and on the host.
TEST_NEEDS += $(call efi_files,replay_probe) $(BUILD)/host/replays

$(call efi_program,replay_probe,tests/boot/replay_probe.c tools/dev/replay.c)
$(BUILD)/host/replays: $(call objects,host,tests/boot/replays.c tools/dev/replay.c) \
		$(BUILD)/host/libfirmcade.a
	@echo "  LD  $@"
	@$(CC) $^ -o $@
