#include "games/maze/show.h"

#include "engine/kit/chain.h"
#include "engine/kit/seats.h"

Color maze_chaser_ink(ChaserName name) {
    static const Color INKS[MAZE_CHASERS] = {INK_RED, INK_YELLOW, INK_WHITE, INK_VIOLET};
    return INKS[name];
}

Color maze_firefly_ink(int32_t glow, int32_t seats, int32_t seat) {
    static const Color GLOWS[] = {RGB(0xd8ff58), RGB(0x60f0ff), RGB(0xff9048), RGB(0xff88d8),
                                  RGB(0xf4f4ff)};
    return seats > 1 ? seat_ink(seat) : GLOWS[int_wrap(glow, COUNT_OF(GLOWS))];
}

Color maze_gem_ink(int32_t kind) {
    static const Color INKS[] = {RGB(0x48e0ff), RGB(0xff5878), RGB(0x50f098), RGB(0xffa030),
                                 RGB(0xb878ff)};
    return INKS[kind % COUNT_OF(INKS)];
}

static Vec above(Vec at) {
    return vec(at.x, at.y - FIXED(26));
}

void show_step(MazeShow *show) {
    show->ticks++;
    for (Bite *bite = show->bites; bite < show->bites + SHOW_BITES; bite++)
        bite->ticks_left -= bite->ticks_left > 0;
    effects_step(&show->effects);
}

void show_puff(MazeShow *show, Vec at, Color ink, int32_t count) {
    effects_burst(&show->effects, (Burst){at, .speed = FIXED(2), .size = FIXED(3), .color = ink,
                                          .count = count, .kind = PARTICLE_EMBER, .ticks = 20});
}

void show_pollen(Cues *cues, Vec at, int32_t count) {
    static const int8_t TUNE[] = {0, 7, 3, 7, 0, 7, 5, 10};
    cues_add_at(cues, &MAZE_SOUNDS.dot, at.x, TUNE[count % COUNT_OF(TUNE)]);
}

static void burst(MazeShow *show, Vec at, Color ink, int32_t count) {
    effects_flash(&show->effects, at, FIXED(28 + count), ink);
    effects_ring(&show->effects, at, FIXED(30 + 4 * count), color_bright(ink, FIXED_ONE / 2));
    effects_burst(&show->effects, (Burst){at, .speed = FIXED(4), .size = FIXED(12), .color = ink,
                                          .count = count, .kind = PARTICLE_DEBRIS});
    effects_burst(&show->effects, (Burst){at, .speed = FIXED(7), .size = FIXED(3), .color = ink,
                                          .count = count, .kind = PARTICLE_SPARK, .ticks = 24});
}

static void mark(MazeShow *show, Vec at, Color ink, ScarKind kind) {
    scars_add(&show->scars,
              (Scar){at, vec(FIXED(15), FIXED(14)), color_clear(ink, FIXED_RATIO(4, 5)), kind});
}

void show_flower(MazeShow *show, Cues *cues, Vec at) {
    burst(show, at, RGB(0xff80c8), 14);
    effects_ring(&show->effects, at, FIXED(170), SCARED_INK);
    cues_add_at(cues, &MAZE_SOUNDS.bloom, at.x, 0);
}

void show_gem(MazeShow *show, Cues *cues, Vec at, int32_t points, int32_t kind) {
    burst(show, at, maze_gem_ink(kind), 8);
    effects_award(&show->effects, above(at), points, FIXED(16), maze_gem_ink(kind));
    cues_add_at(cues, &MAZE_SOUNDS.gem, at.x, 0);
}

static int32_t semitones_of(int32_t link) {
    return chain_semitones(&(Chain){.count = link + 1}, CHAIN_MINOR);
}

void show_catch(MazeShow *show, Cues *cues, Vec at, int32_t points, Color ink, int32_t link) {
    burst(show, at, ink, 14);
    if (link < 2)
        mark(show, at, ink, SCAR_RUBBLE);
    if (points > 0)
        effects_award(&show->effects, above(at), points, FIXED(18), INK_WHITE);
    cues_add_at(cues, &MAZE_SOUNDS.catch, at.x, semitones_of(int_min(link, 5)));
}

void show_moth(MazeShow *show, Cues *cues, Vec at, Direction heading, int32_t link) {
    Color ink = maze_gem_ink(link / 5);
    int32_t force = int_min(link, 30);
    show->bites[show->bite_count++ % SHOW_BITES] = (Bite){at, ink, heading, BITE_DUST_TICKS};
    effects_flash(&show->effects, at, FIXED(28 + force), ink);
    if (link % 5 == 4)
        effects_ring(&show->effects, at, FIXED(60 + 3 * force), ink);
    effects_burst(&show->effects,
                  (Burst){at, direction_vec(heading, FIXED(2)), FIXED(5 + force / 4),
                          FIXED(3 + force / 12), .color = ink, .count = 2 + force / 5,
                          .kind = PARTICLE_SPARK, .ticks = 18});
    /* It climbs in runs of five, each from a higher note, so that a long train keeps rising. */
    cues_add_at(cues, &MAZE_SOUNDS.moth, at.x, semitones_of(int_min(link / 5, 6) + link % 5));
}

void show_feast(MazeShow *show, Cues *cues, Vec at, int32_t count, int32_t points, Vec total_at) {
    int32_t force = int_min(count, 40);
    burst(show, at, LANTERN_INK, 8 + force / 2);
    for (int32_t kind = 0; kind < 3; kind++) {
        effects_ring(&show->effects, at, FIXED(80 + 50 * kind + 3 * force), maze_gem_ink(kind));
        effects_burst(&show->effects, (Burst){at, .speed = FIXED(5 + force / 8), .size = FIXED(7),
                                              .color = maze_gem_ink(kind), .count = 4 + force / 4,
                                              .kind = PARTICLE_EMBER, .ticks = 50});
    }
    mark(show, at, MOTH_INK, SCAR_RUBBLE);
    effects_award(&show->effects, total_at, points, FIXED(18 + force / 4), LANTERN_INK);
    cues_add_at(cues, &MAZE_SOUNDS.feast, at.x, 0);
}

void show_regrowth(MazeShow *show, Vec top, Fixed height, Direction heading) {
    enum { TUFTS = 4 };
    for (int32_t i = 0; i < TUFTS; i++)
        effects_burst(&show->effects,
                      (Burst){vec(top.x, top.y + height / (2 * TUFTS) * (2 * i + 1)),
                              direction_vec(heading, FIXED(3)), FIXED(5), FIXED(11),
                              .color = RGB(0xd8f088), .count = 1, .kind = PARTICLE_DEBRIS,
                              .ticks = 20});
}

void show_death(MazeShow *show, Vec at, Color ink) {
    burst(show, at, ink, 24);
    effects_ring(&show->effects, at, FIXED(70), INK_RED);
    effects_burst(&show->effects,
                  (Burst){at, .speed = FIXED(2), .size = FIXED(5), .gravity = -FIXED_ONE / 30,
                          .color = ink, .count = 12, .kind = PARTICLE_EMBER, .ticks = 70});
    mark(show, at, ink, SCAR_SPLAT);
}

void show_flash(MazeShow *show, Cues *cues, Vec at, Color ink) {
    effects_flash(&show->effects, at, FIXED(60), INK_WHITE);
    effects_ring(&show->effects, at, FIXED(260), INK_WHITE);
    effects_ring(&show->effects, at, FIXED(150), ink);
    effects_burst(&show->effects, (Burst){at, .speed = FIXED(12), .size = FIXED(4), .color = ink,
                                          .count = 22, .kind = PARTICLE_SPARK, .ticks = 24});
    cues_add_at(cues, &MAZE_SOUNDS.flash, at.x, 0);
}

void show_corner(MazeShow *show, Vec at, Direction was, Color ink) {
    effects_burst(&show->effects,
                  (Burst){at, .speed = FIXED(4), .size = FIXED(3), .color = ink, .count = 2,
                          .kind = PARTICLE_SPARK, .heading = direction_angle(was),
                          .spread = DEGREES(35), .ticks = 12});
}

void show_word(MazeShow *show, Vec at, const char *word, Color ink) {
    effects_word(&show->effects, above(at), word, FIXED(14), ink);
}
