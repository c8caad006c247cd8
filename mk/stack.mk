# The program is not built unless its stack fits; build/stack.txt shows the deepest chain of calls.
# Only gcc writes the call graph.
ifeq ($(IS_CLANG),)
$(BUILD)/firmcade.efi: $(BUILD)/stack.txt
endif
$(BUILD)/stack.txt: $(call objects,efi,$(PURE_SOURCES) $(PLATFORM_SOURCES)) tools/build/check_stack.py
	@echo "  CHK $@"
	@$(PYTHON) tools/build/check_stack.py $(filter %.o,$^) > $@
