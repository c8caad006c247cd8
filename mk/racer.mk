# These run for every corner and face of every frame, so they are built for speed and not for size.
RACER_HOT := view draw_world draw_ground
$(foreach arch,$(ALL_PROCESSORS),$(RACER_HOT:%=$(BUILD)/$(arch)/src/games/racer/%.o)): EXTRA_FLAGS :=
