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
