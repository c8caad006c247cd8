# The measure of Mainspring's upgrades; see tools/bench/delve_worth.c.
$(BUILD)/host/delve_worth: $(BUILD)/host/tools/bench/delve_worth.o $(BUILD)/host/libfirmcade.a
	@echo "  LD  $@"
	@$(CC) $^ -lstb -o $@

.PHONY: delve-worth
delve-worth: $(BUILD)/host/delve_worth ## Check that no upgrade of Mainspring is always or never best
	@$<

$(BUILD)/check/libsupport.a: $(BUILD)/check/tools/dev/delve_stage.o

# The program with its boss rooms staged, for `make bench`.
$(call efi_program,boss_rooms,efi/main.c tools/bench/boss_rooms.c tools/dev/delve_stage.c)
$(call efi_files,boss_rooms): EXTRA_LINK := -wrap:match_start -wrap:match_step
