#include "app/save/daily.h"

/* Players compare their days across versions, so this must not change. */
static uint64_t seed_of(const Game *game, Date day) {
    uint64_t seed = day;
    for (const char *letter = game->id; *letter; letter++)
        seed = seed * 131 + (uint8_t)*letter;
    return seed;
}

void daily_set_up(Setup *setup, const Game *game, Date day) {
    Setup daily = game_default_setup(game, seed_of(game, day));
    daily.players = int_min(setup->players, game->modes[daily.mode].max_players);
    daily.progress = setup->progress;
    *setup = daily;
}

void daily_describe(Date day, Text *text) {
    static const char *const MONTHS[] = {"January",   "February", "March",    "April",
                                         "May",       "June",     "July",     "August",
                                         "September", "October",  "November", "December"};
    text_add(text, "%u %s", date_day(day), MONTHS[date_month(day) - 1]);
}
