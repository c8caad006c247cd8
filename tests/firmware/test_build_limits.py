"""The build's checks of the stack and of the file's size can fail."""

import struct
import subprocess
import sys

import pytest

import make_pe
from vm import BUILD

USES = "static void {}(void) {{ volatile char room[{}]; room[0] = 0; {} }}\n"
TABLE = "typedef struct { void (*go)(void), (*other)(void); } Table;\n"


def check_stack(folder, code):
    (folder / "program.c").write_text(code)
    subprocess.run(["gcc", "-c", "-fpie", "-ffunction-sections", "-fno-stack-protector",
                    "-mno-red-zone", "-fcallgraph-info=su", "program.c"], cwd=folder, check=True)
    checker = BUILD.parent / "tools/build/check_stack.py"
    return subprocess.run([sys.executable, checker, "program.o"],
                          cwd=folder, text=True, capture_output=True)


def program(deep_bytes, declarations, call):
    return (USES.format("deep", deep_bytes, "") + TABLE + declarations + "\n"
            + USES.format("middle", 20000, f"\n{call};\n") + "void efi_main(void) { middle(); }\n")


@pytest.mark.parametrize("declarations, call", [
    ("", "deep()"),
    ("Table table = {.go = deep};", "table.go()"),
    ("Table table = {deep};", "table.go()"),
    ("Table table = {.go = deep};", "void (*copy)(void) = table.go; copy()"),
    ("static void apply(void (*what)(void)) { what(); }", "apply(deep)"),
    ("#define EFIAPI\nvoid EFIAPI on_tick(void) { deep(); }\nvoid *given = on_tick;", ""),
], ids=["direct", "member", "positional", "copied", "argument", "callback"])
def test_a_deep_chain_is_found_however_it_is_called(tmp_path, declarations, call):
    assert check_stack(tmp_path, program(12000, declarations, call)).returncode == 0
    assert "too deep" in check_stack(tmp_path, program(13000, declarations, call)).stderr


@pytest.mark.parametrize("code, complaint", [
    ("void efi_main(void) { efi_main(); }", "recursion"),
    ("void efi_main(int size) { volatile char room[size]; room[0] = 0; }", "no bound"),
    ("void elsewhere(void);\nvoid efi_main(void) { elsewhere(); }", "nothing is known"),
])
def test_a_stack_that_cannot_be_bounded_is_refused(tmp_path, code, complaint):
    assert complaint in check_stack(tmp_path, code).stderr


def test_a_program_that_is_too_large_is_refused():
    image = bytearray((BUILD / "firmcade.efi").read_bytes())
    make_pe.check_size(image)
    with pytest.raises(SystemExit, match="too large"):
        make_pe.check_size(image.ljust(512 * 1024))
    struct.pack_into("<I", image, struct.unpack_from("<I", image, 0x3C)[0] + 80, 2 << 20)
    with pytest.raises(SystemExit, match="too large"):
        make_pe.check_size(image)
