/* The run: its start, its step, and the doors and stairs between rooms. */
#include "engine/base/memory.h"
#include "games/delve/delve.h"
#include "games/delve/sounds.h"

enum {
    DOOR_HALF_WIDTH = FIXED(34),
    SECRET_HALF_WIDTH = FIXED(44),
    ENTRY_UNITS_PER_TICK = FIXED(2),
    SECRET_POINTS = 250,
    WIN_POINTS = 10000,
    HEART_POINTS = 500,
    PAR_SECONDS = 40 * 60,
    POINTS_A_SECOND = 20,
    FIRST_DEEP_FLOOR = 2,
};

int32_t delve_multiplier(const Delve *game) {
    return int_min(1 + game->journey.streak, MOST_MULTIPLIER);
}

void delve_award(Delve *game, int32_t points, Vec at, const char *word) {
    points *= delve_multiplier(game);
    score_add(&game->scores[0], points);
    if (word)
        effects_word(&game->effects, vec(at.x, at.y - FIXED(30)), word, FIXED(20), INK_YELLOW);
    if (word || points >= 400)
        effects_award(&game->effects, at, points, FIXED(14), INK_WHITE);
}

Direction delve_hidden_door(const Delve *game) {
    Direction side = 0;
    for (; side < DIR_COUNT; side++) {
        int32_t behind = room_now(game)->doors[side];
        if (!game->journey.secret_open && behind != NO_ROOM &&
            game->map.rooms[behind].kind == ROOM_SECRET)
            break;
    }
    return side;
}

int32_t delve_room_behind(const Delve *game, Direction side) {
    return side == delve_hidden_door(game) ? NO_ROOM : room_now(game)->doors[side];
}

void delve_knock(Delve *game, Vec at, int32_t knocks, Cues *cues) {
    Direction side = delve_hidden_door(game);
    if (side == DIR_COUNT || !is_near(at, door_sill(side), SECRET_HALF_WIDTH))
        return;
    effects_burst(&game->effects,
                  (Burst){door_sill(side), .speed = FIXED(2), .size = FIXED(8),
                          .color = RGB(0xd8c8a8), .count = 4, .kind = PARTICLE_DEBRIS});
    cues_add_at(cues, &DELVE_SOUNDS.knock, at.x, 0);
    game->fight.knocks += knocks;
    if (game->fight.knocks < SECRET_KNOCKS)
        return;
    game->journey.secret_open = true;
    game->journey.feats[FEAT_SECRETS]++;
    effects_explode(&game->effects, door_sill(side), FIXED(26), RGB(0xd8c8a8));
    delve_award(game, SECRET_POINTS, delve_on_deck(at, 2 * TILE), "A SECRET");
    cues_add(cues, &DELVE_SOUNDS.secret);
}

/* Only what a checkpoint keeps comes through a door, so Continue takes up the very same room. */
static void place_hero(Delve *game, int32_t seat) {
    Hero *hero = &game->heroes[seat];
    Direction side = (Direction)game->journey.entry;
    Fixed aside = (2 * seat + 1 - game->seats) * FIXED(5);
    Hero placed = {.at = vec(MIDDLE.x + 6 * aside, MIDDLE.y + 2 * TILE),
                   .character = hero->character,
                   .health = int_max(hero->health, 1),
                   .shield = hero->shield,
                   .charge = hero->charge,
                   .told_of_charge = hero->charge == FULL_CHARGE,
                   .spares_used = hero->spares_used,
                   .oil = hero->oil,
                   .facing = DEGREES(270)};
    if (side != DIR_COUNT) {
        Fixed back = DOOR_TICKS * ENTRY_UNITS_PER_TICK - TILE / 2 - seat % 2 * FIXED(12);
        placed.at = vec_add(vec_add(door_sill(side), direction_vec(side, back)),
                            direction_vec((side + 1) % DIR_COUNT, aside));
        placed.facing = direction_angle(direction_reverse(side));
    }
    placed.aim = placed.facing;
    memcpy(placed.levels, hero->levels, sizeof placed.levels);
    delve_sum_traits(placed.character, placed.levels, placed.traits);
    *hero = placed;
}

/* A room that was fought in still looks it, and has no kegs left. */
static void strew_remains(Delve *game) {
    Random rng;
    random_seed(&rng, room_now(game)->seed);
    for (int32_t cell = 0; cell < CELLS; cell++)
        if (game->fight.deck.tiles[cell] == TILE_KEG)
            delve_deck_clear(&game->fight.deck, cell_at(cell % COLUMNS, cell / COLUMNS));
    for (int32_t i = 0; i < FOES_A_FLOOR + 2; i++) {
        int32_t cell = random_range(&rng, 0, CELLS - 1),
                kind = game->journey.floor * FOES_A_FLOOR + i % 2;
        delve_shatter(&game->scraps,
                      (Scrap){cell_middle(cell_at(cell % COLUMNS, cell / COLUMNS)), .source = kind,
                              .width = 3 * FIXED(DELVE_FOES[kind].radius),
                              .age = SCRAP_FLIGHT_TICKS - 1},
                      4, (Angle)random_next(&rng));
    }
    delve_scraps_step(&game->scraps, &game->fight.deck);
}

void delve_enter(Delve *game) {
    Journey *journey = &game->journey;
    Fight *fight = &game->fight;
    const Room *room = room_now(game);
    bool peaceful = room->kind == ROOM_START || room->kind > ROOM_BOSS;
    memset(fight, 0, sizeof *fight);
    memset(&game->scars, 0, sizeof game->scars);
    memset(&game->scraps, 0, sizeof game->scraps);
    memset(game->arcs, 0, sizeof game->arcs);
    effects_clear(&game->effects);
    game->stop = (HitStop){0};
    random_seed(&game->rng, room->seed);
    journey->rooms_seen += !has_room(journey->visited, journey->room);
    journey->visited |= 1 << journey->room;
    for (int32_t seat = 0; seat < game->seats; seat++)
        place_hero(game, seat);
    delve_save(game);
    fight->revisited = has_room(journey->cleared, journey->room);
    journey->cleared |= peaceful << journey->room;
    delve_deck_lay(&fight->deck, room->layout, room->seed >> 8 & 1);
    if (fight->revisited && !peaceful)
        strew_remains(game);
    fight->fixture_at = delve_floor_near(&fight->deck, MIDDLE);
    if (has_room(journey->hearts_left, journey->room))
        delve_drop(game, PICKUP_HEART, vec_add(fight->fixture_at, vec(0, TILE)), 1);
    delve_fight_open(game);
    game->phase = PHASE_ENTERING;
    game->phase_ticks = journey->entry == DIR_COUNT ? FLOOR_TICKS : DOOR_TICKS;
}

static void open_floor(Delve *game, int32_t floor) {
    Journey *journey = &game->journey;
    journey->floor = floor;
    journey->entry = DIR_COUNT;
    journey->room = journey->visited = journey->cleared = journey->looted = 0;
    journey->hearts_left = journey->secret_open = journey->bought = 0;
    memset(journey->wares, 0, sizeof journey->wares);
    delve_map_make(&game->map, (uint32_t)journey->seed, floor);
}

void delve_start(void *state, const Setup *setup) {
    Delve *game = state;
    random_seed(&game->rng, setup->seed);
    game->seats = setup->seats;
    game->difficulty = (int32_t)setup->difficulty;
    game->medals = setup->medals;
    game->party = setup->party_round;
    game->aims_itself = setup->choices[OPTION_AIM];
    if (setup->checkpoint) {
        delve_load(game, setup->checkpoint);
        delve_enter(game);
        game->phase_ticks = FLOOR_TICKS;
        return;
    }
    game->journey.seed = random_range(&game->rng, 0, INT32_MAX - 1);
    for (int32_t seat = 0; seat < game->seats; seat++) {
        delve_hero_become(game, seat, setup->choices[OPTION_CHARACTER]);
        game->heroes[seat].charge = game->party ? 0 : FULL_CHARGE;
    }
    open_floor(game, game->party ? random_range(&game->rng, 0, FLOORS - 1) : 0);
    if (game->party)
        delve_party_start(game);
    else
        delve_enter(game);
}

static bool walks_out(const Hero *hero, Direction side) {
    Vec out = direction_vec(side, FIXED_ONE), gap = vec_sub(hero->at, door_sill(side));
    Fixed short_of = (Fixed)(-vec_dot(gap, out) / FIXED_ONE);
    return hero->health > 0 && short_of <= HERO_RADIUS + FIXED(2) &&
           vec_dot(hero->moved, out) > 0 && int_abs(out.x ? gap.y : gap.x) < DOOR_HALF_WIDTH;
}

static void try_doors(Delve *game, Cues *cues) {
    for (Direction side = 0; side < DIR_COUNT; side++) {
        for (int32_t seat = 0; seat < game->seats; seat++) {
            if (!walks_out(&game->heroes[seat], side) || delve_room_behind(game, side) == NO_ROOM)
                continue;
            delve_pickups_leave(game);
            game->journey.room = delve_room_behind(game, side);
            game->journey.entry = (int32_t)direction_reverse(side);
            delve_enter(game);
            cues_add(cues, &DELVE_SOUNDS.step_in);
            return;
        }
    }
}

static void play(Delve *game, const Pad pads[SEATS], Cues *cues) {
    Fight *fight = &game->fight;
    fight->ticks++;
    fight->frozen_ticks -= fight->frozen_ticks > 0;
    fight->notice_ticks -= fight->notice_ticks > 0;
    fight->cleared_ticks += fight->cleared_ticks > 0;
    game->journey.play_ticks = int_min(game->journey.play_ticks + 1, MOST_COUNT);
    for (int32_t seat = 0; seat < game->seats; seat++)
        delve_hero_step(game, seat, &pads[seat], cues);
    delve_shots_step(game, cues);
    if (fight->raging) {
        delve_warden_step(game, cues);
        delve_foes_step(game, cues);
    }
    delve_dangers_step(game, cues);
    delve_pickups_step(game, cues);
    if (game->party) {
        delve_party_step(game, cues);
    } else if (game->heroes[delve_nearest_hero(game, MIDDLE)].health == 0) {
        game->phase = PHASE_FALLEN;
        game->phase_ticks = FALL_TICKS;
        memset(fight->shots, 0, sizeof fight->shots);
    } else if (fight->raging) {
        delve_fight_step(game, cues);
    } else {
        delve_fixtures_step(game, cues);
        if (game->phase == PHASE_PLAYING)
            try_doors(game, cues);
    }
}

static void walk_in(Delve *game, Cues *cues) {
    Direction side = (Direction)game->journey.entry;
    if (game->phase_ticks == FLOOR_TICKS)
        cues_add(cues, &DELVE_SOUNDS.floor);
    if (--game->phase_ticks == 0)
        game->phase = PHASE_PLAYING;
    for (Hero *hero = game->heroes; hero < game->heroes + game->seats; hero++) {
        if (side == DIR_COUNT || game->phase_ticks >= DOOR_TICKS)
            continue;
        hero->at = vec_sub(hero->at, direction_vec(side, ENTRY_UNITS_PER_TICK));
        hero->stride++;
        if (game->phase_ticks == 0 &&
            game->fight.deck.closed[grid_index(DECK_GRID, cell_under(hero->at))])
            hero->at = cell_middle(door_cell(side));
    }
}

static void descend(Delve *game) {
    int32_t hearts = 0, seconds = game->journey.play_ticks / TICKS_PER_SECOND;
    for (Hero *hero = game->heroes; hero < game->heroes + game->seats; hero++) {
        hero->at = vec_lerp(hero->at, game->fight.fixture_at, FIXED_ONE / 8);
        hearts += hero->health;
    }
    if (--game->phase_ticks > 0)
        return;
    delve_pickups_leave(game);
    if (game->journey.floor + 1 < FLOORS) {
        open_floor(game, game->journey.floor + 1);
        delve_enter(game);
        return;
    }
    game->phase = PHASE_WON;
    score_add(&game->scores[0], WIN_POINTS + hearts * HEART_POINTS / game->seats +
                                    int_max(PAR_SECONDS - seconds, 0) * POINTS_A_SECOND);
}

static void play_music(const Delve *game, Cues *cues) {
    const Boss *boss = &game->fight.warden.boss;
    const MusicTheme *theme =
        game->journey.floor < FIRST_DEEP_FLOOR ? &DELVE_MAIN_THEME : &DELVE_DEEP_THEME;
    if (game->party)
        cues_music(cues, &DELVE_BOSS_THEME, round_intensity(&game->round));
    else if (game->phase == PHASE_WON)
        cues_music(cues, &DELVE_MAIN_THEME, INTENSITY_MAX);
    else if (game->phase == PHASE_FALLEN || boss->stage == BOSS_DYING)
        return;
    else if (boss->stage != BOSS_ABSENT)
        cues_music(cues, &DELVE_BOSS_THEME, int_min(25 + 35 * boss->phase, INTENSITY_MAX));
    else
        cues_music(cues, theme,
                   game->fight.raging ? int_min(45 + 7 * delve_foe_count(game), INTENSITY_MAX)
                                      : 10);
}

void delve_step(void *state, const Pad given[SEATS], Cues *cues) {
    Delve *game = state;
    Pad pads[SEATS];
    play_music(game, cues);
    if (hit_stop_holds(&game->stop, given, pads))
        return;
    effects_step(&game->effects);
    chain_step(&game->chain);
    delve_scraps_step(&game->scraps, &game->fight.deck);
    switch ((Phase)game->phase) {
    case PHASE_ENTERING:
        walk_in(game, cues);
        break;
    case PHASE_PLAYING:
        if (!game->party || round_step(&game->round, cues))
            play(game, pads, cues);
        break;
    case PHASE_CHOOSING:
        delve_choose(game, pads, cues);
        break;
    case PHASE_DESCENDING:
        descend(game);
        break;
    case PHASE_FALLEN:
        game->over = --game->phase_ticks == 0;
        break;
    case PHASE_WON:
        game->over = ending_step(delve_ending(game), &game->phase_ticks, pads, cues);
        break;
    }
}

Ending delve_ending(const Delve *game) {
    const Journey *journey = &game->journey;
    return (Ending){.headline = "TICK",
                    .lines = {"The key turns. Far above, a wheel stirs, and then another.",
                              "It is one minute past midnight, and morning is on its way."},
                    .tally = {{"Fights won", journey->feats[FEAT_ROOMS]},
                              {"Foes broken", journey->feats[FEAT_FOES]},
                              {"Secrets found", journey->feats[FEAT_SECRETS]},
                              {"Time", journey->play_ticks, STAT_TIME}},
                    .ink = delve_game.ink};
}
