"""Checks that the includes of the files named point one way, and that pure code uses no
library and no floating point. check_purity.py looks for its mutable globals."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

MAY_INCLUDE = {
    "engine": {"engine"},
    "game": {"engine"},
    "games": {"engine", "games"},
    "contract": {"engine", "contract"},
    "decode": {"engine", "contract", "decode"},
    "app": {"engine", "contract", "games", "app"},
    "uefi": {"engine", "uefi"},
    "drivers": {"engine", "contract", "decode", "uefi", "drivers"},
    "platform": {"engine", "contract", "decode", "uefi", "drivers", "platform"},
    "efi": {"engine", "contract", "games", "app", "uefi", "platform", "efi"},
}
PURE = {"engine", "game", "games", "app", "contract", "decode"}
PURE_HEADERS = {"stdarg.h", "stdbool.h", "stddef.h", "stdint.h", "stb/stb_sprintf.h"}
COMMENT_OR_STRING = re.compile(r'/\*.*?\*/|//[^\n]*|\'(?:\\.|[^\'])\'|"(?:\\.|[^"\\])*"', re.S)


def layer_of(path: str) -> str:
    parts = path.removeprefix("src/").split("/")
    if parts[0] == "games" and not parts[1].startswith("list."):
        return "game"
    return parts[0] if parts[0] in MAY_INCLUDE else "platform"


def faults_in(path: str) -> Iterator[str]:
    layer, source = layer_of(path), Path(path).read_text()
    for header in re.findall(r'^#include "(.*)"', source, re.M):
        own = Path("src", header).parent == Path(path).parent and layer_of(header) == layer
        generated = not Path("src", header).exists() and not Path(header).exists()
        if not own and not generated and layer_of(header) not in MAY_INCLUDE[layer]:
            yield f"{layer} code may not include {header}"
    if layer not in PURE or path == "src/engine/base/memory.h":
        return
    for header in set(re.findall(r"^#include <(.*)>", source, re.M)) - PURE_HEADERS:
        yield f"pure code may not include <{header}>"
    code = COMMENT_OR_STRING.sub("", source)
    if re.search(r"\b(float|double|\d+\.\d+)\b", code):
        yield "pure code may not use floating point"


if __name__ == "__main__":
    sys.exit("\n".join(f"{path}: {fault}" for path in sys.argv[1:] for fault in faults_in(path))
             or None)
