"""Where the launcher's other parts lie, installed or in a checkout."""

from pathlib import Path

HERE = Path(__file__).resolve().parent
IS_INSTALLED = (HERE / "esp").is_dir()
BUILT = HERE if IS_INSTALLED else HERE.parent / "build"
PROGRAMS = HERE.parents[1] / "lib/firmcade" if IS_INSTALLED else BUILT
PARSER = PROGRAMS / "read-options"
DESKTOP = PROGRAMS / "desktop"
