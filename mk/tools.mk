# Host programs: tools/NAME.c becomes build/host/NAME.
TOOL_HELPERS := tools/picture.c tools/replay.c

$(BUILD)/host/play $(BUILD)/host/bench_native: $(BUILD)/host/%: $(BUILD)/host/tools/%.o \
		$(call objects,host,$(TOOL_HELPERS)) $(BUILD)/host/libfirmcade.a
	@echo "  LD  $@"
	@$(CC) $(filter %.o,$^) $(filter %.a,$^) -lstb $(EXTRA_LIBS) -o $@

$(BUILD)/check/libsupport.a: $(call objects,check,$(TOOL_HELPERS))

$(BUILD)/host/bench_native: $(BUILD)/host/tools/oracle.o
$(BUILD)/check/test_raster: $(BUILD)/check/tools/oracle.o
$(BUILD)/host/bench_native $(BUILD)/check/test_raster: EXTRA_LIBS := -lcairo

TEST_NEEDS += $(BUILD)/host/play

.PHONY: play bench animation
play: $(BUILD)/host/play ## Build build/host/play, which plays any game without a screen

bench: ## Print the speed tables, from QEMU and the host; takes about seven minutes
	@$(NEED) build run test
	@$(MAKE) --no-print-directory -j$$(nproc) image $(BUILD)/host/bench_native >&2
	@$(PYTHON) tools/bench.py

animation: ## Record docs/play.gif, the README's picture
	@$(NEED) build test
	@$(MAKE) --no-print-directory -j$$(nproc) tour
	$(PYTHON) tools/animate.py $(BUILD)/host/tour docs/play.gif
