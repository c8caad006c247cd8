# The programs that play replays, in firmware and on the host. clang builds only what they need,
# in a folder of its own.
REPLAY_SOURCES := $(call sources_in,src/engine src/games src/decode) src/storage.c src/trace.c \
	$(filter-out $(BARE_METAL_SOURCES),$(call sources_in,src/uefi))
TEST_NEEDS += replay-probes clang-replay-probes

$(BUILD)/replay_probe.so: $(call objects,efi,tests/boot/replay_probe.c tools/dev/replay.c)
$(BUILD)/host/replays: $(call objects,host,tests/boot/replays.c tools/dev/replay.c) \
		$(BUILD)/host/libfirmcade.a
	@echo "  LD  $@"
	@$(CC) $^ -o $@

.PHONY: replay-probes clang-replay-probes
replay-probes: $(BUILD)/replay_probe.efi $(BUILD)/host/replays
	@:
clang-replay-probes:
	@$(MAKE) --no-print-directory CC=clang BUILD=$(BUILD)/clang-replays \
		HOSTED_SOURCES="$(REPLAY_SOURCES)" replay-probes
