"""Prints the installed SDL's USB gamepad mappings as C."""

import ctypes
import os
import sys

INIT_GAMECONTROLLER = 0x2000
USB_BUS = "0300"
LEAST_MAPPINGS = 100


def sdl_mappings() -> list[str]:
    """Neither the builder's settings nor a pad that is plugged in may change the result."""
    for name in [name for name in os.environ if name.startswith("SDL_")]:
        del os.environ[name]
    os.environ.update(SDL_GAMECONTROLLER_USE_BUTTON_LABELS="0", SDL_JOYSTICK_HIDAPI="0",
                      SDL_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT="0xffff/0xfffe")
    sdl = ctypes.CDLL("libSDL2-2.0.so.0")
    sdl.SDL_GetError.restype = sdl.SDL_GameControllerMappingForIndex.restype = ctypes.c_char_p
    if sdl.SDL_Init(INIT_GAMECONTROLLER) != 0:
        sys.exit(f"SDL would not start: {sdl.SDL_GetError().decode()}")
    lines = map(sdl.SDL_GameControllerMappingForIndex, range(sdl.SDL_GameControllerNumMappings()))
    return [line.decode("ascii", "replace") for line in lines if line]


def main() -> None:
    lines = [line for line in sdl_mappings() if line.startswith(USB_BUS)]
    if len(lines) < LEAST_MAPPINGS:
        sys.exit(f"SDL gave only {len(lines)} mappings of USB pads.")
    print("static const char PAD_MAPPINGS[] =")
    for line in lines:
        guid, _name, fields = line.split(",", 2)
        print(f'    "{guid},,{fields.replace("platform:Linux", "")}\\n"')
    print("    ;")


if __name__ == "__main__":
    main()
