# The `firmcade` command, which plays in QEMU.
TEST_NEEDS += launcher

$(call efi_program,starter,launcher/starter.c)

# The program's parser brings the games with it, and -O0 compiles those soonest.
PARSER_FLAGS := $(COMMON_FLAGS) -O0 -ffunction-sections -fdata-sections
$(eval $(call flavour,parser,$(CC),PARSER_FLAGS))
$(BUILD)/read-options: $(BUILD)/parser/launcher/read_options.o $(BUILD)/parser/libfirmcade.a
	@echo "  LD  $@"
	@$(CC) -s -Wl,--gc-sections $^ -o $@

$(BUILD)/desktop: $(call objects,parser,$(addprefix launcher/,desktop.c host_pads.c usb_device.c))
	@echo "  LD  $@"
	@$(CC) -s $^ -lSDL2 -lusbredirparser -o $@

# The tests load this into that program, to give it SDL's virtual gamepads.
TEST_NEEDS += $(BUILD)/host/virtual_pads.so
$(BUILD)/host/tests/boot/virtual_pads.o: EXTRA_FLAGS := -fPIC
$(BUILD)/host/virtual_pads.so: $(BUILD)/host/tests/boot/virtual_pads.o
	@$(CC) -shared $^ -lSDL2 -o $@

.PHONY: launcher run
all: launcher
launcher: $(ESP_FILES) $(call efi_files,starter) $(BUILD)/read-options $(BUILD)/desktop
	@:

HOST_ARCH_aarch64 := aa64
HOST_ARCH_i686 := ia32
HOST_ARCH = $(or $(HOST_ARCH_$(shell uname -m)),x64)
RUN_ARCH = $(if $(word 2,$(PROCESSORS)),$(HOST_ARCH),$(PROCESSORS))

# ARGS is split at spaces, and neither make nor the shell reads anything else into it.
unexport ARGS
run: export LAUNCHER_WORDS := $(value ARGS)
run: ## Build and play in QEMU; takes ARGS="pong --players 2" and ARCH=x64, ia32 or aa64
	@$(NEED) build image run-$(RUN_ARCH)
	@$(MAKE) --no-print-directory -j$$(nproc) ARCH=$(RUN_ARCH) launcher
	@set -f; FIRMCADE_ARCH=$(RUN_ARCH) exec launcher/firmcade $$LAUNCHER_WORDS
