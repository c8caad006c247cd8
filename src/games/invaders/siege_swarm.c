/* How the swarm enters, drills and attacks. Only a few of those in the ranks move in each tick, so
 * the formation ripples, and little of the screen changes. */
#include "engine/maths/easing.h"
#include "games/invaders/siege.h"

enum {
    COLUMN_PITCH = FIXED(50),
    TOP_ROW_Y = FIXED(88),
    WALL_MARGIN = FIXED(44),
    LANDING_Y = SIEGE_SHIELD_Y - FIXED(26),
    STEERING_ENDS_Y = FIXED(310),
    MOVERS_A_TICK = 4,
    ENTRY_TICKS = 30,
    ENTRY_GAP_TICKS = 4,
    DART_GAP_TICKS = 42, /* In the first wave, as is the next. */
    SALLY_GAP_TICKS = 130,
    STRAGGLERS = 3,
    GHOST_CYCLE_TICKS = 260,
    GHOST_FADED_TICKS = 100,
    BEAT_TRAVEL = FIXED(26),
};

static Foe *free_foe(Swarm *swarm) {
    for (Foe *foe = swarm->foes; foe < swarm->foes + SIEGE_MAX_FOES; foe++)
        if (foe->state == FOE_GONE)
            return foe;
    return NULL;
}

static Foe *add_foe(Swarm *swarm, Species species, FoeState state) {
    Foe *foe = free_foe(swarm);
    if (foe) {
        *foe = (Foe){state, species, .health = SIEGE_BREEDS[species].health};
        swarm->living++;
    }
    return foe;
}

void siege_remove(Siege *game, Foe *foe) {
    foe->state = FOE_GONE;
    foe->glint_ticks = STRUCK_TICKS - 1;
    game->swarm.living--;
    for (Beam *beam = game->beams; beam < game->beams + SIEGE_MAX_BEAMS; beam++)
        if (beam->owner == foe - game->swarm.foes + 1)
            *beam = (Beam){0};
}

static Species species_of(char letter) {
    Species species = 0;
    while (species < SPECIES_COUNT - 1 && SIEGE_BREEDS[species].letter != letter)
        species++;
    return species;
}

void siege_muster(Siege *game, const Formation *formation) {
    Swarm *swarm = &game->swarm;
    swarm->drill = formation->drill;
    swarm->columns = swarm->size = swarm->travel = swarm->descent = swarm->beat = 0;
    swarm->dart_ticks = swarm->sally_ticks = -2 * ENTRY_TICKS;
    for (Recruit one = {0}; formation_next(formation->rows, &one);) {
        Foe *foe = add_foe(swarm, species_of(one.letter), FOE_ENTERING);
        if (!foe)
            break;
        foe->column = one.cell.x;
        foe->row = one.cell.y;
        foe->ticks = -(ENTRY_GAP_TICKS + game->seats - 1) * swarm->size++ - 1;
        foe->at.y = -ROW_PITCH;
        swarm->columns = int_max(swarm->columns, one.cell.x + 1);
    }
}

void siege_hatch(Siege *game, Species species, Vec at, Fixed sideways) {
    Foe *foe = add_foe(&game->swarm, species, FOE_FALLING);
    if (foe) {
        foe->at = at;
        foe->velocity = vec(sideways, -FIXED(2));
        foe->attack = ATTACK_DIVE;
    }
}

/* It quickens as it thins. */
static Fixed march_speed(const Siege *game) {
    const Swarm *swarm = &game->swarm;
    int32_t fallen = int_max(swarm->size - swarm->living, 0);
    return siege_paced(game, FIXED_RATIO(50 + game->wave, 100) +
                                 FIXED_RATIO(fallen, int_max(swarm->size, 1)));
}

/* Goes from the middle to `reach`, and to and fro from there. */
static Fixed sway(Fixed travel, Fixed reach) {
    Fixed along = (travel + reach) % (4 * reach);
    return along < 2 * reach ? along - reach : 3 * reach - along;
}

Vec siege_place(const Siege *game, const Foe *foe, int32_t ticks_ahead) {
    const Swarm *swarm = &game->swarm;
    Fixed travel = swarm->travel + march_speed(game) * ticks_ahead;
    Fixed half = (swarm->columns - 1) * (COLUMN_PITCH / 2);
    Vec at = {foe->column * COLUMN_PITCH - half, foe->row * ROW_PITCH};
    int32_t swing = travel / 256, way = foe->row % 2 ? -1 : 1;
    if (swarm->drill == DRILL_TIDE) {
        at.y += 24 * fixed_sin((Angle)(swing + foe->column * DEGREES(36))) + FIXED(10);
    } else if (swarm->drill == DRILL_BREATHE) {
        at.x += fixed_mul(at.x, (FIXED_ONE - fixed_cos((Angle)swing)) / 5);
        half += half / 5 * 2;
    } else if (swarm->drill == DRILL_WHEEL) {
        Angle angle = (Angle)(way * swing / 7 + foe->column * 65536 / swarm->columns);
        at = vec((130 + 85 * foe->row) * fixed_cos(angle),
                 (36 + 34 * foe->row) * fixed_sin(angle) + FIXED(90));
        half = FIXED(330);
        travel /= 3;
    }
    Fixed aside = sway(travel, int_max(SIEGE_WIDTH / 2 - WALL_MARGIN - half, FIXED(8)));
    return vec(SIEGE_WIDTH / 2 + at.x + (swarm->drill == DRILL_SHEAR ? way : 1) * aside,
               TOP_ROW_Y + at.y + swarm->descent);
}

bool siege_ghosts_return_soon(const Siege *game) {
    return game->ticks % GHOST_CYCLE_TICKS >= GHOST_FADED_TICKS - SIEGE_WARNING_TICKS;
}

bool siege_is_solid(const Siege *game, const Foe *foe) {
    bool faded = foe->species == SPECIES_GHOST && foe->state == FOE_RANKED &&
                 game->ticks % GHOST_CYCLE_TICKS < GHOST_FADED_TICKS;
    return foe->state != FOE_GONE && foe->ticks >= 0 && !faded;
}

static void warn(Siege *game, Foe *foe, Attack attack, Cues *cues) {
    foe->attack = attack;
    foe->warning_ticks = SIEGE_WARNING_TICKS;
    if (attack == ATTACK_BEAM) { /* It holds still for as long as its beam lasts. */
        foe->warning_ticks = BEAM_WARNING_TICKS + BEAM_TICKS;
        siege_beam(game, foe->at, (int32_t)(foe - game->swarm.foes) + 1, cues);
    }
}

static void attack(Siege *game, Foe *foe, Cues *cues) {
    Fixed speed = siege_paced(game, FIXED_RATIO(280 + 5 * game->wave, 100));
    Vec to_gun = {siege_nearest_gun_x(game, foe->at.x) - foe->at.x, GUN_Y - foe->at.y};
    const Sound *sound = &INVADERS_SOUNDS.bomb;
    if (foe->attack == ATTACK_DART) {
        siege_bomb(game, ORDNANCE_DART, foe->at, vec(0, speed));
    } else if (foe->attack == ATTACK_ORB) {
        to_gun.x = int_clamp(to_gun.x, -to_gun.y, to_gun.y);
        siege_bomb(game, ORDNANCE_ORB, foe->at, vec_with_length(to_gun, speed));
    } else if (foe->attack == ATTACK_SHELL) {
        siege_bomb(game, ORDNANCE_SHELL, foe->at, vec(0, siege_paced(game, FIXED_ONE)));
        sound = &INVADERS_SOUNDS.whistle;
    } else if (foe->attack == ATTACK_LAUNCH) {
        siege_hatch(game, SPECIES_MITE, foe->at, -FIXED(2));
        siege_hatch(game, SPECIES_MITE, foe->at, FIXED(2));
    } else if (foe->attack != ATTACK_BEAM) {
        foe->state = foe->attack == ATTACK_LAND ? FOE_FALLING : FOE_DIVING;
        foe->velocity =
            foe->attack == ATTACK_LAND ? vec(0, 0) : vec(-int_sign(to_gun.x) * FIXED(2), -FIXED(2));
        sound = &INVADERS_SOUNDS.dive;
    }
    if (foe->attack != ATTACK_BEAM)
        cues_add_at(cues, sound, foe->at.x, 0);
}

/* Picks at random among those in the ranks that drop darts, or among those with a trick. */
static Foe *pick_attacker(Siege *game, bool with_trick) {
    Foe *picked = NULL;
    int32_t seen = 0;
    for (Foe *foe = game->swarm.foes; foe < game->swarm.foes + SIEGE_MAX_FOES; foe++) {
        bool has_trick = SIEGE_BREEDS[foe->species].attack > ATTACK_ORB;
        if (foe->state == FOE_RANKED && foe->warning_ticks == 0 && has_trick == with_trick &&
            random_one_in(&game->rng, ++seen))
            picked = foe;
    }
    return picked;
}

static void plan_attacks(Siege *game, Cues *cues) {
    Swarm *swarm = &game->swarm;
    int32_t zeal = siege_paced(game, 100 + 5 * game->wave + 25 * (game->seats - 1));
    if (swarm->living <= STRAGGLERS) { /* They dive, so that nobody has to hunt for them. */
        Foe *foe = game->ticks % SIEGE_WARNING_TICKS
                       ? NULL
                       : pick_attacker(game, random_one_in(&game->rng, 2));
        if (foe)
            warn(game, foe, ATTACK_DIVE, cues);
        return;
    }
    if (++swarm->dart_ticks * zeal >= DART_GAP_TICKS * 100) {
        Foe *foe = pick_attacker(game, false);
        swarm->dart_ticks = 0;
        if (foe)
            warn(game, foe, SIEGE_BREEDS[foe->species].attack, cues);
    }
    if (++swarm->sally_ticks * zeal >= SALLY_GAP_TICKS * 100) {
        Foe *foe = pick_attacker(game, true);
        swarm->sally_ticks = 0;
        if (foe)
            warn(game, foe, SIEGE_BREEDS[foe->species].attack, cues);
    }
}

/* Each row swoops in from its own side. */
static void enter_step(const Siege *game, Foe *foe) {
    if (++foe->ticks < 0)
        return;
    Vec place = siege_place(game, foe, 0);
    Fixed side = foe->row % 2 ? FIXED(240) : -FIXED(240),
          time = FIXED_RATIO(foe->ticks, ENTRY_TICKS);
    foe->at = vec(fixed_lerp(place.x + side, place.x, fixed_ease(time)),
                  fixed_lerp(-ROW_PITCH, place.y, ease_back(time)));
    if (foe->ticks == ENTRY_TICKS)
        foe->state = FOE_RANKED;
}

/* A diver that misses comes round again, but the last few flee. One that lands hits the city. */
static void dive_step(Siege *game, Foe *foe, Cues *cues) {
    Fixed radius = SIEGE_BREEDS[foe->species].radius;
    Fixed most = siege_paced(game, foe->attack == ATTACK_LAND ? FIXED(2) : FIXED_RATIO(7, 2));
    if (foe->at.y < STEERING_ENDS_Y && foe->attack != ATTACK_LAND) {
        Fixed gap = siege_nearest_gun_x(game, foe->at.x) - foe->at.x;
        foe->velocity.x =
            int_approach(foe->velocity.x, int_clamp(gap / 40, -most, most), FIXED_ONE / 9);
    }
    foe->velocity.y = int_approach(foe->velocity.y, most, FIXED_ONE / 9);
    foe->at = vec_add(foe->at, foe->velocity);
    foe->pose = game->ticks / 10 % 2;
    if (siege_hurt_guns(game, foe->at, radius * 2 / 3, cues) ||
        siege_bite_shields(game, foe->at, cues)) {
        invaders_splat(&game->effects, foe->at, radius, foe->species);
        siege_remove(game, foe);
    } else if (foe->attack == ATTACK_LAND && foe->at.y > RAIL_Y + FIXED(24)) {
        siege_strike_city(game, foe->at.x, cues);
        siege_remove(game, foe);
    } else if (foe->at.y > SIEGE_HEIGHT + radius &&
               (foe->state == FOE_FALLING || game->swarm.living <= STRAGGLERS)) {
        siege_remove(game, foe);
    } else if (foe->at.y > SIEGE_HEIGHT + radius) {
        foe->state = FOE_ENTERING;
        foe->ticks = -ENTRY_TICKS;
        foe->at.y = -ROW_PITCH;
    }
}

static void ripple(Siege *game, Cues *cues) {
    Swarm *swarm = &game->swarm;
    int32_t moved = 0;
    for (int32_t tried = 0; tried < SIEGE_MAX_FOES && moved < MOVERS_A_TICK - game->seats / 2;
         tried++) {
        Foe *foe = &swarm->foes[swarm->next];
        swarm->next = (swarm->next + 1) % SIEGE_MAX_FOES;
        if (foe->state != FOE_RANKED || (foe->warning_ticks && foe->attack == ATTACK_BEAM))
            continue;
        Vec place = siege_place(game, foe, 0);
        foe->at = vec(int_approach(foe->at.x, place.x, FIXED(24)),
                      int_approach(foe->at.y, place.y, FIXED(24)));
        foe->pose = (swarm->beat + foe->row) % 2;
        moved++;
        if (foe->at.y >= LANDING_Y && foe->warning_ticks == 0)
            warn(game, foe, ATTACK_LAND, cues);
    }
}

static void march(Siege *game, Cues *cues) {
    static const int32_t BEAT_SEMITONES[] = {0, 3, -2, -5};
    Swarm *swarm = &game->swarm;
    swarm->travel += march_speed(game);
    swarm->descent =
        int_min(swarm->descent + march_speed(game) / 11, LANDING_Y - TOP_ROW_Y + FIXED(24));
    if (swarm->travel / BEAT_TRAVEL != swarm->beat) {
        swarm->beat = swarm->travel / BEAT_TRAVEL;
        cues_add_at(cues, &INVADERS_SOUNDS.march, CUE_CENTRED,
                    BEAT_SEMITONES[swarm->beat % COUNT_OF(BEAT_SEMITONES)]);
    }
    ripple(game, cues);
    plan_attacks(game, cues);
}

void siege_swarm_step(Siege *game, Cues *cues) {
    if (!siege_has_boss(game))
        march(game, cues);
    for (Foe *foe = game->swarm.foes; foe < game->swarm.foes + SIEGE_MAX_FOES; foe++) {
        if (foe->state == FOE_ENTERING)
            enter_step(game, foe);
        else if (foe->state >= FOE_DIVING)
            dive_step(game, foe, cues);
        else if (foe->state == FOE_RANKED && foe->warning_ticks && --foe->warning_ticks == 0)
            attack(game, foe, cues);
    }
}
