# Typefaces and pictures, converted to C. Each game, the app and the engine gets a header
# art/NAME.h for all the SVG files below its folder; see docs/developers/drawing.md.
FONT_DIRS ?= /usr/share/fonts /usr/local/share/fonts
export FONT_DIRS

OUTLINE_TOOLS := $(addprefix tools/build/,outlines.py strokes.py typefaces.py)
ART_TOOLS := tools/build/make_art.py $(wildcard tools/build/svg_*.py) $(OUTLINE_TOOLS)

GENERATED_HEADERS += $(GENERATED)/font_data.h
$(GENERATED)/font_data.h: tools/build/make_font.py $(OUTLINE_TOOLS) | need-build $(GENERATED)/
	@echo "  FONT $@"
	@$(PYTHON) $< > $@

# $(call art,NAME,FILES). The list changes only when the files' names do.
define art
ifneq ($$(strip $$(file <$(GENERATED)/art/$(1).list)),$(strip $(2)))
$(GENERATED)/art/$(1).list: FORCE
endif
$(GENERATED)/art/$(1).list:
	@mkdir -p $$(@D) && echo $(2) > $$@
$(GENERATED)/art/$(1).c: $(2) $(GENERATED)/art/$(1).list $(ART_TOOLS) | need-build
	@echo "  ART $$@"
	@$(PYTHON) tools/build/make_art.py $(1) $$@ $(2)
$(GENERATED)/art/$(1).h: $(GENERATED)/art/$(1).c ;
GENERATED_HEADERS += $(GENERATED)/art/$(1).h
endef

SVG_FILES := $(sort $(shell find src -name '*.svg'))
ART_FOLDERS := $(foreach folder,src/app src/engine $(wildcard src/games/*),\
	$(if $(filter $(folder)/%,$(SVG_FILES)),$(folder)))
$(foreach folder,$(ART_FOLDERS),\
	$(eval $(call art,$(notdir $(folder)),$(filter $(folder)/%,$(SVG_FILES)))))
GENERATED_SOURCES += $(patsubst %,$(GENERATED)/art/%.c,$(notdir $(ART_FOLDERS)))

# The pictures that the tests and the fuzzer draw.
$(eval $(call art,sample,$(sort $(wildcard tests/art/*.svg))))
$(BUILD)/check/libsupport.a: $(call objects,check,$(GENERATED)/art/sample.c)
$(BUILD)/fuzz/libsupport.a: $(call objects,fuzz,$(GENERATED)/art/sample.c)

$(BUILD)/host/show_picture: $(call objects,host,tools/dev/show_picture.c tools/dev/monitor.c) \
		$(BUILD)/host/libfirmcade.a
	@echo "  LD  $@"
	@$(CC) $^ -lstb -ldl -o $@
TEST_NEEDS += $(BUILD)/host/show_picture

.PHONY: picture
picture: $(BUILD)/host/show_picture ## Draw SVG=FILE as the console would, in build/picture.png
	@$(PYTHON) tools/dev/picture.py $(ARGS) $(SVG) $(BUILD)/picture.png
