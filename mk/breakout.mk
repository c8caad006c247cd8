# Chisel's own code takes little of a frame, and would outgrow a game's share of the file.
$(foreach arch,$(ALL_PROCESSORS),$(BUILD)/$(arch)/src/games/breakout/%.o): EXTRA_FLAGS := -Oz
