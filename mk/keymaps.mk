# The keyboard layouts, from xkb-data.
XKB_DATA ?= /usr/share/X11/xkb
GENERATED_HEADERS += $(GENERATED)/keymap_data.h

$(GENERATED)/keymap_data.h: tools/build/make_keymaps.py | need-build $(GENERATED)/
	$(PYTHON) $< $(XKB_DATA) > $@
