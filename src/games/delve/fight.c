/* A fight: its waves, the floor's weather, and what winning it brings. */
#include "engine/kit/deal.h"
#include "games/delve/delve.h"
#include "games/delve/sounds.h"

enum {
    KINDS_IN_A_WAVE = 3,
    MOST_WAVES = 4,
    MOST_IN_A_WAVE = 8,
    WAVE_PATIENCE_TICKS = 16 * TICKS_PER_SECOND,
    WEATHER_GAP_TICKS = 7 * TICKS_PER_SECOND,
    ROOM_POINTS = 50,
    BOSS_POINTS = 1000,
    CLEAN_POINTS = 100,
};

static int32_t fights_won_here(const Delve *game) {
    int32_t count = 0;
    for (int32_t i = 0; i < game->map.count; i++) {
        int32_t kind = game->map.rooms[i].kind;
        count += has_room(game->journey.cleared, i) && (kind == ROOM_FIGHT || kind == ROOM_TRIAL);
    }
    return count;
}

static void crown(Foe *foe) {
    foe->champion = true;
    foe->health = foe->full_health = foe->health * 3;
    foe->radius = foe->radius * 5 / 4;
}

void delve_send_foes(Delve *game, int32_t known_kinds, int32_t budget, int32_t featured) {
    int32_t weights[FOE_KINDS], kinds[KINDS_IN_A_WAVE] = {featured}, sent[KINDS_IN_A_WAVE] = {0};
    for (int32_t kind = 0; kind < known_kinds; kind++)
        weights[kind] = kind == featured ? 0 : kind / FOES_A_FLOOR == game->journey.floor ? 5 : 2;
    int32_t count =
        1 + deal_several(&game->rng, weights, known_kinds, kinds + 1, KINDS_IN_A_WAVE - 1);
    bool trial = room_now(game)->kind == ROOM_TRIAL;
    bool crowns = trial || (game->fight.waves_left == 0 &&
                            game->journey.floor >= by_difficulty(game, FLOORS, 2, 0));
    game->fight.wave_size = 0;
    for (int32_t turn = 0; turn < 8 * count && game->fight.wave_size < MOST_IN_A_WAVE; turn++) {
        const FoePlan *plan = &DELVE_FOES[kinds[turn % count]];
        if (plan->cost > budget || sent[turn % count] >= plan->most)
            continue;
        Foe *foe = delve_foe_add(game, (FoeKind)kinds[turn % count], delve_free_spot(game));
        if (!foe)
            break;
        foe->ticks += 4 * game->fight.wave_size++;
        budget -= plan->cost;
        sent[turn % count]++;
        if (crowns && turn == 0)
            crown(foe);
    }
}

/* Each of a floor's first fights brings in one new kind. The very first has two. */
static void next_wave(Delve *game, Cues *cues) {
    Fight *fight = &game->fight;
    int32_t floor = game->journey.floor, won = fights_won_here(game);
    bool first_wave = fight->wave_size == 0;
    int32_t lesson = won + (floor == 0 && (won > 0 || !first_wave));
    int32_t newest = floor * FOES_A_FLOOR + int_min(lesson, FOES_A_FLOOR - 1), featured = newest;
    if (lesson >= FOES_A_FLOOR) {
        featured -= random_range(&game->rng, 0, FOES_A_FLOOR - 1);
    } else if (first_wave || lesson != won + (floor == 0 && won > 0)) {
        fight->newcomer = newest;
        fight->notice_ticks = NOTICE_TICKS;
    }
    int32_t budget = percent_more(DELVE_FLOORS[floor].budget + won / 2,
                                  by_difficulty(game, -20, 0, 20) + 15 * (game->seats - 1));
    fight->waves_left--;
    fight->wave_ticks = 0;
    delve_send_foes(game, newest + 1, budget, featured);
    cues_add(cues, &DELVE_SOUNDS.arrival);
}

/* Two at first, and one more for every two floors. Rooms differ by half a wave. */
static int32_t wave_count(const Delve *game) {
    int32_t halves = 4 + game->journey.floor + (int32_t)(room_now(game)->seed % 2) +
                     (game->difficulty != DIFFICULTY_EASY && game->journey.feats[FEAT_ROOMS] > 1);
    return int_min(halves / 2 + (room_now(game)->kind == ROOM_TRIAL), MOST_WAVES);
}

void delve_fight_open(Delve *game) {
    Fight *fight = &game->fight;
    RoomKind kind = (RoomKind)room_now(game)->kind;
    fight->raging = !has_room(game->journey.cleared, game->journey.room);
    if (fight->raging && kind == ROOM_BOSS)
        delve_warden_start(game);
    else if (fight->raging)
        fight->waves_left = wave_count(game);
}

static void weather_step(Delve *game) {
    if (game->fight.ticks % WEATHER_GAP_TICKS != WEATHER_GAP_TICKS - 1 ||
        game->fight.frozen_ticks ||
        room_now(game)->seed / 3 % 3 >= (uint32_t)by_difficulty(game, 1, 2, 3))
        return;
    Vec prey = game->heroes[random_range(&game->rng, 0, game->seats - 1)].at;
    switch (DELVE_FLOORS[game->journey.floor].weather) {
    case WEATHER_SLUICE:
        delve_send_tide(game, prey.x > MIDDLE.x, cell_under(prey).y > ROWS / 2 ? 0 : ROWS / 2,
                        ROWS / 2 + 1);
        break;
    case WEATHER_EMBERS:
        for (int32_t i = 0; i < 3; i++)
            delve_mark_blast(game, i ? delve_free_spot(game) : prey, FIXED(46), 60 + 12 * i);
        break;
    case WEATHER_ARCS:
        delve_send_rail(game, prey, random_one_in(&game->rng, 2));
        break;
    case WEATHER_TOLL:
        delve_send_wave(game, MIDDLE, 2 * WARNING_TICKS);
        break;
    case WEATHER_NONE:
        break;
    }
}

static void win(Delve *game, Cues *cues) {
    Journey *journey = &game->journey;
    Fight *fight = &game->fight;
    bool boss = room_now(game)->kind == ROOM_BOSS;
    int32_t missing = 0;
    fight->raging = fight->frozen_ticks = 0;
    fight->cleared_ticks = 1;
    journey->cleared |= 1 << journey->room;
    journey->feats[FEAT_ROOMS]++;
    journey->streak += !fight->marred;
    journey->feats[FEAT_STREAK] = int_max(journey->feats[FEAT_STREAK], journey->streak);
    delve_dangers_clear(game);
    delve_award(game,
                (boss ? BOSS_POINTS * (journey->floor + 1) : ROOM_POINTS) +
                    !fight->marred * CLEAN_POINTS,
                vec(MIDDLE.x, DECK_Y + 2 * TILE), fight->marred ? "CLEAR" : "FLAWLESS");
    for (Hero *hero = game->heroes; hero < game->heroes + game->seats; hero++) {
        hero->shield = hero->traits[TRAIT_JAR];
        if (boss)
            delve_hero_mend(game, hero, by_difficulty(game, 8, 3, 2));
        missing += delve_most_health(game, hero) - hero->health;
    }
    if (!boss && random_range(&game->rng, 1, 100) <= by_difficulty(game, 30, 12, 4) + 7 * missing)
        delve_drop(game, PICKUP_HEART, vec_add(fight->fixture_at, vec(0, TILE)), 1);
    if (!boss)
        cues_add(cues, &DELVE_SOUNDS.cleared);
}

void delve_fight_step(Delve *game, Cues *cues) {
    Fight *fight = &game->fight;
    int32_t standing = delve_foe_count(game);
    if (fight->ticks == 1)
        cues_add(cues, &DELVE_SOUNDS.gates);
    if (room_now(game)->kind != ROOM_BOSS)
        weather_step(game);
    bool impatient = ++fight->wave_ticks > WAVE_PATIENCE_TICKS && standing <= fight->wave_size / 2;
    if (fight->waves_left > 0 && (standing <= fight->wave_size / 4 || impatient))
        next_wave(game, cues);
    else if (standing == 0)
        win(game, cues);
}
