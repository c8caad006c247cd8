# The measure of Mainspring's upgrades; see tools/bench/delve_worth.c.
$(BUILD)/host/delve_worth: $(BUILD)/host/tools/bench/delve_worth.o $(BUILD)/host/libfirmcade.a
	@echo "  LD  $@"
	@$(CC) $^ -lstb -o $@

.PHONY: delve-worth
delve-worth: $(BUILD)/host/delve_worth ## Check that no upgrade of Mainspring is always or never best
	@$<
