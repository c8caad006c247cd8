#include "games/snake/impact.h"

#include "games/snake/garden.h"

const Color SNAKE_SKINS[][2] = {
    {RGB(0xc9ee45), RGB(0x4f9e2c)}, {RGB(0xff7a5c), RGB(0xfff0c8)}, {RGB(0x62d8ff), RGB(0x2a56d8)},
    {RGB(0xf4f0ff), RGB(0xb08cf0)}, {RGB(0xffd23c), RGB(0xd0541c)},
};
static const Color ADDER[2] = {RGB(0xc8506e), RGB(0x30101e)};

static const Color *skin_of(const Snake *game, int32_t seat) {
    if (game->mode == SNAKE_TOUR && seat == SNAKE_ADDER)
        return ADDER;
    return game->seats == 1 ? SNAKE_SKINS[game->skin] : NULL;
}

Color snake_ink(const Snake *game, int32_t seat) {
    const Color *skin = skin_of(game, seat);
    return skin ? skin[0] : seat_ink(seat);
}

Color snake_pattern_ink(const Snake *game, int32_t seat) {
    const Color *skin = skin_of(game, seat);
    return skin ? skin[1] : color_dim(seat_ink(seat), FIXED_RATIO(11, 20));
}

void snake_cue_at(const Snake *game, Cues *cues, const Sound *sound, Cell cell, int32_t semitones) {
    cues_add_at(cues, sound, snake_centre_of(game, cell).x, semitones);
}

void snake_impact_scatter(Snake *game, Cell cell, Color color, int32_t count) {
    effects_burst(&game->show.effects, (Burst){.at = snake_centre_of(game, cell),
                                               .speed = FIXED(2) + FIXED(count) / 8,
                                               .size = FIXED(6),
                                               .color = color,
                                               .count = count,
                                               .kind = PARTICLE_DEBRIS,
                                               .ticks = 26});
}

void snake_impact_meal(Snake *game, int32_t seat, Cues *cues) {
    static const Color JUICES[PLACE_COUNT] = {RGB(0xff5a4a), RGB(0xffe25a), RGB(0xff9a8a),
                                              RGB(0xffa030), RGB(0xfff2a8)};
    const Runner *snake = &game->runners[seat];
    Cell head = snake_cell(snake, 0);
    Color juice = JUICES[snake_place(game)];
    Vec at = snake_centre_of(game, head);
    snake_impact_scatter(game, head, juice, game->seats > 2 ? 5 : 12);
    if (game->seats <= 2) { /* At a feast these would never be off the screen. */
        effects_flash(&game->show.effects, at, FIXED(30), juice);
        scars_add(
            &game->show.scars,
            (Scar){at, {FIXED(15), FIXED(15)}, color_clear(juice, FIXED_RATIO(4, 5)), SCAR_SPLAT});
        effects_ring(&game->show.effects, at, FIXED(38), juice);
    }
    game->show.blooms[game->show.bloom_count++ % SNAKE_MAX_BLOOMS] = head;
    snake_cue_at(game, cues, &SNAKE_SOUNDS.bite, head, 0);
    if (seat < game->players)
        snake_cue_at(game, cues, &SNAKE_SOUNDS.chain, head,
                     chain_semitones(&snake->chain, CHAIN_MAJOR));
}

void snake_impact_star(Snake *game, Cell cell, Cues *cues) {
    effects_sparkle(&game->show.effects, snake_centre_of(game, cell), FIXED(36), INK_YELLOW);
    snake_cue_at(game, cues, &SNAKE_SOUNDS.star, cell, 0);
}

void snake_impact_crash(Snake *game, int32_t seat, Cell into, Cues *cues) {
    SnakeShow *show = &game->show;
    const Runner *runner = &game->runners[seat];
    Cell head = snake_cell(runner, 0);
    Vec at = snake_centre_of(game, head);
    if (game->mode == SNAKE_DUEL) {
        effects_explode(&show->effects, at, FIXED(26), seat_ink(seat));
        scars_add(&show->scars, (Scar){at,
                                       {FIXED(26), FIXED(26)},
                                       color_dim(seat_ink(seat), FIXED_RATIO(3, 5)),
                                       SCAR_CRACK});
        snake_cue_at(game, cues, &SNAKE_SOUNDS.shatter, head, 0);
    } else {
        bool wet = snake_tile_at(game, into) == TILE_POND;
        effects_strike(&show->effects, at, direction_angle(direction_reverse(runner->heading)),
                       FIXED(18), INK_WHITE);
        effects_ring(&show->effects, at, FIXED(56), wet ? INK_CYAN : INK_WHITE);
        snake_impact_scatter(game, head, wet ? RGB(0x9ae0ff) : EARTH, 14);
        scars_add(&show->scars, (Scar){at, {FIXED(20), FIXED(16)}, EARTH, SCAR_RUBBLE});
        snake_cue_at(game, cues, wet ? &SNAKE_SOUNDS.splash : &SNAKE_SOUNDS.crash, head, 0);
    }
    /* Others are still steering in a crowd, and need to see. */
    if (game->seats == 1 || (game->seats == 2 && game->mode == SNAKE_DUEL && !game->party))
        effects_stop_picture(&show->effects, 5);
}

void snake_impact_hunter_bitten(Snake *game, Cell cell, bool beaten, Cues *cues) {
    SnakeShow *show = &game->show;
    Vec at = snake_centre_of(game, cell);
    Fixed reach = beaten ? FIXED(70) : FIXED(36);
    effects_explode(&show->effects, at, reach * 2 / 3, INK_YELLOW);
    effects_burst(&show->effects, (Burst){.at = at,
                                          .speed = reach / 9,
                                          .size = FIXED(12),
                                          .gravity = FIXED_ONE / 40,
                                          .color = INK_WHITE,
                                          .count = beaten ? 48 : 18,
                                          .kind = PARTICLE_DEBRIS,
                                          .ticks = 90});
    scars_add(&show->scars, (Scar){at, {reach, reach}, RGB(0xa8a8c0), SCAR_RUBBLE});
    effects_stop_picture(&show->effects, beaten ? 5 : 3);
    snake_cue_at(game, cues, &SNAKE_SOUNDS.hunter_bitten, cell, 0);
    if (beaten)
        cues_add(cues, &SNAKE_SOUNDS.round_won);
}

/* Clear of a head that is there, whichever way it goes. */
static Vec above(const Snake *game, Cell cell) {
    return vec_add(snake_centre_of(game, cell), vec(FIXED(36), -FIXED(32)));
}

void snake_impact_points(Snake *game, Cell cell, int32_t points, Color ink) {
    effects_award(&game->show.effects, above(game, cell), points, FIXED(13), ink);
}

void snake_impact_word(Snake *game, Cell cell, const char *word, Color ink) {
    effects_word(&game->show.effects, above(game, cell), word, FIXED(14), ink);
}

void snake_impact_clear(Snake *game) {
    effects_clear(&game->show.effects);
    game->show.scars.added = game->show.bloom_count = 0;
}

void snake_music(const Snake *game, Cues *cues) {
    int32_t length = game->runners[0].length;
    if (game->phase >= SNAKE_HOME)
        cues_music(cues, &SNAKE_MAIN_THEME, INTENSITY_MAX);
    else if (game->mode == SNAKE_DUEL)
        cues_music(cues, &SNAKE_NEON_THEME,
                   game->party ? round_intensity(&game->round)
                               : int_min(10 * game->rounds + length / 3, INTENSITY_MAX));
    else if (game->mode == SNAKE_FEAST)
        cues_music(cues,
                   game->stage + 1 == SNAKE_COURSE_COUNT ? &SNAKE_HUNT_THEME : &SNAKE_MAIN_THEME,
                   round_intensity(&game->round));
    else if (game->mode == SNAKE_TOUR && snake_plan(game)->hunter)
        cues_music(cues, &SNAKE_HUNT_THEME,
                   int_min(20 + 25 * game->garden.hunter.bites, INTENSITY_MAX));
    else
        cues_music(
            cues, &SNAKE_MAIN_THEME,
            int_min(length + 3 * game->stage + (game->fasting_ticks > SNAKE_HUNGRY_TICKS) * 60,
                    INTENSITY_MAX));
}
