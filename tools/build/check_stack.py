"""Finds the program's deepest use of the stack, and fails if it passes the limit.

Takes the firmware's object files, each beside the .ci file of gcc's -fcallgraph-info=su. An
indirect call is taken to reach every function that it could:

- `x->name(...)` reaches each function that some table holds as `.name = function`, and each
  that is itself called `name`;
- `pointer(...)` reaches each function that is only ever passed to one in the same source file;
- a library's own functions are reached only from that library;
- any indirect call of ours reaches each function whose address is taken in another way;
- no game reaches another game's functions;
- a protocol's member is the firmware's, and its own use of the stack is not counted.

The functions that the firmware calls back can interrupt anything, so all of them are added on top.
A cycle of direct calls is refused. One through a pointer is followed until it closes.
"""

import functools
import os
import re
import subprocess
import sys
from dataclasses import dataclass, field
from pathlib import Path

LIMIT_BYTES = 32 * 1024
ENTRY = "efi_main"
OBJDUMP = os.environ.get("X64_TOOLS", "") + "objdump"
NODE = re.compile(r'node: \{ title: "(.*?)" label: ".*?\\n(.*?):\d+:\d+\\n(\d+) bytes \((.*?)\)')
EDGE = re.compile(r'edge: \{ sourcename: "(.*?)" targetname: "(.*?)"(?: label: "(.*?)")?')
# The firmware's members have capitals, but for those of src/uefi/timer_arch.h.
FIRMWARE_MEMBER = re.compile(r"[A-Z]\w*[a-z]\w*|[gs]et_period")
TABLE_ENTRY = r"\.(\w+) =\s+{}\b(?!\()"
JUMP = re.compile(r"\t(call|j\w+) ")


@dataclass
class Function:
    source: str
    frame: int
    callees: set[str] = field(default_factory=set)
    sites: set[str] = field(default_factory=set)  # Of indirect calls, as FILE:LINE:COLUMN.


@functools.cache
def text_of(source: str) -> str:
    return Path(source).read_text()


def bare(title: str) -> str:
    """A static function's title starts with its file, and a copy's ends with a suffix."""
    return title.rpartition(":")[2].partition(".")[0]


def read_graph(objects: list[Path]) -> dict[str, Function]:
    graph = {}
    for path in objects:
        text = path.with_suffix(".ci").read_text()
        for title, source, frame, kind in NODE.findall(text):
            if kind == "dynamic":
                sys.exit(f"stack: the frame of {title} has no bound")
            graph[title] = Function(source, int(frame))
        for caller, callee, site in EDGE.findall(text):
            if callee == "__indirect_call":
                graph[caller].sites.add(site)
            else:
                graph[caller].callees.add(callee)
    return graph


def addresses_taken(objects: list[Path], graph: dict[str, Function]) -> dict[str, set[str]]:
    """Gives each function that is named other than by a call, and the sources that do so."""
    taken: dict[str, set[str]] = {}
    for option in ("-r", "-dr"):
        listing = subprocess.check_output([OBJDUMP, option, "--no-show-raw-insn", *objects],
                                          text=True, env={**os.environ, "LC_ALL": "C"})
        source = section = before = ""
        for line in listing.splitlines():
            if "file format" in line:
                graph_file = Path(line.partition(":")[0]).with_suffix(".ci")
                source = graph_file.read_text().split('"')[1]
            elif line.startswith("RELOCATION RECORDS"):
                section = line
            elif found := re.search(r"R_X86_64_(\w+)\s+(?:\.text\.)?([\w.]+)", line):
                in_table = option == "-r" and found[1] == "64" and ".debug" not in section
                if in_table or (option == "-dr" and not JUMP.search(before)):
                    name = re.sub(r"^(unlikely|startup|hot)\.", "", found[2])
                    for title in {f"{source}:{name}", name} & graph.keys():
                        taken.setdefault(title, set()).add(source)
            before = line
    return taken


@functools.cache
def members_called(site: str) -> set[str]:
    """gcc may place a call at another that holds it, so the whole statement counts."""
    source, line, _ = site.split(":")
    statement = re.split("[;{]$", "\n".join(text_of(source).split("\n")[int(line) - 1:]),
                         maxsplit=1, flags=re.M)[0]
    return set(re.findall(r"(?:->|\.)\s*(\w+)\(", statement))


@functools.cache
def code_of(source: str) -> str:
    return re.sub(r'/\*.*?\*/|"[^"\n]*"', "", text_of(source), flags=re.S)


def receivers_of(name: str, source: str) -> set[str]:
    """Names the function that each mention is an argument of, or "" where it is none."""
    code, receivers = code_of(source), set()
    for mention in re.finditer(rf"(?<![.>])\b{name}\b(?!\()", code):
        before, closed = code[:mention.start()].rpartition(";")[2], 1
        while closed:
            before, closed = re.subn(r"\([^(){}]*\)|\{[^(){}]*\}", "", before)
        call = re.search(r"(\w+)\([^(){}]*$", before)
        receivers.add(call[1] if call else "")
    return receivers


def is_only_in_tables(name: str, source: str) -> bool:
    code, entries = re.subn(TABLE_ENTRY.format(name), "", code_of(source))
    return entries > 0 and not re.search(rf"(?<![.>])\b{name}\b(?!\()", code)


def game_of(source: str) -> str:
    folder = re.match(r"src/games/(\w+)/", source)
    return folder[1] if folder else ""


class Program:
    def __init__(self, objects: list[Path]) -> None:
        self.graph = read_graph(objects)
        self.callbacks: set[str] = set()
        self.members: dict[str, set[str]] = {}
        self.loose: set[str] = set()
        self.passed: dict[str, set[str]] = {}  # By the source file that receives them.
        homes = {bare(title): function.source for title, function in self.graph.items()}
        self.known: dict[tuple[str, frozenset[str]], tuple[int, list[str]]] = {}
        called = {name for function in self.graph.values() for site in function.sites
                  for name in members_called(site)}
        for title, sources in addresses_taken(objects, self.graph).items():
            name = bare(title)
            if re.search(rf"EFIAPI {name}\(", text_of(self.graph[title].source)):
                self.callbacks.add(title)
                continue
            if self.graph[title].source.startswith("/"):
                self.passed.setdefault(self.graph[title].source, set()).add(title)
                continue
            for source in sources:
                receivers = receivers_of(name, source)
                if receivers and receivers <= homes.keys():
                    for receiver in receivers:
                        self.passed.setdefault(homes[receiver], set()).add(title)
                    continue
                members = set(re.findall(TABLE_ENTRY.format(name), text_of(source)))
                if name in called:
                    members.add(name)
                for member in members:
                    self.members.setdefault(member, set()).add(title)
                if members - called or not (name in called or is_only_in_tables(name, source)):
                    self.loose.add(title)

    def targets(self, site: str) -> set[str]:
        names = members_called(site)
        if names and all(FIRMWARE_MEMBER.fullmatch(name) for name in names):
            return set()
        source = site.partition(":")[0]
        if source.startswith("/"):
            return self.passed.get(source, set())
        if not names:
            return self.loose | self.passed.get(source, set())
        # The engine and the games cannot name the app's types, so they cannot call through them.
        below_app = site.startswith(("src/engine/", "src/games/"))
        return self.loose | {title for name in names for title in self.members.get(name, set())
                             if not (below_app and self.graph[title].source.startswith("src/app/"))}

    @functools.cache
    def pointed_at(self, title: str) -> set[str]:
        """What a function may call through pointers."""
        return {target for site in self.graph[title].sites for target in self.targets(site)
                if len({game_of(site), game_of(self.graph[target].source)} - {""}) < 2}

    @functools.cache
    def reached_from(self, title: str) -> frozenset[str]:
        reached, fresh = set(), {title}
        while fresh:
            reached |= fresh
            fresh = {callee for caller in fresh & self.graph.keys()
                     for callee in self.graph[caller].callees | self.pointed_at(caller)} - reached
        return frozenset(reached)

    def deepest(self, title: str, entered: frozenset[str] = frozenset(),
                direct: tuple[str, ...] = ()) -> tuple[int, list[str]]:
        """`entered` has the functions on the way here that were called through a pointer, and
        `direct` those that were called since."""
        if title in direct:
            sys.exit(f"stack: recursion in {' > '.join([*direct, title])}")
        if title not in self.graph:
            sys.exit(f"stack: nothing is known of {title}, which {direct[-1:]} calls")
        entered &= self.reached_from(title)  # Or each way here would be worked out by itself.
        if (title, entered) not in self.known:
            function = self.graph[title]
            below = [self.deepest(callee, entered, (*direct, title)) for callee in function.callees]
            below += [self.deepest(target, entered | {target})
                      for target in self.pointed_at(title) - entered]
            size, path = max(below, default=(0, []))
            self.known[title, entered] = (size + function.frame,
                                          [f"{bare(title)} {function.frame}", *path])
        return self.known[title, entered]


def main(objects: list[Path]) -> None:
    program = Program(objects)
    size, path = program.deepest(ENTRY)
    interrupts = sum(program.deepest(callback)[0] for callback in program.callbacks)
    report = (f"At most {size + interrupts} bytes of stack, of {LIMIT_BYTES}:\n"
              + "".join(f"  {step}\n" for step in path) + f"  every callback {interrupts}")
    if size + interrupts >= LIMIT_BYTES:
        sys.exit(f"stack: too deep. {report}")
    print(report)


if __name__ == "__main__":
    main([Path(name) for name in sys.argv[1:]])
