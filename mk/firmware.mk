# UEFI applications. clang and lld-link make PE files for every processor, on any host.
# `make ARCH=x64 ...` leaves the other two processors out of any target.
CLANG ?= clang
LLD_LINK ?= lld-link

ALL_PROCESSORS := x64 ia32 aa64
PROCESSORS := $(if $(filter command line,$(origin ARCH)),$(ARCH),$(ALL_PROCESSORS))
ifneq ($(filter-out $(ALL_PROCESSORS),$(PROCESSORS))$(if $(PROCESSORS),,none),)
$(error ARCH is x64, ia32 or aa64, and not "$(ARCH)")
endif

SUFFIX_x64 :=
SUFFIX_ia32 := -ia32
SUFFIX_aa64 := -aa64
FALLBACK_x64 := BOOTX64.EFI
FALLBACK_ia32 := BOOTIA32.EFI
FALLBACK_aa64 := BOOTAA64.EFI
CPU_SOURCES_x64 := src/uefi/cpu/x64.c src/uefi/cpu/x86.c src/uefi/cpu/x64_paging.c
CPU_SOURCES_ia32 := src/uefi/cpu/ia32.c src/uefi/cpu/x86.c src/uefi/cpu/no_paging.c
CPU_SOURCES_aa64 := src/uefi/cpu/aa64.c src/uefi/cpu/no_paging.c

# Vectorised by the compiler, the rasteriser's short loops are slower, above all under emulation.
EFI_FLAGS := $(COMMON_FLAGS) -O2 -fno-vectorize -fno-slp-vectorize \
	-ffreestanding -nostdlibinc -idirafter src/uefi/bind \
	-mno-stack-arg-probe -mno-ms-bitfields -fno-stack-protector -fno-unwind-tables \
	-fno-asynchronous-unwind-tables -ffunction-sections -fdata-sections -Wframe-larger-than=16384
EFI_FLAGS_x64 := $(EFI_FLAGS) --target=x86_64-w64-windows-gnu -mno-red-zone
# Firmware promises no more than 4-byte alignment of a 32-bit stack, and SSE needs 16.
EFI_FLAGS_ia32 := $(EFI_FLAGS) --target=i686-w64-windows-gnu -msse2 -mstackrealign
EFI_FLAGS_aa64 := $(EFI_FLAGS) --target=aarch64-w64-windows-gnu
$(foreach arch,$(ALL_PROCESSORS),$(eval $(call flavour,$(arch),$(CLANG),EFI_FLAGS_$(arch))))

# These take little of a frame and much of the file.
$(foreach arch,$(ALL_PROCESSORS),$(BUILD)/$(arch)/src/app/%.o): EXTRA_FLAGS := -Oz
$(foreach arch,$(ALL_PROCESSORS),$(BUILD)/$(arch)/src/games/%.o): EXTRA_FLAGS := -Os
# A fifth of the racer's frame.
RACER_3D := view space draw_world draw_backdrop draw_ground draw_props draw_cars
$(foreach arch,$(ALL_PROCESSORS),$(RACER_3D:%=$(BUILD)/$(arch)/src/games/racer/%.o)): EXTRA_FLAGS :=
# A start searches the save some two hundred times.
$(foreach arch,$(ALL_PROCESSORS),$(BUILD)/$(arch)/src/app/save/save_data.o): EXTRA_FLAGS :=

# $(call efi_files,NAME): build/NAME.efi, build/NAME-ia32.efi and build/NAME-aa64.efi.
efi_files = $(foreach arch,$(PROCESSORS),$(BUILD)/$(1)$(SUFFIX_$(arch)).efi)
# $(call efi_program,NAME,SOURCES): rules for those files. The sources hold an efi_main, and may
# use any of the program's code. NAME.map gives the address of each function.
efi_program = $(foreach arch,$(ALL_PROCESSORS),$(eval $(call efi_link,$(1),$(2),$(arch))))

SHARED_SOURCES = $(filter-out efi/main.c,$(PORTABLE_SOURCES)) $(BARE_METAL_SOURCES)
define efi_link
$(BUILD)/$(1)$(SUFFIX_$(3)).efi: tools/build/check_image.py \
		$$$$(call objects,$(3),$(2) $$$$(SHARED_SOURCES) $(CPU_SOURCES_$(3)))
	@echo "  LD  $$@"
	@$(LLD_LINK) -subsystem:efi_application -entry:cpu_entry -nodefaultlib -Brepro -opt:ref,icf \
		-safeseh:no $$(EXTRA_LINK) -map:$$(@:.efi=.map) -out:$$@ $$(filter %.o,$$^)
	@$(PYTHON) tools/build/check_image.py $$@
endef

$(call efi_program,firmcade,efi/main.c)

$(call efi_program,cpu_probe,tests/boot/cpu_probe.c)
TEST_NEEDS += $(call efi_files,cpu_probe)
$(call efi_program,paging_probe,tests/boot/paging_probe.c tests/boot/probe_loader.c)
TEST_NEEDS += $(BUILD)/paging_probe.efi
