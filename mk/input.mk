# SDL's pad mappings, the USB device that the boot tests plug in, and the benchmark of key delay.
GENERATED_HEADERS += $(GENERATED)/pad_mappings_data.h
$(GENERATED)/pad_mappings_data.h: tools/build/make_pad_mappings.py | need-build $(GENERATED)/
	@echo "  PADS $@"
	@$(PYTHON) $^ > $@

TEST_NEEDS += $(BUILD)/host/usb_gadget

$(BUILD)/host/usb_gadget: $(BUILD)/host/tests/boot/usb_gadget.o $(BUILD)/host/launcher/usb_device.o
	@echo "  LD  $@"
	@$(CC) $^ -lusbredirparser -o $@

.PHONY: bench-input
bench-input: $(BUILD)/firmcade.img ## Measure the delay from a key in QEMU to the trace line
	@$(NEED) build image test
	@$(PYTHON) tools/bench/bench_input.py
