/* A lamplighter's body: walking, dashing, being hurt, falling and being lit again. */
#include "engine/kit/seats.h"
#include "games/delve/delve.h"
#include "games/delve/sounds.h"

enum {
    PEACE_PACE_PERCENT = 35,
    CRAWL_UNITS_PER_TICK = FIXED(1),
    DASH_WISH_TICKS = 8,    /* A press this much too early still counts. */
    DASH_GRACE_TICKS = 8,   /* Safe for so long after it. */
    DASH_STRETCH_TICKS = 8, /* It goes on this much longer, if it would end over a pit. */
    DODGE_REACH = FIXED(22),
    MIRROR_REACH = FIXED(70),
    DODGE_CHARGE_TICKS = 50,
    RAM_PERCENT = 400,
    REPEAT_DELAY_TICKS = 26,
    REVIVED_HEARTS = 2,
};

int32_t delve_most_health(const Delve *game, const Hero *hero) {
    return hero->traits[TRAIT_HEARTS] + by_difficulty(game, 2, 0, -1);
}

void delve_hero_mend(const Delve *game, Hero *hero, int32_t hearts) {
    hero->health = int_min(hero->health + hearts, delve_most_health(game, hero));
}

void delve_hero_become(Delve *game, int32_t seat, int32_t character) {
    Hero *hero = &game->heroes[seat];
    hero->character = character;
    delve_sum_traits(character, hero->levels, hero->traits);
    hero->health = delve_most_health(game, hero);
}

void delve_hero_upgrade(Delve *game, int32_t seat, int32_t upgrade) {
    Hero *hero = &game->heroes[seat];
    int32_t hearts = hero->traits[TRAIT_HEARTS], jars = hero->traits[TRAIT_JAR], tricks = 0;
    hero->levels[upgrade]++;
    delve_sum_traits(hero->character, hero->levels, hero->traits);
    delve_hero_mend(game, hero, 2 * int_max(hero->traits[TRAIT_HEARTS] - hearts, 0));
    hero->shield += hero->traits[TRAIT_JAR] - jars;
    for (int i = 0; i < UPGRADE_COUNT; i++)
        tricks += hero->levels[i] && DELVE_UPGRADES[i].family == FAMILY_TRICK;
    game->journey.feats[FEAT_TRICKS] = int_max(game->journey.feats[FEAT_TRICKS], tricks);
}

int32_t delve_nearest_hero(const Delve *game, Vec at) {
    int32_t nearest = 0;
    int64_t least = INT64_MAX;
    for (int32_t seat = 0; seat < game->seats; seat++) {
        Vec gap = vec_sub(game->heroes[seat].at, at);
        if (game->heroes[seat].health > 0 && vec_dot(gap, gap) < least) {
            least = vec_dot(gap, gap);
            nearest = seat;
        }
    }
    return nearest;
}

void delve_hero_charge(Hero *hero, int32_t ticks) {
    hero->charge = int_min(hero->charge + ticks * (100 + hero->traits[TRAIT_CHARGE]), FULL_CHARGE);
}

static void relight(Delve *game, int32_t seat, int32_t hearts, Cues *cues) {
    Hero *hero = &game->heroes[seat];
    delve_hero_mend(game, hero, hearts);
    hero->safe_ticks = 2 * HURT_SAFE_TICKS;
    hero->revive_ticks = 0;
    effects_sparkle(&game->effects, hero->at, FIXED(30), seat_ink(seat));
    effects_word(&game->effects, hero->at, "LIT AGAIN", FIXED(13), seat_ink(seat));
    cues_add_at(cues, &DELVE_SOUNDS.relit, hero->at.x, 0);
}

static void fall(Delve *game, int32_t seat, Cues *cues) {
    Hero *hero = &game->heroes[seat];
    effects_explode(&game->effects, hero->at, FIXED(30), seat_ink(seat));
    if (hero->spares_used < hero->traits[TRAIT_SPARES]) {
        hero->spares_used++;
        relight(game, seat, MOST_HEARTS, cues);
        delve_flare(game, seat, cues);
        return;
    }
    hero->tool_ticks = 0;
    cues_add_at(cues, &DELVE_SOUNDS.fallen, hero->at.x, 0);
}

bool delve_hero_hurt(Delve *game, int32_t seat, Cues *cues) {
    Hero *hero = &game->heroes[seat];
    if (hero->health == 0 || hero->safe_ticks > 0 || hero->dash_ticks > 0)
        return false;
    hero->safe_ticks = hero->hurt_ticks = HURT_SAFE_TICKS;
    effects_ring(&game->effects, hero->at, FIXED(is_crowded(game) ? 52 : 80),
                 hero->shield ? INK_WHITE : INK_RED);
    effects_burst(&game->effects,
                  (Burst){hero->at, .speed = FIXED(5), .size = FIXED(3), .color = seat_ink(seat),
                          .count = is_crowded(game) ? 6 : 14});
    cues_add_at(cues, hero->shield ? &DELVE_SOUNDS.glass : &DELVE_SOUNDS.hurt, hero->at.x, 0);
    if (game->party) {
        delve_party_spill(game, seat);
        return true;
    }
    hit_stop_start(&game->stop, game->seats > 1 ? 3 : 5);
    if (hero->traits[TRAIT_VALVE])
        delve_flare(game, seat, cues);
    if (hero->shield > 0) {
        hero->shield--;
        return true;
    }
    game->fight.marred = true;
    game->journey.streak = 0;
    if (--hero->health == 0)
        fall(game, seat, cues);
    return true;
}

/* A stroke holds its key only briefly, and the key's repeats begin half a second later. Walking
 * on at half pace bridges that gap. */
static Vec coast(Hero *hero, Vec way) {
    if (way.x || way.y) {
        hero->stroke = way;
        hero->coast_ticks = ++hero->stroke_ticks <= TAP_TICKS + 1 ? REPEAT_DELAY_TICKS : 0;
        return way;
    }
    hero->stroke_ticks = 0;
    if (hero->coast_ticks == 0)
        return way;
    hero->coast_ticks--;
    return vec_scale(hero->stroke, FIXED_ONE / 2);
}

static Vec steering(Hero *hero, const Pad *pad) {
    Vec way = {pad_steer_x(pad), pad_steer_y(pad)};
    if (!vec_within(way, FIXED_ONE))
        way = vec_with_length(way, FIXED_ONE);
    return pad->releases_unknown && !pad->axis.x && !pad->axis.y ? coast(hero, way) : way;
}

Fixed delve_hero_pace(const Delve *game, const Hero *hero) {
    if (hero->health == 0)
        return CRAWL_UNITS_PER_TICK;
    return percent_more(HERO_UNITS_PER_TICK,
                        hero->traits[TRAIT_PACE] + (game->fight.raging ? 0 : PEACE_PACE_PERCENT));
}

static void dash_begin(Delve *game, int32_t seat, Vec way, Cues *cues) {
    Hero *hero = &game->heroes[seat];
    hero->dash_way = way.x || way.y ? vec_with_length(way, DASH_UNITS_PER_TICK)
                                    : vec_polar((Angle)hero->facing, DASH_UNITS_PER_TICK);
    hero->dash_from = hero->at;
    hero->dash_ticks = 1;
    hero->dash_wish_ticks = 0;
    hero->dash_rest = game->fight.raging ? DASH_REST : DASH_REST / 3;
    hero->rammed = 0;
    delve_shoot_ring(game, seat, hero->at, hero->traits[TRAIT_WHEEL], 170);
    effects_burst(&game->effects,
                  (Burst){hero->at, .speed = FIXED(2), .size = FIXED(14), .color = RGB(0xb8b0a8),
                          .count = game->seats == 1 ? 3 : 0, .kind = PARTICLE_SMOKE, .ticks = 20});
    cues_add_at(cues, &DELVE_SOUNDS.dash, hero->at.x, 0);
}

static void dash_through_bullets(Delve *game, int32_t seat, Cues *cues) {
    Hero *hero = &game->heroes[seat];
    Fight *fight = &game->fight;
    for (Bullet *bullet = fight->bullets; bullet < fight->bullets + fight->bullet_count; bullet++) {
        if (bullet->dodged || !is_near(bullet->at, hero->at, DODGE_REACH))
            continue;
        bullet->dodged = true;
        game->journey.feats[FEAT_DODGES]++;
        delve_hero_charge(hero, DODGE_CHARGE_TICKS);
        if (!is_crowded(game))
            effects_ring(&game->effects, bullet->at, FIXED(22), INK_WHITE);
        cues_add_at(cues, &DELVE_SOUNDS.dodge, hero->at.x, 0);
    }
    int32_t caught =
        hero->traits[TRAIT_MIRROR] ? delve_bullets_snuff(game, hero->at, MIRROR_REACH) : 0;
    int32_t target = caught ? delve_nearest_foe(game, hero->at, WIDTH, 0) : NOBODY;
    if (target != NOBODY)
        delve_shoot(game, seat, hero->at, angle_to(hero->at, fight->foes[target].at),
                    delve_damage(game, hero, 300 * caught));
}

static void dash_step(Delve *game, int32_t seat, Cues *cues) {
    Hero *hero = &game->heroes[seat];
    Deck *deck = &game->fight.deck;
    Vec nose = vec_add(hero->at, vec_with_length(hero->dash_way, HERO_RADIUS + FIXED(8)));
    if (tile_under(deck, nose) == TILE_CRATE)
        delve_break_tile(game, cell_under(nose), cues);
    if (!box_contains(DECK, nose))
        delve_knock(game, nose, SECRET_KNOCKS, cues);
    hero->at = delve_slide(deck, hero->at, hero->dash_way, HERO_RADIUS, true);
    dash_through_bullets(game, seat, cues);
    int32_t rammed = hero->traits[TRAIT_RAM]
                         ? delve_nearest_foe(game, hero->at, 2 * HERO_RADIUS, hero->rammed)
                         : NOBODY;
    if (rammed != NOBODY) {
        hero->rammed |= 1U << rammed;
        delve_strike(game, &game->fight.foes[rammed],
                     (Blow){seat, delve_damage(game, hero, RAM_PERCENT * hero->traits[TRAIT_RAM]),
                            angle_of(hero->dash_way.x, hero->dash_way.y), FIXED(6)},
                     cues);
    }
    bool over_pit = tile_under(deck, hero->at) == TILE_PIT;
    if (hero->dash_ticks++ < DASH_TICKS + (over_pit ? DASH_STRETCH_TICKS : 0))
        return;
    if (over_pit) { /* A leap that falls short costs nothing. */
        effects_ring(&game->effects, hero->at, FIXED(26), seat_ink(seat));
        hero->at = hero->dash_from;
    }
    hero->dash_ticks = 0;
    hero->safe_ticks = int_max(hero->safe_ticks, DASH_GRACE_TICKS);
}

static void wait_for_a_friend(Delve *game, int32_t seat, Cues *cues) {
    Hero *hero = &game->heroes[seat];
    const Hero *friend = &game->heroes[delve_nearest_hero(game, hero->at)];
    bool tended = friend->health > 0 && is_near(friend->at, hero->at, REVIVE_REACH);
    hero->revive_ticks = int_max(hero->revive_ticks + (tended ? 1 : -1), 0);
    if (hero->revive_ticks >= REVIVE_TICKS)
        relight(game, seat, REVIVED_HEARTS, cues);
}

/* Friends nudge each other apart, so that none is lost beneath another. */
static Vec nudge(const Delve *game, int32_t seat) {
    for (int32_t other = 0; other < game->seats; other++) {
        Vec gap = vec_sub(game->heroes[seat].at, game->heroes[other].at);
        if (other != seat && game->fight.raging && vec_within(gap, 2 * HERO_RADIUS))
            return vec_with_length(gap.x || gap.y ? gap : vec(FIXED(seat - other), 0), FIXED(1));
    }
    return vec(0, 0);
}

static void count_down(Hero *hero) {
    hero->safe_ticks -= hero->safe_ticks > 0;
    hero->hurt_ticks -= hero->hurt_ticks > 0;
    hero->dash_wish_ticks -= hero->dash_wish_ticks > 0;
    if (hero->dash_ticks == 0)
        hero->dash_rest = int_max(hero->dash_rest - 100 - hero->traits[TRAIT_DASH_RATE], 0);
}

void delve_hero_step(Delve *game, int32_t seat, const Pad *pad, Cues *cues) {
    Hero *hero = &game->heroes[seat];
    Vec way = steering(hero, pad);
    bool walks = way.x || way.y, holds_aim = pad->held & ~pad->pressed & BUTTON_FIRE;
    count_down(hero);
    if (walks && !holds_aim)
        hero->facing = angle_of(way.x, way.y);
    if (pad->pressed & BUTTON_ALT)
        hero->dash_wish_ticks = DASH_WISH_TICKS;
    if (hero->dash_wish_ticks > 0 && hero->dash_rest == 0 && hero->health > 0)
        dash_begin(game, seat, way, cues);
    hero->moved = hero->dash_ticks ? hero->dash_way : vec_scale(way, delve_hero_pace(game, hero));
    if (hero->dash_ticks > 0)
        dash_step(game, seat, cues);
    else
        hero->at = delve_slide(
            &game->fight.deck, hero->at,
            vec_add(vec_add(hero->moved, nudge(game, seat)), delve_belt_drift(game, hero->at)),
            HERO_RADIUS, false);
    hero->stride = walks ? hero->stride + 1 : 0;
    hero->still_ticks = walks ? 0 : hero->still_ticks + 1;
    if (hero->health == 0)
        wait_for_a_friend(game, seat, cues);
    else
        delve_arms_step(game, seat, pad, cues);
}
