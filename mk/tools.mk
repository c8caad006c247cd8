# Host programs: tools/NAME.c becomes build/host/NAME.
TOOL_HELPERS := tools/picture.c tools/replay.c

$(BUILD)/host/play: $(BUILD)/host/%: $(BUILD)/host/tools/%.o $(call objects,host,$(TOOL_HELPERS)) \
		$(BUILD)/host/libfirmcade.a
	@echo "  LD  $@"
	@$(CC) $^ -lstb $(EXTRA_LIBS) -o $@

$(BUILD)/check/libsupport.a: $(call objects,check,$(TOOL_HELPERS))

.PHONY: play
play: $(BUILD)/host/play ## Build build/host/play, which plays any game without a screen
