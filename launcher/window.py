"""Chooses the virtual PC's resolution, and the window that shows it."""

import os
import subprocess

from built import DESKTOP

Size = tuple[int, int]

USUAL_SIZE = (1280, 800)
SMALLEST_SIZE = (640, 480)
# Beyond these widths the picture is drawn smaller and scaled up, to keep its speed.
WIDEST_EMULATED, WIDEST_UNDER_KVM = 1920, 2560
TITLE_BAR_PIXELS = 48
ANSWER_SECONDS = 10
# QEMU's SDL window keeps the picture's shape at any size. Its GTK one stretches a full screen.
KINDS = {"sdl": "sdl", "gtk": "gtk,show-menubar=off,zoom-to-fit=off"}
# The class ties the window to the desktop entry. Without a grab, Alt+Tab still works.
ENVIRONMENT = {"SDL_VIDEO_X11_WMCLASS": "firmcade", "SDL_VIDEO_WAYLAND_WMCLASS": "firmcade",
               "SDL_RENDER_SCALE_QUALITY": "linear", "SDL_GRAB_KEYBOARD": "0"}


def is_possible() -> bool:
    return bool(os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"))


def screen_and_room() -> tuple[Size, Size] | None:
    """Returns None where the display does not answer."""
    try:
        said = subprocess.check_output([DESKTOP, "screen"], stderr=subprocess.DEVNULL,
                                       env={"SDL_VIDEODRIVER": "x11,wayland", **os.environ},
                                       timeout=ANSWER_SECONDS)
    except subprocess.SubprocessError:
        return None
    width, height, free_width, free_height = map(int, said.split())
    return (width, height), (free_width, free_height - TITLE_BAR_PIXELS)


def size_for(screen: Size, room: Size, fullscreen: bool, kvm: bool) -> Size:
    """It has the screen's shape, so that filling the screen leaves no bars."""
    widest = WIDEST_UNDER_KVM if kvm else WIDEST_EMULATED
    scale = min(1, widest / max(screen))
    if not fullscreen:
        fits = min(room[0] / screen[0], room[1] / screen[1]) * 0.95
        scale = min(scale, fits, max(USUAL_SIZE[0] / screen[0], 2 / 3))
    width, height = (int(side * scale) // 8 * 8 for side in screen)  # As QEMU's VGA needs.
    return max(width, SMALLEST_SIZE[0]), max(height, SMALLEST_SIZE[1])
