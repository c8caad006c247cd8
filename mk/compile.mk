# One source tree, built three ways:
#   build/efi/    for firmware
#   build/host/   optimised, for tools and benchmarks
#   build/check/  under ASan and UBSan, for tests
ifeq ($(origin CC),default)
CC := gcc
endif
IS_CLANG := $(findstring clang,$(CC))

sources_in = $(sort $(shell find $(1) -name '*.c' 2>/dev/null))
objects = $(patsubst %.c,$(BUILD)/$(1)/%.o,$(2))

GENERATED := $(BUILD)/generated
PURE_SOURCES := $(call sources_in,src/engine src/games src/app src/contract src/decode)
PLATFORM_SOURCES := $(sort $(wildcard src/*.c)) $(call sources_in,src/drivers src/uefi efi)
# These exist only in real firmware; host programs bring their own.
BARE_METAL_SOURCES := efi/runtime.c efi/sbat.c src/uefi/cpu.c
HOSTED_SOURCES := $(PURE_SOURCES) $(filter-out $(BARE_METAL_SOURCES),$(PLATFORM_SOURCES))

WARNINGS := -Wall -Wextra -Werror -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wvla \
	-Wundef -Wwrite-strings -Wno-missing-field-initializers
COMMON_FLAGS := -std=c11 -g $(WARNINGS) -fno-strict-aliasing -Isrc -I. -I$(GENERATED) \
	-isystem /usr/include/efi -isystem /usr/include/efi/x86_64 -DGNU_EFI_USE_MS_ABI \
	-DFIRMCADE_VERSION='"$(VERSION)"' -ffile-prefix-map="$(CURDIR)"=.
EFI_FLAGS := $(COMMON_FLAGS) -O2 -ffreestanding -fpie -fvisibility=hidden -mno-red-zone \
	-fno-stack-protector -fno-asynchronous-unwind-tables -fcf-protection=none \
	-ffunction-sections -fdata-sections \
	$(if $(IS_CLANG),,-Wstack-usage=16384 -fcallgraph-info=su -fno-tree-loop-distribute-patterns)
HOST_FLAGS := $(COMMON_FLAGS) -O2 -D_DEFAULT_SOURCE
CHECK_FLAGS := $(COMMON_FLAGS) -O1 -D_DEFAULT_SOURCE -fsanitize=address,undefined \
	-fno-sanitize-recover=all

.PHONY: need-build
need-build:
	@$(NEED) build

# $(call flavour,FOLDER,COMPILER,FLAGS): rules for objects and for an archive of the program.
define flavour
$(BUILD)/$(1)/%.o: %.c Makefile mk/compile.mk | need-build
	@mkdir -p $$(@D)
	@echo "  CC  $$@"
	@$(2) $$($(3)) $$(EXTRA_FLAGS) -MMD -MP -c $$< -o $$@
$(BUILD)/$(1)/libfirmcade.a: $$(call objects,$(1),$$(HOSTED_SOURCES))
	@rm -f $$@ && ar rcsT $$@ $$^
$(BUILD)/$(1)/src/engine/draw/font.o: $(GENERATED)/font_data.h
endef
$(eval $(call flavour,efi,$(CC),EFI_FLAGS))
$(eval $(call flavour,host,$(CC),HOST_FLAGS))
$(eval $(call flavour,check,$(CC),CHECK_FLAGS))
-include $(shell find $(BUILD) -name '*.d' -type f 2>/dev/null)

# stb_sprintf reads strings a word at a time, which is safe but upsets the sanitizers.
%/stb_sprintf.o: EXTRA_FLAGS := -fno-sanitize=all

$(GENERATED)/font_data.h: tools/build/make_font.py | need-build
	@mkdir -p $(@D)
	$(PYTHON) $< /usr/share/hershey-fonts/rowmans.jhf > $@

# Any NAME.so that lists its objects becomes NAME.efi.
EFI_RUNTIME := $(call objects,efi,$(BARE_METAL_SOURCES)) $(BUILD)/efi/libfirmcade.a
$(BUILD)/%.so: efi/firmcade.lds $(EFI_RUNTIME)
	@echo "  LD  $@"
	@ld -nostdlib -shared -Bsymbolic --no-undefined --gc-sections --exclude-libs=ALL -z nocombreloc \
		-z noexecstack --hash-style=gnu -T efi/firmcade.lds /usr/lib/crt0-efi-x86_64.o \
		$(filter %.o,$^) $(filter %.a,$^) /usr/lib/libgnuefi.a -o $@
$(BUILD)/%.efi: $(BUILD)/%.so tools/build/make_pe.py
	$(PYTHON) tools/build/make_pe.py $< $@

$(BUILD)/firmcade.so: $(BUILD)/efi/efi/main.o
