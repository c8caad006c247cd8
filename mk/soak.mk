.PHONY: soak
$(call efi_program,memory_probe,tests/boot/memory_probe.c tests/boot/probe_loader.c)

soak: ## Play every game in QEMU with random keys and hot-plugging, for seven minutes
	@$(NEED) build image test
	@$(MAKE) --no-print-directory -j$$(nproc) image $(BUILD)/memory_probe.efi
	@$(PYTHON) tests/boot/soak.py
