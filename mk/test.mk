# Each test_NAME.c below tests/unit/ is one cmocka program, build/check/test_NAME. Other files in
# mk/ add programs to TEST_PROGRAMS, and what the boot tests use to TEST_NEEDS.
SUPPORT_OBJECTS := $(call objects,check,$(call sources_in,tests/support))
UNIT_SOURCES := $(call sources_in,tests/unit)
unit_program = $(BUILD)/check/$(basename $(notdir $(1)))
UNIT_TESTS := $(foreach source,$(UNIT_SOURCES),$(call unit_program,$(source)))
TEST_PROGRAMS += $(UNIT_TESTS)

$(BUILD)/check/libsupport.a: $(SUPPORT_OBJECTS)
	@rm -f $@ && ar rcsT $@ $^

$(foreach source,$(UNIT_SOURCES),\
	$(eval $(call unit_program,$(source)): $(call objects,check,$(source))))
$(UNIT_TESTS): $(BUILD)/check/libsupport.a $(BUILD)/check/libfirmcade.a
	@echo "  LD  $@"
	@$(CC) $(CHECK_FLAGS) $(filter %.o,$^) $(filter %.a,$^) -lcmocka -lstb -lm $(EXTRA_LIBS) -o $@

.PHONY: test test-host test-programs test-needs
test: ## Run every test, on the host and in QEMU
	@$(NEED) build image test
	@$(MAKE) --no-print-directory -j$$(nproc) test-programs test-needs
	@$(PYTHON) tests/run_tests.py --boot $(TEST_PROGRAMS)

test-host: ## Run only the tests that need no QEMU
	@$(NEED) build test
	@$(MAKE) --no-print-directory -j$$(nproc) test-programs
	@$(PYTHON) tests/run_tests.py $(TEST_PROGRAMS)

test-programs: $$(TEST_PROGRAMS)
test-needs: all $$(TEST_NEEDS)
