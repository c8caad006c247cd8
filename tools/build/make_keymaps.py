"""Prints the tables of src/app/controls/keymaps.c, from xkb-data as libxkbcommon reads it.

Usage: make_keymaps.py XKB_FOLDER
"""

import ctypes
import string
import sys
import unicodedata
from pathlib import Path

# Those that the settings offer, in that order. The first is the default.
COMMON = """us gb fr be de ch ch(fr) es latam it pt br nl dk no se fi is pl cz sk hu ro hr si ee lt
    lv tr tr(f) ca jp us(dvorak) us(colemak) us(workman) fr(bepo) de(neo)""".split()
# The keys that print something, in the order of their USB usages.
KEYS = """AC01 AB05 AB03 AC03 AD03 AC04 AC05 AC06 AD08 AC07 AC08 AC09 AB07 AB06 AD09 AD10 AD01 AD04
    AC02 AD05 AD07 AB04 AD02 AB02 AD06 AB01 AE01 AE02 AE03 AE04 AE05 AE06 AE07 AE08 AE09 AE10
    AE11 AE12 AD11 AD12 BKSL BKSL AC10 AC11 TLDE AB08 AB09 AB10 LSGT""".split()
DEAD_KEYS = {0xFE50: "`", 0xFE51: "´", 0xFE52: "^", 0xFE53: "~", 0xFE54: "¯", 0xFE57: "¨",
             0xFE58: "°", 0xFE5B: "¸"}
# Letters that Unicode does not split into a plain letter and an accent.
PLAIN_LETTERS = dict(zip("ßÆØÐÞĐŁĦŒŊŦƏ", "SAODTDLHONTE"))
LEAST_LATIN_LETTERS = 18
NO_DEFAULT_INCLUDES_OR_ENVIRONMENT, LOG_CRITICAL = 3, 10

Key = tuple[str, str]  # Its name, and the letter or digit that it types. Either may be empty.


class Xkb:
    def __init__(self, folder: Path) -> None:
        self.library = ctypes.CDLL("libxkbcommon.so.0")
        self.library.xkb_context_new.restype = ctypes.c_void_p
        self.library.xkb_keymap_new_from_string.restype = ctypes.c_void_p
        self.context = ctypes.c_void_p(
            self.library.xkb_context_new(NO_DEFAULT_INCLUDES_OR_ENVIRONMENT))
        self.library.xkb_context_include_path_append(self.context, bytes(folder))
        self.library.xkb_context_set_log_level(self.context, LOG_CRITICAL)

    def _character(self, keymap: ctypes.c_void_p, key: str, level: int) -> str:
        symbols = ctypes.POINTER(ctypes.c_uint32)()
        code = self.library.xkb_keymap_key_by_name(keymap, key.encode())
        if not self.library.xkb_keymap_key_get_syms_by_level(keymap, code, 0, level,
                                                             ctypes.byref(symbols)):
            return ""
        point = self.library.xkb_keysym_to_utf32(symbols[0])
        return chr(point) if point > ord(" ") else DEAD_KEYS.get(symbols[0], "")

    def characters(self, name: str) -> list[tuple[str, str]]:
        """Gives each key's character without and with Shift. Empty for a name with no symbols."""
        source = ('xkb_keymap { xkb_keycodes { include "evdev+aliases(qwerty)" }; '
                  'xkb_types { include "complete" }; xkb_compat { }; '
                  f'xkb_symbols {{ include "pc+{name}" }}; }};')
        keymap = ctypes.c_void_p(
            self.library.xkb_keymap_new_from_string(self.context, source.encode(), 1, 0))
        if not keymap:
            return []
        found = [(self._character(keymap, key, 0), self._character(keymap, key, 1)) for key in KEYS]
        self.library.xkb_keymap_unref(keymap)
        return found


def list_titles(folder: Path) -> dict[str, str]:
    titles, section = {}, ""
    for line in (folder / "rules/evdev.lst").read_text(encoding="utf-8").splitlines():
        name, _, rest = line.strip().partition(" ")
        if name == "!":
            section = rest
        elif name and section == "layout":
            titles[name] = rest.strip()
        elif name and section == "variant":
            layout, _, title = rest.strip().partition(": ")
            titles[f"{layout}({name})"] = title
    return titles


def is_latin_1(text: str) -> bool:
    return all(ord(character) < 256 and character.isprintable() for character in text)


def describe_key(plain: str, shifted: str) -> Key:
    for character in (plain, shifted):
        if character and character in string.digits:
            return character, character
    capital = plain.upper() if len(plain.upper()) == 1 else plain
    letter = PLAIN_LETTERS.get(capital, unicodedata.normalize("NFD", capital)[:1])
    letter = letter if letter in string.ascii_uppercase else ""
    for name in (capital, plain):
        if name and is_latin_1(name):
            return name, letter
    if letter:
        return letter + "*", letter  # The typeface lacks its accent.
    return (shifted if is_latin_1(shifted) else ""), ""


def describe_keys(characters: list[tuple[str, str]], us: list[Key]) -> list[Key]:
    keys = [describe_key(*pair) for pair in characters]
    # A digit that needs AltGr is still printed where a US keyboard has it.
    typed = {key[1] for key in keys}
    return [usual if usual[1].isdigit() and usual[1] not in typed else key
            for key, usual in zip(keys, us)]


def c_text(text: str) -> str:
    return '"' + "".join(chr(byte) if 32 <= byte < 127 and chr(byte) not in '"\\?'
                         else f"\\{byte:03o}" for byte in text.encode()) + '"'


def main(folder: Path) -> None:
    xkb, titles = Xkb(folder), list_titles(folder)
    us = [describe_key(*pair) for pair in xkb.characters("us")]
    azerty = describe_keys(xkb.characters("fr"), us)
    tables: dict[tuple[Key, ...], int] = {}
    rows = []
    for name in dict.fromkeys([*COMMON, *titles]):
        characters = xkb.characters(name)
        if not any(plain.isalpha() for plain, _ in characters) and name not in COMMON:
            continue
        keys = describe_keys(characters, us)
        # Keyboards for other scripts have Latin letters printed on them too.
        if sum(name.isalpha() and name == typed for name, typed in keys) < LEAST_LATIN_LETTERS:
            keys = azerty if "AZERTY" in titles[name] else us
        title = c_text(titles[name]) if name in COMMON else "NULL"
        rows.append(f'    {{"{name}", {title}, {tables.setdefault(tuple(keys), len(tables))}}},')
    print(f"enum {{ COMMON_COUNT = {len(COMMON)} }};")
    print("static const Keymap KEYMAPS[] = {", *rows, "};", sep="\n")
    print(f"static const Legend LEGENDS[][{len(KEYS)}] = {{")
    for table in tables:
        legends = (f"{{{{{', '.join(str(byte) for byte in name.encode('latin-1')) or 0}}}, "
                   f"{ord(typed or chr(0))}}}" for name, typed in table)
        print(f"    {{{', '.join(legends)}}},")
    print("};")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
