/* What a lamplighter fights with: aim, volleys, planets, moths and the charged tool. */
#include "engine/kit/seats.h"
#include "games/delve/delve.h"
#include "games/delve/sounds.h"

enum {
    RELOAD = 1300, /* The rate of fire, in percent, passes in a tick. */
    FAN_BONUS_PERCENT = 28,
    FAN_APART = DEGREES(7),
    FLANK_PERCENT = 80,
    MOMENTUM_PERCENT = 80,
    STILL_TICKS = 8,
    HELP_ANGLE = DEGREES(32), /* So that eight directions reach everything. */
    FREE_HELP_ANGLE = DEGREES(5),
    FLARE_REACH = FIXED(230),
    FLARE_PERCENT = 700,
    PLANET_ORBIT = FIXED(66),
    PLANET_RADIUS = FIXED(10),
    PLANET_PERCENT = 350,
    MOTH_PERCENT = 85,
    PLANET_GAP_TICKS = 8,
    MOTH_GAP_TICKS = 36,
};

int32_t delve_damage(const Delve *game, const Hero *hero, int32_t percent) {
    int32_t fury = hero->traits[TRAIT_FURY] * (delve_most_health(game, hero) - hero->health) +
                   (hero->dash_rest > 0) * hero->traits[TRAIT_RAM] * MOMENTUM_PERCENT;
    return int_max(
        (percent_more(SHOT_DAMAGE * percent, hero->traits[TRAIT_DAMAGE] + fury) + 50) / 100, 1);
}

/* Returns the heading to the best foe in sight within an angle of another, or else that one. */
static Angle helped(const Delve *game, Vec from, Angle heading, int32_t within, bool *found) {
    Angle best = heading;
    Fixed least = INT32_MAX;
    for (const Foe *foe = game->fight.foes; foe < game->fight.foes + MOST_FOES; foe++) {
        if (!delve_foe_is_solid(game, foe))
            continue;
        Angle way = angle_to(from, foe->at);
        int32_t off = int_abs(angle_between(heading, way));
        if (off > within)
            continue;
        Fixed cost = vec_length(vec_sub(foe->at, from)) + (within < DEGREES(90) ? off * 1500 : 0);
        if (cost < least && delve_in_sight(&game->fight.deck, from, foe->at)) {
            least = cost;
            best = way;
        }
    }
    *found = least != INT32_MAX;
    return best;
}

/* Sets the aim, and tells whether to shoot. */
static bool take_aim(const Delve *game, Hero *hero, const Pad *pad) {
    bool fires = pad->held & BUTTON_FIRE, found = false;
    int32_t within = HELP_ANGLE;
    if (pad->aim.x || pad->aim.y) {
        hero->facing = angle_of(pad->aim.x, pad->aim.y);
        within = 2 * FREE_HELP_ANGLE;
        fires = true;
    } else if (pad->pointing) {
        Vec pointer = {int_clamp(pad->pointer.x, -WIDTH, 2 * WIDTH),
                       int_clamp(pad->pointer.y, -HEIGHT, 2 * HEIGHT)};
        hero->facing = angle_to(hero->at, pointer);
        within = FREE_HELP_ANGLE;
    } else if (pad->releases_unknown || game->aims_itself) {
        within = DEGREES(180);
    }
    /* Such a keyboard cannot hold fire and a direction together, so it fires by itself. */
    bool fires_itself = pad->releases_unknown && within == DEGREES(180);
    hero->aim = fires || fires_itself ? helped(game, hero->at, (Angle)hero->facing, within, &found)
                                      : hero->facing;
    return fires || (fires_itself && found);
}

static void volley(Delve *game, int32_t seat, int32_t percent, Cues *cues) {
    Hero *hero = &game->heroes[seat];
    const int32_t *traits = hero->traits;
    Angle aim = (Angle)hero->aim;
    int32_t count = int_min(1 + traits[TRAIT_FAN], (const int32_t[]){5, 2, 2, 1}[game->seats - 1]);
    int32_t damage = delve_damage(
        game, hero, percent_more(percent, traits[TRAIT_FAN] * FAN_BONUS_PERCENT) / count);
    for (int32_t i = 0; i < count; i++) {
        int32_t aside = 2 * i + 1 - count;
        Vec from = vec_add(hero->at, vec_polar((Angle)(aim + DEGREES(90)), aside * FIXED(2)));
        delve_shoot(game, seat, from, (Angle)(aim + aside * FAN_APART / (count > 2 ? 3 : 6)),
                    damage);
    }
    for (int32_t quarter = 1; quarter < 4; quarter++) {
        bool found = false;
        Angle flank = (Angle)(aim + quarter * DEGREES(90));
        if (traits[quarter == 2 ? TRAIT_REAR : TRAIT_SIDES])
            flank = helped(game, hero->at, flank, HELP_ANGLE, &found);
        if (found)
            delve_shoot(game, seat, hero->at, flank,
                        delve_damage(game, hero, percent * FLANK_PERCENT / 100));
    }
    hero->recoil_ticks = 4;
    cues_add_at(cues, &DELVE_SOUNDS.shot, hero->at.x,
                (const int32_t[]){0, -7, 5, -2}[hero->character]);
}

static void fire(Delve *game, int32_t seat, bool fires, Cues *cues) {
    Hero *hero = &game->heroes[seat];
    bool overwound =
        hero->tool_ticks > 0 && DELVE_CHARACTERS[hero->character].tool == TOOL_OVERWIND;
    int32_t rate =
        percent_more(100, hero->traits[TRAIT_RATE] + (overwound ? 220 : 0) +
                              (hero->still_ticks >= STILL_TICKS) * hero->traits[TRAIT_STILL]);
    int32_t shown_rate = int_min(rate, (const int32_t[]){200, 130, 85, 75}[game->seats - 1]);
    if (hero->reload > 0)
        hero->reload -= shown_rate;
    if (!fires || hero->reload > 0)
        return;
    hero->reload += RELOAD;
    volley(game, seat, 100 * rate / shown_rate, cues);
}

void delve_flare(Delve *game, int32_t seat, Cues *cues) {
    Hero *hero = &game->heroes[seat];
    delve_bullets_snuff(game, hero->at, FLARE_REACH);
    for (Foe *foe = game->fight.foes; foe < game->fight.foes + MOST_FOES; foe++)
        if (delve_foe_is_solid(game, foe) && is_near(foe->at, hero->at, FLARE_REACH + foe->radius))
            delve_strike(game, foe,
                         (Blow){seat, delve_damage(game, hero, FLARE_PERCENT),
                                angle_to(hero->at, foe->at), FIXED(8), true},
                         cues);
    effects_flash(&game->effects, hero->at, is_crowded(game) ? FIXED(28) : FIXED(58),
                  seat_ink(seat));
    effects_ring(&game->effects, hero->at, FLARE_REACH / (is_crowded(game) ? 5 : 1),
                 seat_ink(seat));
    if (is_crowded(game))
        return;
    effects_ring(&game->effects, hero->at, FLARE_REACH * 3 / 4, INK_WHITE);
    effects_burst(&game->effects,
                  (Burst){hero->at, .speed = FIXED(12), .size = FIXED(4), .color = seat_ink(seat),
                          .count = 28, .kind = PARTICLE_SPARK, .ticks = 26});
}

static void use_tool(Delve *game, int32_t seat, Cues *cues) {
    Hero *hero = &game->heroes[seat];
    const Character *character = &DELVE_CHARACTERS[hero->character];
    hero->charge = 0;
    hero->tool_ticks = character->tool == TOOL_FLARE ? 0 : TOOL_TICKS;
    hero->safe_ticks =
        int_max(hero->safe_ticks, character->tool == TOOL_BULWARK ? TOOL_TICKS : WARNING_TICKS);
    if (character->tool == TOOL_FLARE)
        delve_flare(game, seat, cues);
    else
        effects_ring(&game->effects, hero->at, FIXED(150), seat_ink(seat));
    if (hero->traits[TRAIT_VALVE])
        delve_flare(game, seat, cues);
    if (character->tool == TOOL_STOPWATCH)
        game->fight.frozen_ticks = TOOL_TICKS;
    hit_stop_start(&game->stop, 3);
    cues_add_at(cues, &DELVE_SOUNDS.tool, hero->at.x, 0);
}

int32_t delve_planet_count(const Delve *game, const Hero *hero) {
    return int_min(hero->traits[TRAIT_PLANETS], game->seats > 1 ? 1 : UPGRADE_MOST_LEVEL);
}

Fixed delve_planet_radius(const Delve *game, const Hero *hero) {
    return PLANET_RADIUS +
           (hero->traits[TRAIT_PLANETS] - delve_planet_count(game, hero)) * FIXED(2);
}

Vec delve_planet_at(const Delve *game, const Hero *hero, int32_t planet) {
    int32_t turn =
        game->fight.ticks % 120 * 65536 / 120 + planet * 65536 / delve_planet_count(game, hero);
    return vec_add(hero->at,
                   vec_polar((Angle)turn, is_crowded(game) ? PLANET_ORBIT / 2 : PLANET_ORBIT));
}

static void companions_step(Delve *game, int32_t seat, Cues *cues) {
    Hero *hero = &game->heroes[seat];
    int32_t planets = delve_planet_count(game, hero);
    for (int32_t planet = 0; planet < planets; planet++) {
        Vec at = delve_planet_at(game, hero, planet);
        Fixed reach = 2 * delve_planet_radius(game, hero);
        delve_hero_charge(hero, TICKS_PER_SECOND * delve_bullets_snuff(game, at, reach));
        int32_t near =
            game->fight.ticks % PLANET_GAP_TICKS ? NOBODY : delve_nearest_foe(game, at, reach, 0);
        if (near != NOBODY)
            delve_strike(
                game, &game->fight.foes[near],
                (Blow){seat,
                       delve_damage(game, hero,
                                    PLANET_PERCENT * hero->traits[TRAIT_PLANETS] / planets),
                       angle_to(hero->at, at), FIXED(4)},
                cues);
    }
    if (!hero->traits[TRAIT_MOTHS] || game->fight.ticks % MOTH_GAP_TICKS)
        return;
    bool found = false;
    Vec at = delve_on_deck(vec_add(hero->at, MOTH_PERCH), FIXED(4));
    Angle heading = helped(game, at, 0, DEGREES(180), &found);
    if (found)
        delve_shoot(game, seat, at, heading,
                    delve_damage(game, hero, MOTH_PERCENT * hero->traits[TRAIT_MOTHS]));
}

void delve_arms_step(Delve *game, int32_t seat, const Pad *pad, Cues *cues) {
    Hero *hero = &game->heroes[seat];
    hero->recoil_ticks -= hero->recoil_ticks > 0;
    hero->tool_ticks -= hero->tool_ticks > 0;
    fire(game, seat, take_aim(game, hero, pad), cues);
    if (!game->fight.raging)
        return;
    companions_step(game, seat, cues);
    if (hero->tool_ticks == 0)
        delve_hero_charge(hero, 1);
    if (hero->charge == FULL_CHARGE && !hero->told_of_charge) {
        effects_word(&game->effects, hero->at, DELVE_CHARACTERS[hero->character].tool_name,
                     FIXED(11), seat_ink(seat));
        cues_add_at(cues, &DELVE_SOUNDS.tool_ready, hero->at.x, 0);
    }
    hero->told_of_charge = hero->charge == FULL_CHARGE;
    if (hero->charge == FULL_CHARGE && pad->pressed & BUTTON_EXTRA)
        use_tool(game, seat, cues);
}
