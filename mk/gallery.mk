# Contact sheets. GAMES="pong maze" limits them to some games, and GAMES=screens to the console's
# own screens. MINUTES is the longest that a bot plays each mode.
MINUTES ?= 10

$(BUILD)/host/moments: $(call objects,host,tools/dev/moments.c tools/dev/monitor.c) \
		$(BUILD)/host/libfirmcade.a
	@echo "  LD  $@"
	@$(CC) $^ -lstb -o $@
TEST_NEEDS += $(BUILD)/host/moments

.PHONY: gallery
gallery: $(BUILD)/host/moments $(BUILD)/host/tour ## Picture every game, mode and screen, or GAMES="...", in build/gallery/
	@$(NEED) test
	@$(PYTHON) tools/dev/gallery.py $(BUILD) --minutes $(MINUTES) --games $(GAMES)
