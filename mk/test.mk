# Each tests/unit/test_NAME.c is one cmocka program, build/check/test_NAME. Other files in mk/
# add programs to TEST_PROGRAMS, and what the boot tests use to TEST_NEEDS.
SUPPORT_OBJECTS := $(call objects,check,$(call sources_in,tests/support))
TEST_PROGRAMS += $(patsubst tests/unit/%.c,$(BUILD)/check/%,$(wildcard tests/unit/test_*.c))

$(BUILD)/check/libsupport.a: $(SUPPORT_OBJECTS)
	@rm -f $@ && ar rcsT $@ $^

$(BUILD)/check/test_%: $(BUILD)/check/tests/unit/test_%.o $(BUILD)/check/libsupport.a \
		$(BUILD)/check/libfirmcade.a
	@echo "  LD  $@"
	@$(CC) $(CHECK_FLAGS) $(filter %.o,$^) $(filter %.a,$^) -lcmocka -lstb -lm $(EXTRA_LIBS) -o $@

.PHONY: test test-host test-programs test-needs
test: ## Run every test, on the host and in QEMU
	@$(NEED) build image run test
	@$(MAKE) --no-print-directory -j$$(nproc) test-programs test-needs
	@$(PYTHON) tools/run_tests.py --boot $(TEST_PROGRAMS)

test-host: ## Run only the tests that need no QEMU
	@$(NEED) build test
	@$(MAKE) --no-print-directory -j$$(nproc) test-programs
	@$(PYTHON) tools/run_tests.py $(TEST_PROGRAMS)

.SECONDEXPANSION:
test-programs: $$(TEST_PROGRAMS)
test-needs: all $$(TEST_NEEDS)
