# What goes on a stick. It holds no saves, so copying it over an older version keeps the scores.
ESP := $(BUILD)/esp
ESP_FILES := $(foreach arch,$(PROCESSORS),$(ESP)/EFI/BOOT/$(FALLBACK_$(arch)) \
		$(ESP)/EFI/firmcade/firmcade$(SUFFIX_$(arch)).efi) \
	$(ESP)/EFI/firmcade/firmcade.example.ini
SHIM_PACKAGES := $(foreach debian,amd64 arm64,\
	$(addprefix $(BUILD)/debian/$(debian)/,shim-signed shim-helpers-$(debian)-signed))
LOADER_PACKAGES := $(addprefix $(BUILD)/debian/amd64/,grub grub-efi-amd64-signed \
	systemd-boot-efi refind grub-ia32) $(BUILD)/debian/arm64/grub-aa64
TEST_NEEDS += image iso $(SHIM_PACKAGES) $(LOADER_PACKAGES)

.PHONY: image iso sign shim-stick need-image need-iso need-sign no-ini
all: $(ESP_FILES)

$(foreach arch,$(ALL_PROCESSORS),\
	$(eval $(ESP)/EFI/BOOT/$(FALLBACK_$(arch)): $(BUILD)/firmcade$(SUFFIX_$(arch)).efi))
$(ESP)/EFI/BOOT/%.EFI:
	@install -D -m 644 $< $@
$(ESP)/EFI/firmcade/%.efi: $(BUILD)/%.efi
	@install -D -m 644 $< $@
# The boot loaders' files are made with it.
$(ESP)/EFI/firmcade/firmcade.example.ini: tools/build/make_esp.py $(shell find esp -type f) \
		src/games/list.def $(shell grep -rl '^const Game ' src/games) | need-build
	@$(PYTHON) $< $(@D)

# 1.0.0 built this file, and copying the tree would put it in place of the player's own.
$(ESP_FILES): | no-ini
no-ini:
	@rm -f $(ESP)/EFI/firmcade/firmcade.ini

need-image need-iso need-sign: need-%:
	@$(NEED) image $*

image: $(BUILD)/firmcade.img ## Build build/firmcade.img, to write to a whole stick
iso: $(BUILD)/firmcade.iso ## Build build/firmcade.iso, which boots as a CD and as a disk
$(BUILD)/firmcade.img: | need-image
$(BUILD)/firmcade.iso: | need-iso
$(BUILD)/firmcade.img $(BUILD)/firmcade.iso: $(ESP_FILES) launcher/stick.py
	$(PYTHON) launcher/stick.py $(ESP) $@

# GRUB's whole file is in the first of these from Debian 13 on, and in the second before.
PACKAGES_FOR_grub := grub-efi-amd64-unsigned grub-efi-amd64-bin
PACKAGES_FOR_grub-ia32 := grub-efi-ia32-unsigned grub-efi-ia32-bin
PACKAGES_FOR_grub-aa64 := grub-efi-arm64-unsigned grub-efi-arm64-bin
$(BUILD)/debian/%:
	@sh tools/build/unpack-package.sh $@ $(*D) $(or $(PACKAGES_FOR_$(*F)),$(*F))

unexport KEY CERT
sign shim-stick: export SIGNING_KEY := $(value KEY)
sign shim-stick: export SIGNING_CERT := $(value CERT)
sign: $(ESP_FILES) need-sign ## Sign with KEY= and CERT= for Secure Boot, into build/signed/
	@$(PYTHON) tools/build/sign.py $(BUILD)/signed -- "$$SIGNING_KEY" "$$SIGNING_CERT"
shim-stick: $(ESP_FILES) $(SHIM_PACKAGES) need-sign ## The same behind Debian's shim, into build/shim/
	@$(PYTHON) tools/build/sign.py --shim $(BUILD)/shim -- "$$SIGNING_KEY" "$$SIGNING_CERT"
