#include "app/save/upgrade.h"

#include "engine/base/text.h"

/* 1.0.0 knew a choice by the words on the screen. These lists describe that release, so they must
 * not follow the games' descriptors. */
enum { MOST_CHOICES = 8 };

typedef struct Renamed {
    const char *before, *now;
} Renamed;

static const struct {
    const char *record;
    Renamed choices[MOST_CHOICES];
} PICKS[] = {
    {"title/blocks/option/ending", {{"Level 15", "level-15"}, {"Endless", "endless"}}},
    {"title/blocks/option/das",
     {{"67 ms", "67"},
      {"100 ms", "100"},
      {"133 ms", "133"},
      {"167 ms", "167"},
      {"200 ms", "200"},
      {"233 ms", "233"},
      {"267 ms", "267"},
      {"333 ms", "333"}}},
    {"title/blocks/option/arr",
     {{"Instant", "0"},
      {"17 ms", "17"},
      {"33 ms", "33"},
      {"50 ms", "50"},
      {"67 ms", "67"},
      {"100 ms", "100"}}},
    {"title/breakout/option/together", {{"Take turns", "turns"}, {"Co-op", "co-op"}}},
    {"title/invaders/option/together", {{"Take turns", "turns"}, {"Co-op", "co-op"}}},
    {"title/missiles/option/bases",
     {{"Automatic", "automatic"}, {"Three buttons", "three-buttons"}}},
    {"title/racer/option/track",
     {{"Sunset Bowl", "bowl"}, {"Windmill Hills", "hills"}, {"Moon Pass", "pass"}}},
};

/* How a table's name goes on after the difficulty. One player's scores were under "Take turns". */
static const struct {
    const char *modes[2];
    Renamed endings[MOST_CHOICES];
} TABLES[] = {
    {{"blocks/marathon"},
     {{"/ending=Level 15", "/ending=level-15"}, {"/ending=Endless", "/ending=endless"}}},
    {{"breakout/campaign", "invaders/classic"},
     {{"/together=Take turns", ""}, {"/together=Co-op", "/team=2"}}},
    {{"racer/trial", "racer/practice"},
     {{"/track=Sunset Bowl", "/track=bowl"},
      {"/track=Windmill Hills", "/track=hills"},
      {"/track=Moon Pass", "/track=pass"}}},
};

static void upgrade_pick(SaveData *save_data, const char *record, const Renamed *choices) {
    for (int i = 0; i < MOST_CHOICES && choices[i].before; i++)
        if (value_is(save_data_get(save_data, record), choices[i].before))
            save_data_put_text(save_data, record, choices[i].now);
}

static void upgrade_tables(SaveData *save_data, const char *mode, const Renamed *endings) {
    static const char *const LEVELS[] = {"easy", "normal", "hard"};
    char before[RECORD_NAME_BYTES], now[RECORD_NAME_BYTES];
    for (int level = 0; level < COUNT_OF(LEVELS); level++) {
        for (int i = 0; i < MOST_CHOICES && endings[i].before; i++) {
            text_format(before, sizeof before, "scores/%s/%s%s", mode, LEVELS[level],
                        endings[i].before);
            text_format(now, sizeof now, "scores/%s/%s%s", mode, LEVELS[level], endings[i].now);
            save_data_rename(save_data, before, now);
        }
    }
}

void save_data_upgrade(SaveData *save_data) {
    bool changed = save_data->changed;
    for (int i = 0; i < COUNT_OF(PICKS); i++)
        upgrade_pick(save_data, PICKS[i].record, PICKS[i].choices);
    for (int i = 0; i < COUNT_OF(TABLES); i++)
        for (int mode = 0; mode < COUNT_OF(TABLES[i].modes) && TABLES[i].modes[mode]; mode++)
            upgrade_tables(save_data, TABLES[i].modes[mode], TABLES[i].endings);
    save_data->changed = changed;
}
