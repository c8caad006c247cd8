# `make lint` refuses a program whose stack may not fit; build/stack.txt shows the deepest chain of
# calls. Only gcc writes a call graph, so it compiles the program once more, for x86-64.
export X64_TOOLS := $(if $(filter x86_64,$(shell uname -m)),,x86_64-linux-gnu-)
# The last two flags stop gcc from making library calls that the real program does not.
STACK_FLAGS := $(COMMON_FLAGS) -O2 -ffreestanding -fpie -fvisibility=hidden -mno-red-zone \
	-fno-stack-protector -ffunction-sections -fdata-sections -fcallgraph-info=su \
	-fno-tree-loop-distribute-patterns -mpopcnt
$(eval $(call flavour,stack,$(X64_TOOLS)gcc,STACK_FLAGS))

$(BUILD)/stack.txt: tools/build/check_stack.py \
		$$(call objects,stack,$$(PORTABLE_SOURCES) $(BARE_METAL_SOURCES) $(CPU_SOURCES_x64))
	@echo "  CHK $@"
	@$(PYTHON) $^ > $@
