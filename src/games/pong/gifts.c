/* Pickups. They drift in the middle of the court, and go to whoever sends a ball through them. */
#include "art/pong.h"
#include "games/pong/play.h"

enum {
    GAP_TICKS = 7 * TICKS_PER_SECOND,
    STAY_TICKS = 12 * TICKS_PER_SECOND,
    EFFECT_TICKS = 14 * TICKS_PER_SECOND,
    REACH = FIXED(32),
    MOST_NETS = 3,
    GIFT_POINTS = 50,
};

const DropKind PONG_GIFTS[] = {
    [GIFT_GROW] = {"LONG BAT", INK_BLUE, 3, &pong_icon_grow},
    [GIFT_CHARGE] = {"FULL METER", INK_YELLOW, 2, &pong_icon_charge},
    [GIFT_NET] = {"SAFETY NET", INK_GREEN, 2, &pong_icon_net},
    [GIFT_SPLIT] = {"SPLIT", INK_ORANGE, 3, &pong_icon_split},
    [GIFT_SHRINK] = {"SHRINK", INK_VIOLET, 2, &pong_icon_shrink},
    [GIFT_COUNT] = {0},
};

void pong_step_gifts(Pong *game) {
    Arena *arena = &game->arena;
    Box area = box_around(vec(0, 0), arena->half.x, arena->half.y * 3 / 2);
    drops_step(&arena->gifts, area, DROPS_BOUNCE);
    if (++arena->gift_ticks < GAP_TICKS)
        return;
    arena->gift_ticks = 0;
    /* Each of the first rivals brings one more kind. */
    uint32_t allowed = pong_has_rival(game) ? (4U << game->court) - 1 : ALL_DROPS;
    int32_t kind = drops_roll(&arena->gifts, PONG_GIFTS, allowed, 1, &arena->rng);
    Fixed x = random_range(&arena->rng, area.x, -area.x);
    Fixed y = random_range(&arena->rng, area.y, -area.y);
    drops_add(&arena->gifts, kind, vec(x, y), vec(0, (y < 0 ? FIXED_ONE : -FIXED_ONE) / 3),
              STAY_TICKS);
}

void pong_meet_gifts(Pong *game, const Ball *ball, Cues *cues) {
    Arena *arena = &game->arena;
    int32_t kind = ball->hitter == NO_ONE ? NO_DROP : drops_take(&arena->gifts, ball->at, REACH);
    if (kind == NO_DROP)
        return;
    Side side = arena->bats[ball->hitter].side;
    for (Bat *bat = arena->bats; bat < arena->bats + MAX_BATS; bat++) {
        if (kind == GIFT_GROW && bat->side == side)
            bat->grown_ticks = EFFECT_TICKS;
        if (kind == GIFT_SHRINK && bat->side != side)
            bat->shrunk_ticks = EFFECT_TICKS;
    }
    if (kind == GIFT_CHARGE)
        pong_charge(game, side, arena->goals[side].full_charge, cues);
    if (kind == GIFT_NET)
        arena->goals[side].nets = int_min(arena->goals[side].nets + 1, MOST_NETS);
    if (kind == GIFT_SPLIT)
        pong_split_ball(game, ball, side);
    pong_reward(game, ball->hitter, GIFT_POINTS);
    Vec at = pong_to_field(game, ball->at);
    effects_sparkle(&game->show.effects, at, FIXED(30), PONG_GIFTS[kind].ink);
    pong_show_word(game, ball->at, PONG_GIFTS[kind].name, pong_side_ink(game, side));
    cues_add_at(cues, &PONG_SOUNDS.gift, at.x, 0);
}
