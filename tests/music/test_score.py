"""The converter from scores to themes."""

import subprocess
import sys
from pathlib import Path

import pytest

from score import read_score

CONVERTER = Path(__file__).parents[2] / "tools/build/make_theme.py"
SCORE = """X:1
M:4/4
L:1/4
Q:1/4=120
P:AB
%%intro B
%%voice tune flute level=80 % A comment.
%%voice low round_bass octave=-2
%%voice drums kit from=30
K:D
P:A
[V:tune] F2- F z | (3DEF [DA]2 |
[V:drums] F z c z |
P:B
[V:tune low] D z3 |
"""


def write(folder, text, encoding="utf-8"):
    path = folder / "main.abc"
    path.write_bytes(text.encode(encoding))
    return path


def played(score, name):
    return [(note.start, note.length, note.key) for note in score.notes if note.part.name == name]


def test_notes_follow_the_key_the_order_ties_triplets_chords_and_last_rests(tmp_path):
    score = read_score(write(tmp_path, SCORE))
    assert (score.loop_start, score.length) == (192, 768)
    assert played(score, "tune") == [(0, 48, 62), (192, 144, 66), (384, 32, 62), (416, 32, 64),
                                     (448, 32, 66), (480, 96, 62), (480, 96, 69), (576, 48, 62)]
    assert played(score, "low") == [(0, 48, 38), (576, 48, 38)]


def test_a_short_voice_repeats_and_drums_ignore_the_key(tmp_path):
    score = read_score(write(tmp_path, SCORE))
    assert [(note.start, note.part.instrument) for note in score.notes if note.part.start] == [
        (192, "INSTRUMENTS.kick"), (288, "INSTRUMENTS.snare"),
        (384, "INSTRUMENTS.kick"), (480, "INSTRUMENTS.snare")]


def test_a_file_saved_on_windows_reads_the_same(tmp_path):
    clean = read_score(write(tmp_path, SCORE)).notes
    assert read_score(write(tmp_path, SCORE.replace("\n", " \r\n"), "utf-8-sig")).notes == clean


def test_a_score_can_name_an_instrument_of_its_folder_and_borrow_a_note(tmp_path):
    (tmp_path / "own.h").write_text("extern const Instrument FOG_HORN;\n")
    text = SCORE.replace("flute", "fog_horn").replace("K:D", "%%borrowed Eb\nK:D")
    notes = read_score(write(tmp_path, text.replace("DEF", "D_EF"))).notes
    assert ("FOG_HORN", 63) in [(note.part.instrument, note.key) for note in notes]


@pytest.mark.parametrize("good, bad, line, fault", [
    ("F2- F z |", "F2- F z | D3 | D5 |", 12, "time units"),
    ("[DA]2 |", "[DA]2 | D", 12, "tune"),
    ("DEF", "D_EF", 12, "tune, bar 2: Eb is not in the key"),
    ("DEF", "D$F", 12, "tune"),
    ("F z c z |", "F z c z | z4 | z4 |", 12, "tune has 2 bars"),
    ("F z c z", "F z C z", 13, "is not a drum"),
    ("flute", "kazoo", 7, "kazoo is not one of"),
    ("level=80", "level=loud", 7, "level takes a number"),
    ("level=80", "loud=80", 7, "loud is not one of"),
    ("[V:drums]", "[V:drum]", 13, "no %%voice drum"),
    ("%%intro", "%%outro", 6, "outro is not one of"),
    ("P:AB", "P:ABC", 5, "no section P:C"),
    ("P:AB", "P:ABAB", 5, "must not repeat itself"),
    ("Q:1/4=120", "Q:fast", 4, "Q:1/4=120"),
    ("K:D", "K:Dsad", 10, "sad is not a mode"),
    ("D z3", "[Q:1/4=90] D z3", 15, "cannot change the tempo"),
])
def test_a_fault_is_named_with_its_file_and_line(tmp_path, good, bad, line, fault):
    path = write(tmp_path, SCORE.replace(good, bad))
    result = subprocess.run([sys.executable, CONVERTER, path], capture_output=True, text=True)
    assert result.returncode and not result.stdout
    assert result.stderr.startswith(f"{path}:{line}: ") and fault in result.stderr
