"""Copies esp/ to the stick's tree, with an entry for each game of src/games/list.def.

Usage: make_esp.py OUTPUT_FOLDER

The files in esp/ work as they are. In the copies, the games that they name give way to the list's.
"""

import re
import shutil
import sys
from pathlib import Path

GAMES = Path("src/games")
# What one game's entry looks like in each file. The first that is found is the pattern for all.
ENTRIES = {
    "42_firmcade": r"entry 'Firmcade: (?P<title>.*)' (?P<id>\w+)\n",
    "refind.conf": r' *submenuentry "(?P<title>.*)" \{\n *options "(?P<id>\w+)"\n *\}\n',
    "firmcade.example.ini": r"#   (?P<id>\w+) \((?P<title>.*)\)\n",
}
ONE_GAME_FILE = "loaders/systemd-boot/firmcade-pong.conf"


def title_of(game: str) -> str:
    for source in sorted((GAMES / game).glob("*.c")):
        if found := re.search(rf'\.id = "{game}",\s*\.title = "([^"\\]*)"', source.read_text()):
            # Quotes would end the title in GRUB's and rEFInd's files.
            return found[1].replace("'", "\u2019")
    sys.exit(f'{GAMES / game}: its descriptor must begin with .id = "{game}" and then .title')


def with_each_game(pattern: str, text: str, titles: dict[str, str]) -> str:
    first, *_, last = re.finditer(pattern, text)
    entries = (first[0].replace(first["id"], game).replace(first["title"], title)
               for game, title in titles.items())
    return text[:first.start()] + "".join(entries) + text[last.end():]


def versions(name: str, text: str, titles: dict[str, str]) -> dict[str, str]:
    pattern = ENTRIES.get(Path(name).name)
    files = {name: with_each_game(pattern, text, titles) if pattern else text}
    if name == ONE_GAME_FILE:
        files |= {f"loaders/systemd-boot/games/firmcade-{game}.conf":
                  text.replace("pong", game).replace("Volley", title)
                  for game, title in titles.items()}
    # rEFInd's and systemd-boot's entries cannot choose a file by the processor.
    return files | {
        f"{name.removesuffix('.conf')}-{arch}.conf":
            text.replace("firmcade.efi", f"firmcade-{arch}.efi")
                .replace("architecture x64", f"architecture {arch}")
        for name, text in files.items() if name.endswith(".conf") for arch in ("ia32", "aa64")}


def main(output: Path) -> None:
    games = re.findall(r"^GAME\((\w+)\)", (GAMES / "list.def").read_text(), re.M)
    titles = {game: title_of(game) for game in games} | {"party": "Party"}
    if (output / "loaders").exists():
        shutil.rmtree(output / "loaders")
    for source in sorted(path for path in Path("esp").rglob("*") if path.is_file()):
        for name, text in versions(str(source.relative_to("esp")), source.read_text(),
                                   titles).items():
            (output / name).parent.mkdir(parents=True, exist_ok=True)
            (output / name).write_text(text, encoding="utf-8")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]))
