#include "tests/support/delve.h"

#include <string.h>

Setup delve_setup(int32_t players) {
    Setup setup = game_default_setup(&delve_game, 1);
    setup.players = players;
    return setup;
}

void delve_go_to(Delve *game, int32_t floor, RoomKind kind) {
    delve_stage_room(game, floor, kind);
    play_idle(DOOR_TICKS);
}

Delve *delve_arena(int32_t players) {
    Delve *game = play_start(&delve_game, delve_setup(players));
    delve_go_to(game, 0, ROOM_FIGHT);
    for (int32_t i = 0; i < CELLS; i++)
        delve_deck_clear(&game->fight.deck, cell_at(i % COLUMNS, i / COLUMNS));
    game->fight.waves_left = 0;
    game->fight.foes[MOST_FOES - 1] = (Foe){FOE_ARRIVING, INT32_MAX, .at = {DECK_X, DECK_Y}};
    for (int32_t seat = 0; seat < players; seat++) {
        game->heroes[seat].at = vec(MIDDLE.x, MIDDLE.y + seat * 2 * TILE % (5 * TILE));
        game->heroes[seat].facing = 0;
    }
    return game;
}

Foe *delve_live_foe(Delve *game, FoeKind kind, int32_t x, int32_t y) {
    Foe *foe = delve_foe_add(game, kind, vec_add(MIDDLE, vec(FIXED(x), FIXED(y))));
    foe->ticks = 1;
    return foe;
}

Foe *delve_dummy(Delve *game, int32_t x, int32_t y) {
    Foe *foe = delve_live_foe(game, FOE_MORTAR, x, y);
    foe->stage = FOE_ROAMING;
    foe->ticks = INT32_MAX;
    foe->health = foe->full_health = DUMMY_HEALTH;
    return foe;
}

int32_t delve_upgrade_named(const char *name) {
    for (int32_t i = 0; i < UPGRADE_COUNT; i++)
        if (strcmp(DELVE_UPGRADES[i].name, name) == 0)
            return i;
    fail_msg("no upgrade is called %s", name);
    return 0;
}

void delve_give(Delve *game, const char *name) {
    delve_hero_upgrade(game, 0, delve_upgrade_named(name));
}

void delve_win_fight(Delve *game) {
    for (int tick = 0; game->fight.raging; tick++) {
        assert_true(tick < 5000);
        game->heroes[0].safe_ticks = 2;
        for (Foe *foe = game->fight.foes; foe < game->fight.foes + MOST_FOES; foe++)
            delve_foe_hurt(game, foe, (Blow){0, DUMMY_HEALTH, .on_core = true}, &(Cues){0});
        play_idle(1);
    }
    play_idle(game->stop.ticks);
}

int32_t delve_shots_flying(const Delve *game) {
    int32_t count = 0;
    for (int i = 0; i < MOST_SHOTS; i++)
        count += game->fight.shots[i].speed != 0;
    return count;
}
