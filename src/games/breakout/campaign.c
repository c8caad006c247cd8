/* The campaign's course: the map, levels, stars and the ending. */
#include "art/breakout.h"
#include "games/breakout/breakout.h"

enum {
    CLEARED_LEAST_TICKS = 70,
    CLEARED_TICKS = 200,
    STAR_TICKS = 20,
    PAR_PERCENT_A_FRIEND = 6,
    STAR_POINTS = 1000,
    SPARE_SECOND_POINTS = 50,
    SPARE_BALL_POINTS = 10000,
};
static const int32_t START_BALLS[DIFFICULTY_COUNT] = {5, 4, 3};
/* A slower ball is given longer. */
static const int32_t PAR_PERCENT[DIFFICULTY_COUNT] = {120, 100, 100};
/* The level, from 0, from which each capsule falls. */
static const int32_t FIRST_FALLS[POWER_COUNT] = {
    [POWER_PIERCE] = 1, [POWER_SLOW] = 2,   [POWER_NET] = 3,   [POWER_EXTRA_BALL] = 4,
    [POWER_CATCH] = 5,  [POWER_NARROW] = 9, [POWER_BOMB] = 12, [POWER_SPARK] = 20,
};

void breakout_level_enter(Breakout *game, Pit *pit, int32_t level) {
    pit->level = level;
    pit->stratum = (Stratum)(level / STRATUM_LEVELS);
    pit->guarded = level % STRATUM_LEVELS == STRATUM_LEVELS - 1;
    pit->capsule_kinds = 0;
    for (int power = 0; power < POWER_COUNT; power++)
        pit->capsule_kinds |= (uint32_t)(level >= FIRST_FALLS[power]) << power;
    if (game->difficulty == DIFFICULTY_EASY)
        pit->capsule_kinds &= ~(1U << POWER_NARROW);
    if (level < game->furthest || game->difficulty == DIFFICULTY_HARD)
        pit->capsule_kinds &= ~(1U << POWER_EXTRA_BALL);
    breakout_wall_load(pit, BREAKOUT_CAMPAIGN_LEVELS[level].rows);
    pit->guardian = (Guardian){0};
    if (pit->guarded)
        breakout_guardian_start(game, pit);
    breakout_serve_prepare(game, pit);
    game->screen = SCREEN_PIT;
}

static void map_show(Breakout *game, int32_t level) {
    level_map_open(&game->map, breakout_levels_open(&game->record), level);
    effects_clear(&game->effects);
    game->screen = SCREEN_MAP;
}

bool breakout_takes_turns(const Setup *setup) {
    return setup->players > 1 && !setup->choices[BREAKOUT_OPTION_TOGETHER];
}

void breakout_campaign_start(Breakout *game, const Setup *setup) {
    bool turns = breakout_takes_turns(setup);
    int32_t bats = turns ? 1 : setup->players, open = breakout_levels_open(&game->record);
    int32_t start = int_min(setup->choices[BREAKOUT_OPTION_START],
                            breakout_starts_unlocked(setup->progress) - 1);
    int32_t level = int_max(start * LEVELS_BETWEEN_STARTS - 1, 0);
    game->pit_count = turns ? setup->players : 1;
    for (int i = 0; i < game->pit_count; i++) {
        breakout_pit_open(&game->pits[i], bats > 1 ? &TEAM_PIT : &CAMPAIGN_PIT, i, bats);
        game->pits[i].balls = START_BALLS[game->difficulty];
    }
    if (setup->checkpoint)
        level = breakout_checkpoint_load(game, setup->checkpoint);
    for (int i = 0; i < game->pit_count; i++)
        breakout_level_enter(game, &game->pits[i], level);
    if (!setup->checkpoint && start == 0 && open > 1)
        map_show(game, open - 1);
}

int32_t breakout_par_ticks(const Breakout *game, const Pit *pit) {
    int32_t percent = PAR_PERCENT[game->difficulty] - PAR_PERCENT_A_FRIEND * (pit->bat_count - 1);
    return BREAKOUT_CAMPAIGN_LEVELS[pit->level].par_seconds * percent / 100 * TICKS_PER_SECOND;
}

static void level_reward(Breakout *game, Pit *pit, Cues *cues) {
    int32_t spare_ticks = breakout_par_ticks(game, pit) - pit->ticks;
    bool fresh = pit->level >= game->furthest;
    game->stars = 1 + (spare_ticks >= 0) + (pit->lost_here == 0);
    game->bonus = fresh * (STAR_POINTS * game->stars * (pit->guarded ? 3 : 1) +
                           SPARE_SECOND_POINTS * int_max(spare_ticks / TICKS_PER_SECOND, 0));
    breakout_score(game, pit, game->bonus, cues);
    stars_award(&game->record.stars, pit->level, game->stars);
    game->feats[FEAT_STARS] = stars_total(&game->record.stars, BREAKOUT_LEVELS);
    if (pit->guarded)
        breakout_feat_reach(game, pit, FEAT_DEEPEST_GUARDIAN, (int32_t)pit->stratum + 1);
    if (game->pit_count == 1 && fresh) {
        game->feats[FEAT_LEVELS]++;
        game->furthest = pit->level + 1;
        if (game->furthest < BREAKOUT_LEVELS)
            breakout_checkpoint_save(game);
    }
}

static void level_leave(Breakout *game, Pit *pit, bool to_map) {
    pit->balls = int_max(pit->balls, 1); /* The last may have gone as the level fell. */
    pit->finished = pit->level + 1 == BREAKOUT_LEVELS;
    if (pit->finished) {
        game->bonus = SPARE_BALL_POINTS * pit->balls;
        score_add(&pit->score, game->bonus);
        game->screen = SCREEN_ENDING;
        game->ending_ticks = 0;
    } else if (game->pit_count == 1 && (to_map || pit->guarded)) {
        map_show(game, pit->level + 1);
    } else {
        breakout_level_enter(game, pit, pit->level + 1);
    }
}

static void cleared_wait(Breakout *game, Pit *pit, const Pad pads[SEATS], Cues *cues) {
    int32_t age = breakout_result_age(pit), star = age / STAR_TICKS;
    if (age % STAR_TICKS == STAR_TICKS / 2 && star < game->stars)
        cues_add_at(cues, &BREAKOUT_SOUNDS.star, pit_middle(pit), star == 2 ? 12 : 7 * star);
    Buttons pressed = 0;
    for (int bat = 0; bat < pit->bat_count && age >= CLEARED_LEAST_TICKS; bat++)
        pressed |= pads[pit->first_seat + bat].deliberate;
    if (age >= CLEARED_TICKS || pressed & (BUTTON_FIRE | BUTTON_ALT))
        level_leave(game, pit, pressed & BUTTON_ALT);
}

void breakout_campaign_step(Breakout *game, const Pad given[SEATS], Cues *cues) {
    Pit *pit = &game->pits[game->turn];
    Pad pads[SEATS];
    if (game->screen == SCREEN_PIT && pit->guardian.boss.stage != BOSS_ABSENT)
        cues_music(cues, &BREAKOUT_DANGER_THEME, 40 + 30 * pit->guardian.boss.phase);
    else
        cues_music(cues, &BREAKOUT_MAIN_THEME,
                   game->screen == SCREEN_MAP ? 0 : breakout_danger(pit));
    if (game->screen == SCREEN_MAP) {
        if (level_map_step(&game->map, &BREAKOUT_MAP, given, cues))
            for (int i = 0; i < game->pit_count; i++)
                breakout_level_enter(game, &game->pits[i], game->map.cursor);
    } else if (game->screen == SCREEN_ENDING) {
        if (ending_step(breakout_ending(game), &game->ending_ticks, given, cues)) {
            breakout_turn_pass(game);
            game->screen = game->over ? SCREEN_ENDING : SCREEN_PIT;
        }
    } else if (!hit_stop_holds(&game->stop, given, pads)) {
        PitEvent event = breakout_pit_step(game, pit, pads, cues);
        if (event == PIT_BALL_SPENT)
            breakout_turn_pass(game);
        else if (event == PIT_CLEARED)
            level_reward(game, pit, cues);
        else if (pit->phase == BREAKOUT_CLEARED)
            cleared_wait(game, pit, pads, cues);
    }
}

Ending breakout_ending(const Breakout *game) {
    return (Ending){.headline = "BEDROCK",
                    .lines = {"The Heart splits, and the mountain lets out its breath.",
                              "Light climbs the shaft, through fire, ice and jade.",
                              "Far above, the old temple has a sunrise of its own."},
                    .tally = {{"Bricks broken", game->feats[FEAT_BRICKS], STAT_NUMBER},
                              {"Longest chain", game->feats[FEAT_CHAIN], STAT_NUMBER},
                              {"Stars won", game->feats[FEAT_STARS], STAT_NUMBER},
                              {"Bonus for balls", game->bonus, STAT_NUMBER}},
                    .ink = INK_YELLOW};
}

static void name_write(Text *text, int32_t level) {
    text_add(text, "%s", BREAKOUT_CAMPAIGN_LEVELS[level].name);
}

static void about_write(Text *text, int32_t level) {
    text_add(text, "Stars: clear it, beat par (%d s, alone on normal), lose no ball",
             BREAKOUT_CAMPAIGN_LEVELS[level].par_seconds);
}

const MapPlan BREAKOUT_MAP = {
    {BREAKOUT_WIDE_FIELD, BREAKOUT_FIELD},
    {{"Sandstone Temple", STRATUM_LEVELS, RGB(0xffb85c), &breakout_temple, true},
     {"Jade Grotto", STRATUM_LEVELS, RGB(0x5cf0b0), &breakout_grotto, true},
     {"Ice Gallery", STRATUM_LEVELS, RGB(0x9cdcff), &breakout_glacier, true},
     {"Magma Forge", STRATUM_LEVELS, RGB(0xff8a48), &breakout_forge, true},
     {"Crystal Heart", STRATUM_LEVELS, RGB(0xdc9cff), &breakout_geode, true}},
    name_write,
    about_write,
};
