/* A foe's round: it roams, warns for over half a second, attacks, and rests. */
#include "games/delve/delve.h"
#include "games/delve/sounds.h"

enum {
    LOOK_GAP_TICKS = 8,
    SHIELD_TURN = DEGREES(1),
    SHIELD_HALF_WIDTH = DEGREES(65),
    LEAP_RADIUS = FIXED(44),
    SHELL_RADIUS = FIXED(50),
    SHELL_TICKS = 56,
    BEAM_TICKS = 14,
    PULL_UNITS_PER_TICK = FIXED_RATIO(17, 10),
    PULL_REACH = FIXED(420),
    MEND_REACH = FIXED(340),
    AMBUSH_DISTANCE = FIXED(170),
};

bool delve_foe_guards(const Foe *foe, Angle heading) {
    const FoePlan *plan = &DELVE_FOES[foe->kind];
    if (plan->attack == ATTACK_MIRROR)
        return foe->stage == FOE_ATTACKING;
    return plan->habits & HABIT_SHIELDED && foe->stage == FOE_ROAMING &&
           int_abs(angle_between((Angle)foe->heading, (Angle)(heading + DEGREES(180)))) <
               SHIELD_HALF_WIDTH;
}

static void enter(Foe *foe, FoeStage stage, int32_t ticks) {
    foe->stage = (int32_t)stage;
    foe->ticks = ticks;
}

static void roam(Delve *game, Foe *foe) {
    int32_t ticks = DELVE_FOES[foe->kind].roam_ticks * by_difficulty(game, 150, 100, 65) / 100;
    enter(foe, FOE_ROAMING, random_range(&game->rng, ticks * 2 / 3, ticks * 4 / 3));
}

static void warn(Delve *game, Foe *foe, Vec prey, Cues *cues) {
    const FoePlan *plan = &DELVE_FOES[foe->kind];
    const Deck *deck = &game->fight.deck;
    int32_t owner = (int32_t)(foe - game->fight.foes) + 1;
    Angle heading = angle_to(foe->at, prey);
    enter(foe, FOE_WARNING, WARNING_TICKS);
    foe->heading = heading;
    if (plan->attack == ATTACK_CHARGE) {
        Fixed run =
            delve_clear_run(deck, foe->at, heading, plan->beat_ticks * CHARGE_UNITS_PER_TICK);
        foe->mark = vec_add(foe->at, vec_polar(heading, run));
    } else if (plan->attack == ATTACK_BURST) {
        delve_hazard_add(game, (Hazard){HAZARD_KEG, foe->at, SQUIB_RADIUS, WARNING_TICKS, 1});
    } else if (plan->attack == ATTACK_BEAM) {
        delve_hazard_add(game, (Hazard){HAZARD_BEAM, foe->at,
                                        delve_clear_run(deck, foe->at, heading, WIDTH),
                                        WARNING_TICKS + BEAM_TICKS, BEAM_TICKS, heading, 0, owner});
    }
    if (plan->attack != ATTACK_SHOOT)
        cues_add_at(cues, &DELVE_SOUNDS.foe_warn, foe->at.x, 0);
}

static void mend_others(Delve *game, const Foe *tinker) {
    for (Foe *foe = game->fight.foes + 1; foe < game->fight.foes + MOST_FOES; foe++) {
        if (foe->stage <= FOE_ARRIVING || foe->kind == FOE_TINKER ||
            foe->health == foe->full_health || !is_near(foe->at, tinker->at, MEND_REACH))
            continue;
        foe->health = int_min(foe->health + tinker->full_health, foe->full_health);
        delve_arc(game, tinker->at, foe->at, INK_GREEN);
        effects_sparkle(&game->effects, foe->at, FIXED(16), INK_GREEN);
    }
}

static void strike(Delve *game, Foe *foe, int32_t beat, Vec prey, Cues *cues) {
    const FoePlan *plan = &DELVE_FOES[foe->kind];
    switch (plan->attack) {
    case ATTACK_LEAP:
        foe->mark = game->fight.deck.closed[grid_index(DECK_GRID, cell_under(prey))]
                        ? delve_floor_near(&game->fight.deck, prey)
                        : prey;
        delve_mark_blast(game, foe->mark, LEAP_RADIUS, plan->beat_ticks);
        break;
    case ATTACK_LOB:
        delve_mark_blast(game, prey, SHELL_RADIUS, SHELL_TICKS);
        cues_add_at(cues, &DELVE_SOUNDS.foe_fire, foe->at.x, -12);
        break;
    case ATTACK_BURST:
        delve_foe_break(game, foe, cues);
        break;
    case ATTACK_MEND:
        mend_others(game, foe);
        break;
    case ATTACK_WAVE:
        delve_send_wave(game, foe->at, 1);
        break;
    case ATTACK_SUMMON:
        delve_foe_hatch(game, FOE_MITE, foe->at);
        break;
    default:
        if (!plan->fan.turn && plan->fan.count)
            foe->heading = angle_to(foe->at, prey);
        delve_fire_fan(game, foe, plan->fan, beat, (Angle)foe->heading, cues);
    }
}

static void charge(Delve *game, Foe *foe, Cues *cues) {
    Vec step = vec_polar((Angle)foe->heading, CHARGE_UNITS_PER_TICK),
        wanted = vec_add(foe->at, step);
    delve_break_tile(game, cell_under(vec_add(foe->at, vec_scale(step, FIXED(4)))), cues);
    foe->at = delve_slide(&game->fight.deck, foe->at, step, FIXED(15), false);
    if (is_near(foe->at, wanted, FIXED(2)))
        return;
    foe->ticks = 0;
    effects_strike(&game->effects, wanted, (Angle)(foe->heading + DEGREES(180)), FIXED(14),
                   INK_YELLOW);
    cues_add_at(cues, &DELVE_SOUNDS.clang, foe->at.x, -12);
}

static void pull(Delve *game, const Foe *foe) {
    for (Hero *hero = game->heroes; hero < game->heroes + game->seats; hero++)
        if (hero->dash_ticks == 0 && is_near(hero->at, foe->at, PULL_REACH))
            hero->at = delve_slide(&game->fight.deck, hero->at,
                                   vec_with_length(vec_sub(foe->at, hero->at), PULL_UNITS_PER_TICK),
                                   HERO_RADIUS, false);
}

static void attack(Delve *game, Foe *foe, Vec prey, Cues *cues) {
    const FoePlan *plan = &DELVE_FOES[foe->kind];
    int32_t done = plan->beats * plan->beat_ticks - foe->ticks - 1;
    if (done % plan->beat_ticks == 0)
        strike(game, foe, done / plan->beat_ticks, prey, cues);
    if (plan->attack == ATTACK_CHARGE)
        charge(game, foe, cues);
    else if (plan->attack == ATTACK_PULL)
        pull(game, foe);
    else if (plan->attack == ATTACK_LEAP)
        foe->at = vec_lerp(foe->at, foe->mark, FIXED_ONE / (foe->ticks + 1));
    if (foe->ticks == 0 && foe->stage == FOE_ATTACKING)
        enter(foe, FOE_RESTING, plan->rest_ticks);
}

static void rise(Delve *game, Foe *foe, const Hero *prey) {
    int32_t habits = DELVE_FOES[foe->kind].habits;
    if (!(habits & (HABIT_RESURFACES | HABIT_AMBUSHES))) {
        roam(game, foe);
        return;
    }
    effects_ring(&game->effects, foe->at, FIXED(26), DELVE_FOES[foe->kind].color);
    Vec behind = vec_sub(prey->at, vec_polar((Angle)prey->aim, AMBUSH_DISTANCE));
    foe->at = habits & HABIT_AMBUSHES && tile_under(&game->fight.deck, behind) == TILE_FLOOR
                  ? cell_middle(cell_under(behind))
                  : delve_free_spot(game);
    enter(foe, FOE_ARRIVING, ARRIVAL_TICKS);
}

static void watch(Delve *game, Foe *foe, Vec prey, Cues *cues) {
    const FoePlan *plan = &DELVE_FOES[foe->kind];
    if (plan->gait != GAIT_REBOUND) {
        int32_t off = angle_between((Angle)foe->heading, angle_to(foe->at, prey));
        foe->heading = (Angle)(foe->heading + (plan->habits & HABIT_SHIELDED
                                                   ? int_clamp(off, -SHIELD_TURN, SHIELD_TURN)
                                                   : off));
    }
    if (plan->attack == ATTACK_NONE)
        return;
    if (foe->age % LOOK_GAP_TICKS == 0)
        foe->sees = delve_in_sight(&game->fight.deck, foe->at, prey);
    bool needs_sight = plan->gait != GAIT_STAND && plan->attack != ATTACK_LEAP;
    if (foe->ticks == 0 && (foe->sees || !needs_sight) &&
        is_near(foe->at, prey, FIXED(plan->reach)))
        warn(game, foe, prey, cues);
}

void delve_foe_think(Delve *game, Foe *foe, Cues *cues) {
    const FoePlan *plan = &DELVE_FOES[foe->kind];
    const Hero *hero = &game->heroes[delve_nearest_hero(game, foe->at)];
    bool idles = foe->stage == FOE_ROAMING || foe->stage == FOE_RESTING;
    if (!(idles && foe->chill_ticks > 0 && foe->age % 3 < foe->chill))
        foe->ticks -= foe->ticks > 0;
    if (foe->stage == FOE_ROAMING)
        watch(game, foe, hero->at, cues);
    else if (foe->stage == FOE_ATTACKING)
        attack(game, foe, hero->at, cues);
    else if (foe->ticks > 0)
        return;
    else if (foe->stage == FOE_ARRIVING)
        roam(game, foe);
    else if (foe->stage == FOE_WARNING)
        enter(foe, FOE_ATTACKING, plan->beats * plan->beat_ticks);
    else
        rise(game, foe, hero);
}
