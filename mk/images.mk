# What goes on a stick. It holds no saves, so copying it over an older version keeps the scores.
ESP := $(BUILD)/esp
ESP_FILES := $(ESP)/EFI/BOOT/BOOTX64.EFI $(ESP)/EFI/firmcade/firmcade.efi \
	$(patsubst esp/%,$(ESP)/EFI/firmcade/%,$(wildcard esp/firmcade.ini))
TEST_NEEDS += $(BUILD)/firmcade.img

.PHONY: image need-image
all: $(ESP_FILES)

$(ESP)/EFI/BOOT/BOOTX64.EFI $(ESP)/EFI/firmcade/firmcade.efi: $(BUILD)/firmcade.efi
	@install -D -m 644 $< $@
$(ESP)/EFI/firmcade/%: esp/%
	@install -D -m 644 $< $@

need-image:
	@$(NEED) image

image: $(BUILD)/firmcade.img ## Build build/firmcade.img, to write to a whole stick
$(BUILD)/firmcade.img: $(ESP_FILES) tools/stick.py | need-image
	$(PYTHON) tools/stick.py $(ESP) $@
