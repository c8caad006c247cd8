# Host programs: tools/dev/NAME.c becomes build/host/NAME.
TOOL_HELPERS := tools/dev/monitor.c tools/dev/replay.c

$(BUILD)/host/play: $(BUILD)/host/tools/dev/play.o
$(BUILD)/host/bench_native: $(BUILD)/host/tools/bench/bench_native.o
$(BUILD)/host/play $(BUILD)/host/bench_native: $(call objects,host,$(TOOL_HELPERS)) \
		$(BUILD)/host/libfirmcade.a
	@echo "  LD  $@"
	@$(CC) $(filter %.o,$^) $(filter %.a,$^) -lstb $(EXTRA_LIBS) -o $@

$(BUILD)/check/libsupport.a: $(call objects,check,$(TOOL_HELPERS))

$(BUILD)/host/bench_native: $(BUILD)/host/tools/dev/oracle.o
$(BUILD)/check/test_raster: $(BUILD)/check/tools/dev/oracle.o
$(BUILD)/host/bench_native $(BUILD)/check/test_raster: EXTRA_LIBS := -lcairo -lm

TEST_NEEDS += $(BUILD)/host/play

.PHONY: play bench animation
play: $(BUILD)/host/play ## Build build/host/play, which plays any game without a screen

# Paced play is measured beside the first release, from this checkout's history.
FIRST_RELEASE := a23db4b
BASELINE := $(BUILD)/1.0.0/build/firmcade.efi
$(BASELINE):
	@$(NEED) baseline
	@mkdir -p $(BUILD)/1.0.0 && git archive $(FIRST_RELEASE) | tar -x -C $(BUILD)/1.0.0
	@MAKEFLAGS= $(MAKE) -C $(BUILD)/1.0.0 -j$$(nproc) build/firmcade.efi >&2

bench: ## Print the speed tables, in many minutes; TABLES="NAME..." or GAMES="ID..." for some
	@$(NEED) build image test
	@$(MAKE) --no-print-directory -j$$(nproc) image $(BUILD)/host/bench_native \
		$(if $(GAMES),,$(BASELINE) $(BUILD)/boss_rooms.efi $(BUILD)/host/tour) >&2
	@GAMES="$(GAMES)" ARCHES="$(PROCESSORS)" $(PYTHON) tools/bench/bench.py $(TABLES)

animation: ## Record the README's pictures, docs/play.gif and docs/games.jpg
	@$(NEED) build test
	@$(MAKE) --no-print-directory -j$$(nproc) tour play
	$(PYTHON) tools/dev/animate.py $(BUILD)/host docs/play.gif docs/games.jpg
