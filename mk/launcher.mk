# The `firmcade` command, which plays in QEMU.
LAUNCHER_DATA := $(BUILD)/starter.efi $(BUILD)/usage.txt $(BUILD)/version.txt
TEST_NEEDS += launcher

$(BUILD)/starter.so: $(BUILD)/efi/launcher/starter.o

# The firmware's pure objects run on the host too, which saves compiling them twice.
$(BUILD)/usage.txt: $(BUILD)/host/tools/build/usage.o $(BUILD)/efi/libfirmcade.a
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
