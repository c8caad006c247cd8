# One source tree, compiled in several flavours, each in a folder of its own:
#   build/x64/, ia32/, aa64/   for firmware; see mk/firmware.mk
#   build/host/                optimised, for tools and benchmarks
#   build/check/               under ASan and UBSan, for tests
#
# To give every flavour something that a converter writes, add this to any file in mk/:
#   GENERATED_HEADERS += $(GENERATED)/tunes.h     then #include "tunes.h"
#   GENERATED_SOURCES += $(GENERATED)/tunes.c     pure code, linked wherever it is used
#   $(GENERATED)/tunes.c: tools/build/make_tunes.py $(TUNES) | need-build $(GENERATED)/
#   	$(PYTHON) $^ > $@
# No object is compiled until every header is there, so a converter cannot itself use a flavour.
ifeq ($(origin CC),default)
CC := gcc
endif

# $(call found,PATH...): the first that exists, or else the first, which a package will bring.
found = $(firstword $(wildcard $(1)) $(1))
EFI_INCLUDE ?= $(call found,/usr/include/efi /usr/local/include/efi)
STB_INCLUDE ?= $(patsubst %/stb,%,$(call found,/usr/include/stb /usr/local/include/stb))
export EFI_INCLUDE STB_INCLUDE

sources_in = $(sort $(shell find $(1) -name '*.c' 2>/dev/null))
objects = $(patsubst %.c,$(BUILD)/$(1)/%.o,$(2))

GENERATED := $(BUILD)/generated
PURE_SOURCES := $(call sources_in,src/engine src/games src/app src/contract src/decode)
# These exist only in real firmware; host programs bring their own.
BARE_METAL_SOURCES := efi/runtime.c efi/sbat.c
PLATFORM_SOURCES := $(filter-out $(BARE_METAL_SOURCES) src/uefi/cpu/%,\
	$(sort $(wildcard src/*.c)) $(call sources_in,src/drivers src/uefi efi))
PORTABLE_SOURCES = $(PURE_SOURCES) $(GENERATED_SOURCES) $(PLATFORM_SOURCES)
HOSTED_SOURCES = $(PORTABLE_SOURCES) src/uefi/cpu/x64.c

WARNINGS := -Wall -Wextra -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wvla -Wundef \
	-Wwrite-strings -Wno-missing-field-initializers
# The shell fills in $PWD, so that a checkout which is moved or copied is not compiled again.
COMMON_FLAGS := -std=c11 $(WARNINGS) -fno-strict-aliasing -fsigned-char -fshort-wchar \
	-Isrc -I. -I$(GENERATED) -isystem $(EFI_INCLUDE) -idirafter $(STB_INCLUDE) \
	-DGNU_EFI_USE_MS_ABI -DFIRMCADE_VERSION='"$(VERSION)"' -ffile-prefix-map="$$PWD"=.
HOST_FLAGS := $(COMMON_FLAGS) -g -O2 -D_DEFAULT_SOURCE
CHECK_FLAGS := $(COMMON_FLAGS) -g -O1 -D_DEFAULT_SOURCE -fsanitize=address,undefined \
	-fno-sanitize-recover=all

.PHONY: need-build generated-headers FORCE
need-build:
	@$(NEED) build
generated-headers: $$(GENERATED_HEADERS)
	@:
$(GENERATED)/:
	@mkdir -p $@

# $(call flavour,FOLDER,COMPILER,FLAGS): rules for objects and for an archive of the program.
# The file `command` changes only when the flags do. Warnings stop nothing here: they are shown, and
# kept beside the object for `make lint` and `make no-warnings` to refuse.
define flavour
ifneq ($$(strip $$(file <$(BUILD)/$(1)/command)),$$(strip $(2) $$($(3))))
$(BUILD)/$(1)/command: FORCE
endif
$(BUILD)/$(1)/command:
	@$$(shell mkdir -p $$(@D))$$(file >$$@,$(2) $$($(3)))
$(BUILD)/$(1)/%.o: %.c $(BUILD)/$(1)/command | need-build generated-headers
	@mkdir -p $$(@D)
	@echo "  CC  $$@"
	@$(2) $$($(3)) $$(EXTRA_FLAGS) -MMD -MP -c $$< -o $$@ 2>$$(@:.o=.warnings); \
		status=$$$$?; cat $$(@:.o=.warnings) >&2; exit $$$$status
$(BUILD)/$(1)/libfirmcade.a: $$$$(call objects,$(1),$$$$(HOSTED_SOURCES))
	@rm -f $$@ && ar rcsT $$@ $$^
endef
$(eval $(call flavour,host,$(CC),HOST_FLAGS))
$(eval $(call flavour,check,$(CC),CHECK_FLAGS))
-include $(shell find $(BUILD) -path $(BUILD)/1.0.0 -prune -o -name '*.d' -type f -print 2>/dev/null)

# stb_sprintf reads strings a word at a time, which is safe but upsets the sanitizers.
%/stb_sprintf.o: EXTRA_FLAGS := -fno-sanitize=all
