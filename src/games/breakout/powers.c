/* What a bat catches and what it throws: capsules and gems, bolts and the chisel. */
#include "art/breakout.h"
#include "engine/kit/seats.h"
#include "games/breakout/breakout.h"

enum {
    CAPSULE_POINTS = 100,
    CAPSULE_REACH = FIXED(20),
    MOST_FALLING = 2,
    MOST_NETS = 2,
    CONTEST_BRICKS_A_CAPSULE = 36,
    GEM_POINTS = 20,
    GEM_GRAVITY = FIXED_RATIO(1, 5),
    GEM_SPEED = FIXED(6),
    GEM_PULL_REACH = FIXED(70),
    BOLT_SPEED = FIXED(20), /* Less than a brick's height, so no brick is skipped. */
    CHISEL_REACH = FIXED(36),
    RELOAD_TICKS = 32,
};

static const char READY_WORD[] = "CHISEL READY";
static const int32_t BRICKS_A_CAPSULE[DIFFICULTY_COUNT] = {12, 14, 20};

const DropKind BREAKOUT_CAPSULES[] = {
    [POWER_WIDE] = {"WIDE", RGB(0x78b4ff), 8, &breakout_icon_wide},
    [POWER_TRIPLE] = {"TRIPLE", INK_CYAN, 9, &breakout_icon_triple},
    [POWER_LASER] = {"GUNS", INK_PINK, 6, &breakout_icon_guns},
    [POWER_PIERCE] = {"DRILL", INK_YELLOW, 4, &breakout_icon_drill},
    [POWER_SLOW] = {"SLOW", INK_VIOLET, 3, &breakout_icon_slow},
    [POWER_NET] = {"NET", INK_GREEN, 4, &breakout_icon_net},
    [POWER_CATCH] = {"CATCH", INK_LIME, 2, &breakout_icon_catch},
    [POWER_EXTRA_BALL] = {"EXTRA BALL", INK_WHITE, 1, &breakout_icon_extra},
    [POWER_NARROW] = {"NARROW", INK_RED, 4, &breakout_icon_narrow},
    [POWER_BOMB] = {"BOMB", INK_ORANGE, 5, &breakout_icon_bomb},
    [POWER_SPARK] = {"SPARK", RGB(0xa8e8ff), 5, &breakout_icon_spark},
    [POWER_COUNT] = {0},
};
const int32_t BREAKOUT_POWER_TICKS[POWER_COUNT] = {
    [POWER_WIDE] = 1000, [POWER_LASER] = 480,  [POWER_PIERCE] = 300, [POWER_SLOW] = 480,
    [POWER_CATCH] = 720, [POWER_NARROW] = 540, [POWER_BOMB] = 360,   [POWER_SPARK] = 480,
};

void breakout_capsule_drop(Breakout *game, Pit *pit, Vec at, bool surely) {
    Drops *capsules = &pit->rally.capsules;
    int32_t falling = 0;
    for (int i = 0; i < DROPS_MAX; i++)
        falling += capsules->list[i].ticks_left > 0;
    if (pit->phase != BREAKOUT_PLAYING || (!surely && falling >= MOST_FALLING))
        return;
    uint32_t kinds = pit->capsule_kinds;
    if (surely || pit->guarded)
        kinds &= ~(1U << POWER_NARROW | 1U << POWER_EXTRA_BALL);
    int32_t one_in =
        breakout_is_dig(game) ? BRICKS_A_CAPSULE[game->difficulty] : CONTEST_BRICKS_A_CAPSULE;
    int32_t kind = drops_roll(capsules, BREAKOUT_CAPSULES, kinds, surely ? 1 : one_in, &game->rng);
    drops_add(capsules, kind, at, vec(0, BREAKOUT_CAPSULE_SPEED), 10 * TICKS_PER_SECOND);
}

void breakout_gem_drop(Breakout *game, Pit *pit, Vec at) {
    BreakoutRally *rally = &pit->rally;
    Fixed aside = random_range(&game->rng, -FIXED(2), FIXED(2));
    if (rally->gem_count < BREAKOUT_MAX_GEMS && pit->phase == BREAKOUT_PLAYING)
        rally->gems[rally->gem_count++] = (Gem){at, {aside, -FIXED(2)}};
}

static void power_apply(Pit *pit, int32_t index, BreakoutPower power) {
    BreakoutRally *rally = &pit->rally;
    BreakoutBat *bat = &pit->bats[index];
    bat->power_ticks[power] = BREAKOUT_POWER_TICKS[power];
    if (power == POWER_WIDE || power == POWER_NARROW) {
        bat->power_ticks[power == POWER_WIDE ? POWER_NARROW : POWER_WIDE] = 0;
    } else if (power == POWER_NET) {
        rally->nets = int_min(rally->nets + 1, MOST_NETS);
    } else if (power == POWER_EXTRA_BALL) {
        pit->balls = int_min(pit->balls + 1, BREAKOUT_MOST_BALLS);
    } else if (power == POWER_TRIPLE) {
        BreakoutBall served = {{bat->paddle.at, pit_rest_y(pit)}, 0, 1, -1, .bat = index};
        served.at.x = int_clamp(served.at.x, pit->shape.left + pit->shape.radius,
                                pit->shape.right - pit->shape.radius);
        breakout_ball_split(rally, &served);
    }
}

static void capsule_catch(Breakout *game, Pit *pit, int32_t index, Cues *cues) {
    Box area = breakout_bat_box(game, pit, index);
    int32_t kind = drops_take_in(&pit->rally.capsules, box_inset(area, -CAPSULE_REACH));
    if (kind == NO_DROP)
        return;
    const DropKind *capsule = &BREAKOUT_CAPSULES[kind];
    Vec at = box_centre(area);
    power_apply(pit, index, (BreakoutPower)kind);
    breakout_score(game, pit, pit->guarded ? 0 : CAPSULE_POINTS, cues);
    if (!breakout_is_crowded(game, pit))
        effects_sparkle(&game->effects, at, FIXED(44), capsule->ink);
    effects_word(&game->effects, vec(at.x, at.y - FIXED(50)), capsule->name, FIXED(16),
                 color_bright(capsule->ink, FIXED_ONE / 2));
    cues_add_at(cues, kind == POWER_NARROW ? &STOCK.power_down : &BREAKOUT_SOUNDS.capsule, at.x, 0);
}

static void gem_take(Breakout *game, Pit *pit, int32_t index, Vec at, Cues *cues) {
    BreakoutBat *bat = &pit->bats[index];
    pit->scorer = index;
    if (!pit->guarded)
        breakout_score(game, pit, GEM_POINTS * (game->party ? 3 : breakout_multiplier(game, pit)),
                       cues);
    if (!breakout_is_crowded(game, pit))
        effects_flash(&game->effects, at, FIXED(20), INK_YELLOW);
    cues_add_at(cues, &BREAKOUT_SOUNDS.gem, at.x,
                chain_semitones(&(Chain){.count = bat->gems / 2 + 1}, CHAIN_MINOR));
    if (bat->gems == CHISEL_GEMS || ++bat->gems < CHISEL_GEMS)
        return;
    effects_word(&game->effects, vec(at.x, at.y - FIXED(60)), READY_WORD, FIXED(16),
                 seat_ink(pit->first_seat + index));
    cues_add_at(cues, &BREAKOUT_SOUNDS.ready, at.x, 0);
}

/* The nearest bat draws it in. Returns whether it is still falling. */
static bool gem_fall(Breakout *game, Pit *pit, Gem *gem, Cues *cues) {
    gem->velocity =
        vec(gem->velocity.x * 31 / 32, int_min(gem->velocity.y + GEM_GRAVITY, GEM_SPEED));
    gem->at = vec_add(gem->at, gem->velocity);
    gem->at.x = int_clamp(gem->at.x, pit->shape.left + FIXED(8), pit->shape.right - FIXED(8));
    int32_t nearest = 0;
    for (int i = 1; i < pit->bat_count; i++)
        if (int_abs(pit->bats[i].paddle.at - gem->at.x) <
            int_abs(pit->bats[nearest].paddle.at - gem->at.x))
            nearest = i;
    Box area = breakout_bat_box(game, pit, nearest);
    if (box_contains(box_inset(area, -GEM_PULL_REACH), gem->at))
        gem->at.x = int_approach(gem->at.x, pit->bats[nearest].paddle.at, FIXED(5));
    if (!box_contains(box_inset(area, -FIXED(8)), gem->at))
        return gem->at.y < BREAKOUT_FIELD;
    gem_take(game, pit, nearest, gem->at, cues);
    return false;
}

/* It goes through everything in a lane, steel too. */
static void chisel_cut(Breakout *game, Pit *pit, Bolt *chisel, Cues *cues) {
    for (int side = -1; side <= 1; side++) {
        Cell cell;
        if (!pit_brick_at(pit, vec(chisel->at.x + side * CHISEL_REACH, chisel->at.y), &cell))
            continue;
        if (brick_is_breakable(pit_brick(pit, cell)))
            breakout_brick_strike(game, pit, cell, true, cues);
        else
            breakout_brick_crush(game, pit, cell);
        breakout_feat_reach(game, pit, FEAT_CHISELLED, ++chisel->broken);
    }
    int32_t part = breakout_guardian_touched(pit, chisel->at, CHISEL_REACH);
    if (part >= 0 && !chisel->spent) {
        breakout_guardian_hit(game, pit, part, chisel->at, DAMAGE_CHISEL, cues);
        chisel->spent = part == 0;
    }
}

/* Returns whether it flies on. */
static bool bolt_fly(Breakout *game, Pit *pit, Bolt *bolt, Cues *cues) {
    Cell cell;
    bolt->at.y -= BOLT_SPEED;
    pit->scorer = bolt->bat;
    int32_t part = breakout_guardian_touched(pit, bolt->at, 0);
    if (bolt->is_chisel) {
        chisel_cut(game, pit, bolt, cues);
    } else if (part >= 0) {
        breakout_guardian_hit(game, pit, part, bolt->at, DAMAGE_BOLT, cues);
        return false;
    } else if (pit_brick_at(pit, bolt->at, &cell)) {
        breakout_brick_strike(game, pit, cell, false, cues);
        return false;
    }
    return bolt->at.y > pit->shape.top;
}

static bool bolt_add(Pit *pit, int32_t bat, Fixed x, bool is_chisel) {
    BreakoutRally *rally = &pit->rally;
    if (rally->bolt_count == BREAKOUT_MAX_BOLTS || x < pit->shape.left || x > pit->shape.right)
        return false;
    rally->bolts[rally->bolt_count++] = (Bolt){{x, BREAKOUT_BAT_TOP}, bat, is_chisel};
    return true;
}

static void bat_act(Breakout *game, Pit *pit, int32_t index, const Pad *pad, Cues *cues) {
    BreakoutBat *bat = &pit->bats[index];
    Fixed x = bat->paddle.at;
    /* A pointer has only two buttons. */
    Buttons throws = BUTTON_UP | BUTTON_EXTRA | (pad->pointing ? BUTTON_ALT : 0);
    if (pad->pressed & BUTTON_FIRE && bat->swing_ticks == 0) {
        bat->swing_ticks = SWING_TICKS;
        cues_add_at(cues, &BREAKOUT_SOUNDS.swing, x, 0);
    }
    if (pad->pressed & throws && bat->gems == CHISEL_GEMS && bolt_add(pit, index, x, true)) {
        bat->gems = 0;
        effects_withdraw(&game->effects, READY_WORD);
        effects_ring(&game->effects, vec(x, BREAKOUT_BAT_TOP), FIXED(110), INK_WHITE);
        cues_add_at(cues, &BREAKOUT_SOUNDS.chisel, x, 0);
        breakout_hit_stop(game, 4);
    }
    if (bat->power_ticks[POWER_LASER] && --bat->reload_ticks <= 0) {
        Fixed reach = breakout_bat_width(game, pit, index) / 2 - BREAKOUT_GUN_INSET;
        bat->reload_ticks = RELOAD_TICKS;
        bolt_add(pit, index, x - reach, false);
        bolt_add(pit, index, x + reach, false);
        cues_add_at(cues, &BREAKOUT_SOUNDS.gun, x, 0);
    }
}

void breakout_powers_step(Breakout *game, Pit *pit, const Pad pads[SEATS], Cues *cues) {
    BreakoutRally *rally = &pit->rally;
    drops_step(&rally->capsules, box(0, 0, BREAKOUT_WIDE_FIELD, BREAKOUT_FIELD), DROPS_LEAVE);
    for (int turn = 0; turn < pit->bat_count; turn++) {
        int32_t i =
            (turn + pit->ticks) % pit->bat_count; /* No seat is always first to a capsule. */
        for (int power = 0; power < POWER_COUNT; power++)
            pit->bats[i].power_ticks[power] -= pit->bats[i].power_ticks[power] > 0;
        if (pit->bats[i].shattered_ticks)
            continue;
        pit->scorer = i;
        bat_act(game, pit, i, &pads[pit->first_seat + i], cues);
        capsule_catch(game, pit, i, cues);
    }
    for (int i = rally->bolt_count - 1; i >= 0; i--)
        if (!bolt_fly(game, pit, &rally->bolts[i], cues))
            rally->bolts[i] = rally->bolts[--rally->bolt_count];
    for (int i = rally->gem_count - 1; i >= 0; i--)
        if (!gem_fall(game, pit, &rally->gems[i], cues))
            rally->gems[i] = rally->gems[--rally->gem_count];
}
