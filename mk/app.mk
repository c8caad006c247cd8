# The app on the host: tools/rig.c drives it for the tour and for its tests.
$(BUILD)/host/tour: $(call objects,host,tools/tour.c tools/rig.c tools/picture.c) \
		$(BUILD)/host/libfirmcade.a
	@echo "  LD  $@"
	@$(CC) $^ -lstb -o $@

$(BUILD)/check/libsupport.a: $(BUILD)/check/tools/rig.o
$(BUILD)/fuzz/libsupport.a: $(BUILD)/fuzz/tools/rig.o

.PHONY: tour
tour: $(BUILD)/host/tour ## Build build/host/tour, which pictures any screen from a script of keys
