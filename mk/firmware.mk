# Each tests/firmware/test_NAME.c runs the whole program on the fake firmware of
# tests/firmware/fake/, as build/check/firmware_NAME.
FIRMWARE_TESTS := $(patsubst tests/firmware/test_%.c,$(BUILD)/check/firmware_%, \
	$(wildcard tests/firmware/test_*.c))
FAKE_FIRMWARE := $(call objects,check,\
	$(filter-out tests/firmware/test_%,$(call sources_in,tests/firmware)))
SPIED_ON = $(shell sed -n 's/^SPY_ON(\(.*\));/\1/p' tests/firmware/fake/spies.c)
TEST_PROGRAMS += $(FIRMWARE_TESTS)

$(FIRMWARE_TESTS): $(BUILD)/check/firmware_%: $(BUILD)/check/tests/firmware/test_%.o \
		$(FAKE_FIRMWARE) $(BUILD)/check/libsupport.a $(BUILD)/check/libfirmcade.a
	@echo "  LD  $@"
	@$(CC) $(CHECK_FLAGS) $^ $(SPIED_ON:%=-Wl,--wrap=%) -lcmocka -o $@

# The program is not built unless its stack fits; build/stack.txt shows the deepest chain of calls.
# Only gcc writes the call graph.
ifeq ($(IS_CLANG),)
$(BUILD)/firmcade.efi: $(BUILD)/stack.txt
endif
$(BUILD)/stack.txt: $(call objects,efi,$(PURE_SOURCES) $(PLATFORM_SOURCES)) tools/check_stack.py
	@echo "  CHK $@"
	@$(PYTHON) tools/check_stack.py $(filter %.o,$^) > $@

# The programs that play replays, in firmware and on the host. clang builds only what they need,
# in a folder of its own.
REPLAY_SOURCES := $(call sources_in,src/engine src/games) src/storage.c src/trace.c \
	$(filter-out $(BARE_METAL_SOURCES),$(call sources_in,src/uefi))
TEST_NEEDS += replay-probes clang-replay-probes

$(BUILD)/replay_probe.so: $(call objects,efi,tests/boot/replay_probe.c tools/replay.c)
$(BUILD)/host/replays: $(call objects,host,tools/replays.c tools/replay.c) \
		$(BUILD)/host/libfirmcade.a
	@echo "  LD  $@"
	@$(CC) $^ -o $@

.PHONY: replay-probes clang-replay-probes soak
replay-probes: $(BUILD)/replay_probe.efi $(BUILD)/host/replays
	@:
clang-replay-probes:
	@$(MAKE) --no-print-directory CC=clang BUILD=$(BUILD)/clang-replays \
		HOSTED_SOURCES="$(REPLAY_SOURCES)" replay-probes

$(BUILD)/memory_probe.so: $(BUILD)/efi/tests/boot/memory_probe.o

soak: ## Play every game in QEMU with random keys and hot-plugging, for seven minutes
	@$(NEED) build image run test
	@$(MAKE) --no-print-directory -j$$(nproc) image $(BUILD)/memory_probe.efi
	@$(PYTHON) tools/soak.py
