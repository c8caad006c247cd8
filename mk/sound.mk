# Every NAME.abc below src/ is a score, and becomes a MusicTheme; see docs/developers/music.md.
SCORES := $(sort $(shell find src -name '*.abc'))
GENERATED_SOURCES += $(GENERATED)/waves.c $(GENERATED)/all_themes.c \
	$(SCORES:src/%.abc=$(GENERATED)/themes/%.c)

$(GENERATED)/waves.c: tools/build/make_waves.py | need-build
	@mkdir -p $(@D)
	$(PYTHON) $< > $@
$(GENERATED)/themes/%.c: src/%.abc tools/build/make_theme.py tools/build/score.py | need-build
	@mkdir -p $(@D)
	@echo "  ABC $<"
	@$(PYTHON) tools/build/make_theme.py $< > $@

# The list's name holds a checksum of the scores' names, so that it follows a score that has gone.
SCORE_LIST := $(GENERATED)/themes/list-$(firstword $(shell echo $(SCORES) | cksum))
$(SCORE_LIST):
	@mkdir -p $(@D) && rm -f $(@D)/list-* && touch $@
.PRECIOUS: $(SCORE_LIST)
# Under .SECONDARY a missing file alone rebuilds nothing.
ifeq ($(wildcard $(SCORE_LIST)),)
$(SCORE_LIST): FORCE
endif
$(GENERATED)/all_themes.c: tools/build/make_theme.py $(SCORE_LIST) | need-build
	@$(PYTHON) $< --list $(SCORES) > $@

# The themes' tests play minutes of music, so they are optimised.
SOUND_PROGRAMS := $(addprefix $(BUILD)/host/,sounds bench_sound test_themes)
TEST_PROGRAMS += $(BUILD)/host/test_themes
$(BUILD)/host/sounds: $(BUILD)/host/tools/dev/sounds.o
$(BUILD)/host/bench_sound: $(BUILD)/host/tools/bench/bench_sound.o
$(BUILD)/host/test_themes: $(call objects,host,tests/music/test_themes.c tests/support/check.c \
	tests/support/main.c)
$(SOUND_PROGRAMS): $(BUILD)/host/tools/dev/tape.o $(BUILD)/host/libfirmcade.a
	@echo "  LD  $@"
	@$(CC) $(filter %.o,$^) $(filter %.a,$^) -lebur128 -lcmocka -lm -o $@

INTENSITY ?= 100
.PHONY: listen bench bench-sound
listen: ## Write themes or effects as sound and pictures in build/sounds/ (NAME=..., INTENSITY=N)
	@$(NEED) build test
	@$(MAKE) --no-print-directory $(BUILD)/host/sounds
	@$(PYTHON) tools/dev/listen.py --intensity $(INTENSITY) $(BUILD)/host/sounds $(BUILD)/sounds $(NAME)

bench: bench-sound
bench-sound: ## Time the mixer
	@$(NEED) build test
	@$(MAKE) --no-print-directory $(BUILD)/host/bench_sound >&2
	@$(BUILD)/host/bench_sound

$(call efi_program,sound_probe,tests/boot/sound_probe.c)
TEST_NEEDS += $(call efi_files,sound_probe) $(BUILD)/host/sounds
