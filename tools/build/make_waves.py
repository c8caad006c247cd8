"""Prints the C tables that src/engine/sound/waves.h declares."""

import math
from collections.abc import Callable

VALUES, OCTAVES, PEAK = 2048, 7, 8192
DRAWBARS = {1: 1.0, 2: 0.7, 3: 0.45, 4: 0.3, 6: 0.15, 8: 0.12}
SINE = [math.sin(2 * math.pi * at / VALUES) for at in range(VALUES)]

# The strength of each harmonic, in the order of the enum Waveform.
SHAPES: list[Callable[[int], float]] = [
    lambda n: float(n == 1),
    lambda n: (2 - n % 4) / (n * n) if n % 2 and n < 16 else 0,
    lambda n: 1 / n,
    lambda n: n % 2 / n,
    lambda n: math.sin(math.pi * n / 4) / n if n % 4 else 0,
    lambda n: DRAWBARS.get(n, 0),
]


def cycle(shape: Callable[[int], float], harmonics: int) -> tuple[int, ...]:
    scale = PEAK / math.hypot(*map(shape, range(1, 65)))
    strengths = [(n, scale * shape(n)) for n in range(1, harmonics + 1) if shape(n)]
    return tuple(round(sum(strength * SINE[n * at % VALUES] for n, strength in strengths))
                 for at in range(VALUES))


def main() -> None:
    names: dict[tuple[int, ...], str] = {}
    rows = [[names.setdefault(cycle(shape, 64 >> octave), f"CYCLE_{len(names)}")
             for octave in range(OCTAVES)] for shape in SHAPES]
    print('#include "engine/sound/waves.h"')
    print(f"_Static_assert(1 << WAVE_BITS == {VALUES} && WAVE_PEAK == {PEAK} && "
          f'FORM_COUNT == {len(SHAPES)}, "make_waves.py and waves.h differ");')
    for values, name in names.items():
        print(f"static const int16_t {name}[] = {{{','.join(map(str, values))}}};")
    print(f"const int16_t *const WAVE_CYCLES[FORM_COUNT][{OCTAVES}] = {{")
    for row in rows:
        print(f"    {{{', '.join(row)}}},")
    print("};")


if __name__ == "__main__":
    main()
