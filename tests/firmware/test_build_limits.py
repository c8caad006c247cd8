"""The build's checks of the stack, the image, purity and warnings can fail."""

import os
import struct
import subprocess
import sys

import pytest

import check_image
from vm import BUILD

USES = "static void {}(void) {{ volatile char room[{}]; room[0] = 0; {} }}\n"
TABLE = "typedef struct { void (*go)(void), (*other)(void); } Table;\n"


def check_stack(folder, code):
    (folder / "program.c").write_text(code)
    subprocess.run([os.environ.get("X64_TOOLS", "") + "gcc", "-c", "-fpie",
                    "-ffunction-sections", "-fno-stack-protector",
                    "-mno-red-zone", "-fcallgraph-info=su", "program.c"], cwd=folder, check=True)
    checker = BUILD.parent / "tools/build/check_stack.py"
    return subprocess.run([sys.executable, checker, "program.o"],
                          cwd=folder, text=True, capture_output=True, timeout=30)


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


def test_a_billion_ways_to_one_function_are_not_each_followed(tmp_path):
    code = USES.format("left0", 900, "") + USES.format("right0", 100, "")
    for level in range(30):
        code += (f"struct {{ void (*go{level})(void); }} table{level}[] = "
                 f"{{{{.go{level} = left{level}}}, {{.go{level} = right{level}}}}};\n")
        call = f"\ntable{level}[0].go{level}();\n"
        code += USES.format(f"left{level + 1}", 900, call)
        code += USES.format(f"right{level + 1}", 100, call)
    report = check_stack(tmp_path, code + "void efi_main(void) { left30(); }\n").stdout
    assert (report.count("left"), report.count("right")) == (31, 0)


@pytest.mark.parametrize("code, complaint", [
    ("void efi_main(void) { efi_main(); }", "recursion"),
    ("void efi_main(int size) { volatile char room[size]; room[0] = 0; }", "no bound"),
    ("void elsewhere(void);\nvoid efi_main(void) { elsewhere(); }", "nothing is known"),
])
def test_a_stack_that_cannot_be_bounded_is_refused(tmp_path, code, complaint):
    assert complaint in check_stack(tmp_path, code).stderr


def changed(offset_in_optional_header, layout, value):
    image = bytearray((BUILD / "firmcade.efi").read_bytes())
    optional = struct.unpack_from("<I", image, 0x3C)[0] + 24
    struct.pack_into(layout, image, optional + offset_in_optional_header, value)
    return bytes(image)


@pytest.mark.parametrize("offset, layout, value, complaint", [
    (32, "<I", 512, "4 KiB"),
    (56, "<I", 8 << 20, "too large"),
    (70, "<H", 0, "NX_COMPAT"),
    (240 + 36, "<I", 0xE0000020, "writable and executable"),
])
def test_an_image_that_strict_firmware_would_refuse_is_refused(offset, layout, value, complaint):
    assert complaint in " ".join(check_image.faults_in(changed(offset, layout, value)))


def test_a_file_of_three_mebibytes_is_the_most():
    image = (BUILD / "firmcade.efi").read_bytes()
    assert not list(check_image.faults_in(image.ljust(3 << 20)))
    assert "too large" in " ".join(check_image.faults_in(image.ljust((3 << 20) + 1)))


def make(folder, *words):
    """Runs the project's own rules on a source outside the tree, as if it were pure code."""
    source = folder / "sample.c"
    return subprocess.run(["make", "-s", f"BUILD={folder}/build", "GENERATED_HEADERS=",
                           f"FILES={source}", f"PURE_SOURCES={source}", *words],
                          cwd=BUILD.parent, text=True, capture_output=True)


@pytest.mark.parametrize("code, name", [
    ("int counter;", "counter"),
    ("static const char *last;\nconst char *get(void) { return last; }", "last"),
    ('static const char *names[] = {"a"};\nconst char *get(int i) { return names[i]; }', "names"),
    ("int next(void) { static int calls = 1; return calls++; }", "calls"),
    ('const char *const NAMES[] = {"a"};\nconst int COUNT = 1;', None),
])
def test_a_mutable_global_in_pure_code_is_named(tmp_path, code, name):
    (tmp_path / "sample.c").write_text(code)
    result = make(tmp_path, "lint-purity")
    assert bool(result.returncode) == bool(name), result.stderr
    assert not name or f"mutable global, such as {name}" in result.stderr


def test_a_warning_fails_lint_each_time_but_never_a_build(tmp_path):
    (tmp_path / "sample.c").write_text("static int unused(void) { return 0; }")
    assert make(tmp_path, f"{tmp_path}/build/x64/{tmp_path}/sample.o").returncode == 0
    for target in ("lint-warnings", "lint-warnings", "no-warnings"):
        result = make(tmp_path, target)
        assert result.returncode and "unused" in result.stdout
