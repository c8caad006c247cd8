"""Reads a score in ABC notation, as docs/developers/music.md describes it. abc2midi reads the
notes, one voice of one section at a time; this file reads what is around them."""

import re
import subprocess
import tempfile
from dataclasses import dataclass, field, replace
from fractions import Fraction
from pathlib import Path

import mido

PULSES_PER_QUARTER = 48
MAX_PARTS, MAX_PULSES, MAX_BORROWED = 32, 65535, 4
NOTE_NAMES = "C C# D Eb E F F# G Ab A Bb B".split()
MAJOR_SCALE = [0, 2, 4, 5, 7, 9, 11]
# How far each mode's first note lies above that of the major scale with the same notes.
MODES = {"": 0, "maj": 0, "ion": 0, "dor": 2, "phr": 4, "lyd": 5, "mix": 7, "m": 9, "min": 9,
         "aeo": 9, "loc": 11}
# The written note, where a drummer expects it on the staff: the instrument, its pitch and its pan.
KIT = {65: ("kick", 33, 0), 72: ("snare", 55, 0), 71: ("rim", 76, -20), 64: ("clap", 86, 10),
       67: ("tom", 43, 35), 69: ("tom", 47, 15), 74: ("tom", 50, -15), 76: ("tom", 55, -35),
       79: ("hat", 105, 30), 77: ("open_hat", 105, 30), 81: ("crash", 99, -25),
       83: ("shaker", 105, -40)}
PART_LIMITS = {"level": (1, 200), "pan": (-100, 100), "spread": (0, 100), "from": (0, 100),
               "until": (0, 100), "octave": (-3, 3)}
STOCK_HEADER = Path(__file__).resolve().parents[2] / "src/engine/sound/instruments.h"


class ScoreError(Exception):
    def __init__(self, line: int, fault: str) -> None:
        super().__init__(f"{line}: {fault}")


@dataclass(frozen=True)
class Part:
    name: str
    instrument: str
    level: int = 100
    pan: int = 0
    spread: int = 0
    start: int = 0
    until: int = 100
    octave: int = 0


@dataclass(frozen=True)
class Note:
    start: int
    length: int
    part: Part
    key: int
    velocity: int


Line = tuple[int, str]


@dataclass
class Score:
    fields: dict[str, Line] = field(default_factory=dict)
    voices: dict[str, Part] = field(default_factory=dict)
    sections: dict[str, dict[str, list[Line]]] = field(default_factory=dict)
    notes: list[Note] = field(default_factory=list)
    loop_start: int = 0
    length: int = 0

    def match(self, name: str, pattern: str, example: str, default: str | None = None) -> list[str]:
        """Returns the groups of a header field, or of a %% directive."""
        label = f"{name}:" if len(name) == 1 else f"%%{name} "
        line, text = self.fields.get(name, (1, default))
        found = None if text is None else re.fullmatch(pattern, text)
        if not found:
            raise ScoreError(line, f"the header needs a line such as {label}{example}")
        return list(found.groups(""))

    def pulses(self, name: str, example: str, default: str | None = None) -> int:
        top, bottom = self.match(name, r"([1-9]\d?)/(1|2|4|8|16|32)", example, default)
        return int(top) * 4 * PULSES_PER_QUARTER // int(bottom)

    @property
    def bar(self) -> int:
        return self.pulses("M", "4/4")

    @property
    def echo(self) -> int:
        return self.pulses("echo", "3/16", "3/16")

    @property
    def quarters_per_minute(self) -> int:
        beat, count = self.match("Q", r'(?:".*" *)?([1-3]/[248]) *= *([1-9]\d\d?)', "1/4=120")
        return round(Fraction(beat) * 4 * int(count))

    @property
    def rush(self) -> int:
        return int(self.match("rush", r"([0-2]?\d)%?", "8, in percent up to 29", "0")[0])

    @property
    def decibels(self) -> float:
        pattern = r"(-[01]?\d(?:\.\d+)?|\+?\d(?:\.\d+)?)(?: ?dB)?"
        return float(self.match("volume", pattern, "-1.5, in dB from -19 to 9", "0")[0])

    @property
    def scale(self) -> set[int]:
        tonic, mode = self.match("K", r"([A-G][#b]?) *([A-Za-z]*)", "Dm")
        if mode.lower()[:3] not in MODES:
            raise ScoreError(self.fields["K"][0], f"{mode} is not a mode")
        major = pitch_class(tonic) - MODES[mode.lower()[:3]]
        borrowed = self.match("borrowed", rf"((?:[A-G][#b]? *){{0,{MAX_BORROWED}}})",
                              f"C# Bb, with up to {MAX_BORROWED} notes", "")[0]
        return {(major + step) % 12 for step in MAJOR_SCALE} | {
            pitch_class(name) for name in re.findall("[A-G][#b]?", borrowed)}

    def order(self, name: str, default: str | None = None) -> str:
        order = re.sub("[ .]", "", self.match(name, r"([A-Z. ]*)", "AABA", default)[0])
        for section in order:
            if section not in self.sections:
                raise ScoreError(self.fields[name][0], f"there is no section P:{section}")
        return order


def pitch_class(name: str) -> int:
    return (NOTE_NAMES.index(name[0]) + name.count("#") - name[1:].count("b")) % 12


def known_instruments(folder: Path) -> dict[str, str]:
    """Returns each one's name in C: the stock ones, and those that the folder's headers declare."""
    def listed(start: str, text: str) -> list[str]:
        return re.findall(r"\w+", " ".join(re.findall(start + r"Instrument ([^;{]*);", text)))

    own = listed("extern const ", "".join(path.read_text() for path in folder.glob("*.h")))
    stock = listed("  ", STOCK_HEADER.read_text())
    return {"kit": "kit", **{name: f"INSTRUMENTS.{name}" for name in stock},
            **{name.lower(): name for name in own}}


def read_part(line: int, words: list[str], instruments: dict[str, str]) -> Part:
    if len(words) < 2 or not re.fullmatch(r"\w+", words[0], re.ASCII):
        raise ScoreError(line, "write %%voice NAME INSTRUMENT, and then any settings")
    if words[1].lower() not in instruments:
        raise ScoreError(line, f"{words[1]} is not one of: {' '.join(instruments)}")
    settings = {}
    for name, _, value in (word.partition("=") for word in words[2:]):
        if name not in PART_LIMITS:
            raise ScoreError(line, f"{name} is not one of: {' '.join(PART_LIMITS)}")
        low, high = PART_LIMITS[name]
        if not re.fullmatch(r"[-+]?\d+", value) or not low <= int(value) <= high:
            raise ScoreError(line, f"{name} takes a number from {low} to {high}")
        settings["start" if name == "from" else name] = int(value)
    return Part(words[0], instruments[words[1].lower()], **settings)


def read_header_line(score: Score, line: int, text: str, instruments: dict[str, str]) -> None:
    if found := re.fullmatch(r"%%(\w+)\s*(.*)", text):
        if found[1] == "voice":
            part = read_part(line, found[2].split(), instruments)
            score.voices[part.name] = part
        elif found[1] in ("intro", "rush", "echo", "volume", "borrowed"):
            score.fields[found[1]] = line, found[2]
        else:
            raise ScoreError(line, f"%%{found[1]} is not one of: voice intro rush echo volume "
                             "borrowed")
    elif found := re.fullmatch(r"([A-Z]):\s*(.*)", text):
        score.fields[found[1]] = line, found[2]
    else:
        raise ScoreError(line, "notes come after the K: line, which ends the header")


def read_layout(path: Path) -> Score:
    score, instruments = Score(), known_instruments(path.parent)
    section, voices = None, list[str]()
    for line, whole in enumerate(path.read_text("utf-8-sig", "replace").splitlines(), 1):
        text = re.sub(r"(^%(?!%)|(?<=[^%\d])%|(?<=\d) +%).*", "", whole.strip()).strip()
        if not text:
            continue
        if "K" not in score.fields:
            read_header_line(score, line, text, instruments)
            continue
        if found := re.fullmatch(r"P:\s*([A-Z])", text):
            if found[1] in score.sections:
                raise ScoreError(line, f"section {found[1]} is written twice")
            section, voices = score.sections.setdefault(found[1], {}), []
            continue
        if found := re.fullmatch(r"\[V:([^]]*)\](.*)|V:(.*)", text):
            voices, text = (found[1] or found[3] or "").split(), found[2] or ""
        if section is None or not voices:
            raise ScoreError(line, "notes need a P: line for their section, and a [V:NAME]")
        if re.search(r"(^|\[)[QMPV]:", text):
            raise ScoreError(line, "a line of notes cannot change the tempo, metre or voice")
        for voice in voices:
            if voice not in score.voices:
                raise ScoreError(line, f"the header has no %%voice {voice}")
            section.setdefault(voice, []).append((line, text))
    return score


def run_abc2midi(score: Score, part: Part, lines: list[Line]) -> mido.MidiFile:
    """A last note, added here, marks the end of any rests."""
    score.pulses("L", "1/8")
    beats, unit = Fraction(score.bar, 4 * PULSES_PER_QUARTER).as_integer_ratio()
    head = ["X:1", "T:Part", f"M:{score.fields['M'][1]}", f"L:{score.fields['L'][1]}",
            "K:C" if part.instrument == "kit" else f"K:{score.fields['K'][1]}",
            "%%MIDI gchordoff", "%%MIDI chordattack 0", "%%MIDI beat 105 95 85 1"]
    lines = [(number, text) for number, text in lines if text] or [(lines[0][0], "Z|")]
    with tempfile.TemporaryDirectory() as folder:
        tune = [*head, *(text for _, text in lines), f"[L:1/{unit}] C,,,,{beats}|", ""]
        Path(folder, "part.abc").write_text("\n".join(tune))
        said = subprocess.run(["abc2midi", "part.abc", "-o", "part.mid"], cwd=folder, text=True,
                              capture_output=True, timeout=20, errors="replace").stdout
        if found := re.search(r"(?:Error|Warning) in line(?:-char)? (\d+)\S* : (.*)", said):
            index = min(max(int(found[1]) - len(head) - 1, 0), len(lines) - 1)
            raise ScoreError(lines[index][0], f"{part.name}: {found[2].strip()}")
        return mido.MidiFile(Path(folder, "part.mid"))


def read_notes(score: Score, part: Part, lines: list[Line]) -> tuple[list[Note], int]:
    """Returns one voice's notes in one section, and its length."""
    midi = run_abc2midi(score, part, lines)
    notes, tick = list[Note](), 0
    sounding: dict[int, int] = {}
    for message in mido.merge_tracks(midi.tracks):
        tick += message.time
        now = round(tick * PULSES_PER_QUARTER / midi.ticks_per_beat)
        if message.type == "note_on" and message.velocity:
            sounding[message.note] = len(notes)
            notes.append(Note(now, 1, part, message.note, message.velocity))
        elif message.type in ("note_on", "note_off") and message.note in sounding:
            index = sounding.pop(message.note)
            notes[index] = replace(notes[index], length=max(now - notes[index].start, 1))
    length = notes.pop().start
    if not length or length % score.bar:
        raise ScoreError(lines[-1][0], f"{part.name} does not fill whole bars")
    return notes, length


def sounded(score: Score, scale: set[int], note: Note, line: int) -> Note:
    part = note.part
    where = f"{part.name}, bar {note.start // score.bar + 1}: {NOTE_NAMES[note.key % 12]}"
    if part.instrument != "kit":
        if note.key % 12 not in scale:
            raise ScoreError(line, f"{where} is not in the key; if it is meant, list it in "
                             "%%borrowed")
        if not 0 <= note.key + 12 * part.octave <= 127:
            raise ScoreError(line, f"{where} is beyond every instrument")
        return replace(note, key=note.key + 12 * part.octave)
    if note.key not in KIT:
        raise ScoreError(line, f"{where} is not a drum")
    instrument, key, pan = KIT[note.key]
    drum = replace(part, instrument=f"INSTRUMENTS.{instrument}",
                   pan=max(-100, min(part.pan + pan, 100)))
    return replace(note, part=drum, key=key)


def read_section(score: Score, name: str, scale: set[int]) -> tuple[list[Note], int]:
    """A voice that is shorter than the section repeats to fill it."""
    written = score.sections[name]
    if not written:
        raise ScoreError(score.fields["P"][0], f"section {name} is empty")
    voices = {voice: read_notes(score, score.voices[voice], written[voice]) for voice in written}
    longest = max(length for _, length in voices.values())
    filled = []
    for voice, (notes, length) in voices.items():
        if longest % length:
            raise ScoreError(written[voice][0][0], f"{voice} has {length // score.bar} bars, which "
                             f"do not go evenly into the section's {longest // score.bar}")
        notes = [sounded(score, scale, note, written[voice][0][0]) for note in notes]
        filled += [replace(note, start=note.start + at)
                   for at in range(0, longest, length) for note in notes]
    return filled, longest


def read_score(path: Path) -> Score:
    """Raises ScoreError, which starts with the line's number."""
    score = read_layout(path)
    scale = score.scale
    intro, loop = score.order("intro", ""), score.order("P")
    if len(set(loop)) < 2 or loop in (loop + loop)[1:-1]:
        raise ScoreError(score.fields["P"][0],
                         "the order needs two different sections, and must not repeat itself")
    if unplayed := set(score.sections) - set(intro + loop):
        raise ScoreError(score.fields["P"][0], f"section {min(unplayed)} is never played")
    sections = {name: read_section(score, name, scale) for name in score.sections}
    for index, name in enumerate(intro + loop):
        if index == len(intro):
            score.loop_start = score.length
        notes, length = sections[name]
        score.notes += [replace(note, start=note.start + score.length) for note in notes]
        score.length += length
    score.notes.sort(key=lambda note: note.start)
    if not 0 < len({note.part for note in score.notes}) <= MAX_PARTS or score.length > MAX_PULSES:
        raise ScoreError(1, f"a theme has 1 to {MAX_PARTS} voices and drums, and up to "
                         f"{MAX_PULSES // PULSES_PER_QUARTER} quarter notes")
    return score
