# The app on the host: tools/dev/rig.c drives it for the tour and for its tests.
$(BUILD)/host/tour: $(call objects,host,tools/dev/tour.c tools/dev/rig.c tools/dev/monitor.c) \
		$(BUILD)/host/libfirmcade.a
	@echo "  LD  $@"
	@$(CC) $^ -lstb -o $@

$(BUILD)/check/libsupport.a: $(BUILD)/check/tools/dev/rig.o
$(BUILD)/fuzz/libsupport.a: $(BUILD)/fuzz/tools/dev/rig.o

TEST_NEEDS += $(BUILD)/host/tour

.PHONY: tour
tour: $(BUILD)/host/tour ## Build build/host/tour, which pictures any screen from a script of keys
