#include "engine/kit/chain.h"
#include "games/pong/pong.h"

enum { WRECK_TICKS = 64, WRECK_GAP_TICKS = 16, WORD_SIZE = FIXED(14), WORD_MARGIN = FIXED(80) };

static Angle inwards(Side side) {
    Vec way = side_point(side, -FIXED_ONE, 0);
    return angle_of(way.x, way.y);
}

static void count_down(int32_t *ticks) {
    *ticks = int_max(*ticks - 1, 0);
}

void pong_show_step(Pong *game) {
    Show *show = &game->show;
    show->ticks++;
    effects_step(&show->effects);
    count_down(&show->cheer_ticks);
    for (int side = 0; side < SIDE_COUNT; side++) {
        count_down(&show->sides[side].mood_ticks);
        count_down(&show->sides[side].lit_ticks);
        count_down(&show->sides[side].ripple_ticks);
    }
    if (show->wreck_ticks > 0 && --show->wreck_ticks % WRECK_GAP_TICKS == 0) {
        Fixed aside = FIXED(show->wreck_ticks % (2 * WRECK_GAP_TICKS) ? 26 : -26);
        effects_explode(&show->effects, vec(show->wreck.x, show->wreck.y + aside), FIXED(30),
                        show->wreck_ink);
    }
}

void pong_show_clear(Pong *game) {
    effects_clear(&game->show.effects);
    game->show.scars = (Scars){0};
    for (int side = 0; side < SIDE_COUNT; side++)
        game->show.sides[side] = (SideShow){0};
}

void pong_show_next_court(Pong *game) {
    if (!game->court_changes)
        return;
    game->court = (game->court + 1) % RIVAL_COUNT;
    game->show.scars = (Scars){0};
}

void pong_show_flight(Pong *game, int32_t ball, Vec at) {
    trail_add(&game->show.trails[ball], pong_to_field(game, at));
}

/* With many balls about, lesser blows show less, so that the court stays readable. */
static bool is_crowded(const Pong *game) {
    return game->mode == PONG_QUAD;
}

static void spray(Pong *game, Vec at, Side from, Fixed speed, Color ink, int32_t count) {
    effects_burst(&game->show.effects, (Burst){.at = at,
                                               .speed = speed,
                                               .size = FIXED(3),
                                               .color = ink,
                                               .count = count,
                                               .kind = PARTICLE_SPARK,
                                               .heading = inwards(from),
                                               .spread = DEGREES(70),
                                               .ticks = 26});
}

void pong_show_wall(Pong *game, Vec at, Side side, Cues *cues) {
    at = pong_to_field(game, at);
    game->show.sides[side].ripple = at;
    game->show.sides[side].ripple_ticks = RIPPLE_TICKS;
    if (!is_crowded(game))
        spray(game, at, side, FIXED(2), pong_host(game)->trim, 3);
    cues_add_at(cues, &PONG_SOUNDS.wall, at.x, 0);
}

void pong_show_return(Pong *game, Vec at, Side side, int32_t rally, Cues *cues) {
    at = pong_to_field(game, at);
    spray(game, at, side, FIXED(4), pong_side_ink(game, side), is_crowded(game) ? 2 : 5);
    cues_add_at(cues, &PONG_SOUNDS.hit, at.x, scale_semitones(CHAIN_MINOR, rally / 2));
    if (rally % 10 == 0) {
        game->show.cheer_ticks = CHEER_TICKS;
        cues_add(cues, &PONG_SOUNDS.cheer);
    }
}

static void set_mood(Pong *game, Side side, Mood mood) {
    game->show.sides[side].mood = mood;
    game->show.sides[side].mood_ticks = mood == MOOD_FIERCE ? MOOD_TICKS / 3 : MOOD_TICKS;
}

void pong_show_shot(Pong *game, const Ball *ball, Side side, bool perfect, Cues *cues) {
    Vec at = pong_to_field(game, ball->at);
    const ShotLook *look = &PONG_SHOTS[ball->shot];
    bool special = ball->shot != SHOT_SMASH;
    int32_t size = (special ? 3 : 2) - is_crowded(game);
    effects_flash(&game->show.effects, at, FIXED(17) * size, look->ink);
    spray(game, at, side, FIXED(7), look->ink, size * size * 2);
    if (special || (perfect && size > 1)) {
        effects_ring(&game->show.effects, at, FIXED(24) * size, look->ink);
        pong_show_word(game, ball->at, special ? look->name : "PERFECT", look->ink);
    }
    set_mood(game, side, MOOD_FIERCE);
    const Sound *sound = ball->shot == SHOT_COMET ? &PONG_SOUNDS.comet : &PONG_SOUNDS.trick;
    cues_add_at(cues, special ? sound : &PONG_SOUNDS.smash, at.x, perfect && !special ? 5 : 0);
}

void pong_show_goal(Pong *game, Vec at, Side conceded, Side scorer, Cues *cues) {
    Show *show = &game->show;
    Vec blast = pong_within_court(game, at, vec(0, 0));
    Color ink = pong_side_ink(game, scorer);
    effects_explode(&show->effects, blast, FIXED(is_crowded(game) ? 20 : 36), ink);
    if (!is_crowded(game)) {
        effects_ring(&show->effects, blast, FIXED(120), INK_WHITE);
        spray(game, blast, conceded, FIXED(10), INK_YELLOW, 20);
    }
    Vec mark = pong_within_court(game, at, vec(FIXED(22), FIXED(22)));
    scars_add(&show->scars, (Scar){mark, vec(FIXED(20), FIXED(17)),
                                   color_clear(ink, FIXED_RATIO(3, 5)), SCAR_SPLAT});
    show->sides[conceded].lit_ticks = GOAL_LIT_TICKS;
    show->cheer_ticks = CHEER_TICKS;
    set_mood(game, scorer, MOOD_GLAD);
    set_mood(game, conceded, MOOD_HURT);
    bool ours = game->players == 1 || pong_has_rival(game);
    cues_add_at(cues, ours && conceded == SIDE_LEFT ? &PONG_SOUNDS.miss : &PONG_SOUNDS.goal,
                blast.x, 0);
    cues_add(cues, &PONG_SOUNDS.cheer);
}

void pong_show_knockout(Pong *game, Vec at, Side side, Cues *cues) {
    Show *show = &game->show;
    show->wreck = pong_within_court(game, at, vec(FIXED(30), FIXED(30)));
    show->wreck_ink = pong_side_ink(game, side);
    show->wreck_ticks = WRECK_TICKS;
    show->sides[side].mood_ticks = 4 * MOOD_TICKS;
    effects_explode(&show->effects, show->wreck, FIXED(46), show->wreck_ink);
    effects_ring(&show->effects, show->wreck, FIXED(220), show->wreck_ink);
    scars_add(&show->scars,
              (Scar){show->wreck, vec(FIXED(28), FIXED(30)), show->wreck_ink, SCAR_RUBBLE});
    cues_add_at(cues, &PONG_SOUNDS.knockout, show->wreck.x, 0);
}

void pong_show_fixture(Pong *game, const Fixture *fixture, Vec at, Cues *cues) {
    Effects *effects = &game->show.effects;
    Vec middle = pong_to_field(game, fixture->at), ball = pong_to_field(game, at);
    if (fixture->kind == FIXTURE_CRATE) {
        effects_flash(effects, middle, FIXED(24), pong_host(game)->trim);
        effects_burst(effects, (Burst){.at = middle,
                                       .speed = FIXED(3),
                                       .size = FIXED(10),
                                       .color = pong_host(game)->trim,
                                       .count = 7,
                                       .kind = PARTICLE_DEBRIS,
                                       .ticks = 24});
        scars_add(&game->show.scars,
                  (Scar){middle, vec(FIXED(16), FIXED(14)), pong_host(game)->wall, SCAR_RUBBLE});
        cues_add_at(cues, &PONG_SOUNDS.crate, ball.x, 0);
    } else if (fixture->kind == FIXTURE_PORTAL) {
        effects_flash(effects, middle, FIXED(28), fixture->which ? INK_GREEN : INK_VIOLET);
        effects_ring(effects, ball, FIXED(40), INK_WHITE);
        cues_add_at(cues, &PONG_SOUNDS.portal, ball.x, 0);
    } else {
        effects_strike(effects, ball, angle_of(ball.x - middle.x, ball.y - middle.y), FIXED(12),
                       pong_host(game)->trim);
        cues_add_at(cues, &PONG_SOUNDS.bumper, ball.x, 0);
    }
}

void pong_show_points(Pong *game, Vec at, int32_t points) {
    effects_award(&game->show.effects, pong_within_court(game, at, vec(2 * WORD_MARGIN, FIXED(50))),
                  points, FIXED(18), INK_WHITE);
}

void pong_show_word(Pong *game, Vec at, const char *word, Color ink) {
    at = pong_within_court(game, at, vec(WORD_MARGIN + FIXED(24), FIXED(40)));
    effects_word(&game->show.effects, vec(at.x, at.y - FIXED(22)), word, WORD_SIZE, ink);
}
