# The `firmcade` command, which plays in QEMU.
LAUNCHER_DATA := $(call efi_files,starter) $(BUILD)/usage.txt $(BUILD)/version.txt
TEST_NEEDS += launcher

$(call efi_program,starter,launcher/starter.c)

$(BUILD)/usage.txt: $(BUILD)/host/tools/build/usage.o $(BUILD)/host/libfirmcade.a
	@$(CC) $^ -o $(BUILD)/host/usage
	@$(BUILD)/host/usage > $@

$(BUILD)/version.txt: Makefile
	@mkdir -p $(@D)
	@echo "Firmcade $(VERSION)" > $@

.PHONY: launcher run
all: launcher
launcher: $(ESP_FILES) $(LAUNCHER_DATA)
	@:

# ARGS is split at spaces, and neither make nor the shell reads anything else into it.
unexport ARGS
run: export LAUNCHER_WORDS := $(value ARGS)
run: ## Build and play in QEMU; takes ARGS="pong --players 2"
	@$(NEED) build image run
	@$(MAKE) --no-print-directory -j$$(nproc) launcher
	@set -f; exec launcher/firmcade $$LAUNCHER_WORDS
