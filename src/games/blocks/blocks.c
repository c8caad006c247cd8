/* The three modes: their rounds, levels and endings. */
#include "games/blocks/blocks.h"

#include "art/blocks.h"

enum { ENDING_ENDLESS = 1, MOST_LEVELS = 99 };

static const int32_t FIRST_LEVEL[DIFFICULTY_COUNT] = {1, 4, 8};
/* In the order of the options' choices. */
static const int32_t DAS_TICKS[] = {4, 6, 8, 10, 12, 14, 16, 20};
static const int32_t ARR_TICKS[] = {0, 1, 2, 3, 4, 6};

static void round_start(Blocks *game) {
    uint32_t seed = random_next(&game->rng);
    for (int i = 0; i < blocks_well_count(game); i++)
        blocks_well_start(&game->players[i].well, seed, FIRST_LEVEL[game->difficulty]);
    game->round++;
    game->round_ticks = 0;
    game->ready_ticks = BLOCKS_READY_TICKS;
}

static int32_t goal_lines(const Setup *setup) {
    if (setup->mode == BLOCKS_SPRINT)
        return BLOCKS_SPRINT_LINES;
    if (setup->mode == BLOCKS_VERSUS || setup->choices[BLOCKS_OPTION_ENDING] == ENDING_ENDLESS)
        return 0;
    return (BLOCKS_LAST_LEVEL + 1 - FIRST_LEVEL[setup->difficulty]) * BLOCKS_LINES_PER_LEVEL;
}

static void blocks_start(void *state, const Setup *setup) {
    Blocks *game = state;
    random_seed(&game->rng, setup->seed);
    game->mode = setup->mode;
    game->people = setup->players;
    game->difficulty = setup->difficulty;
    game->goal_lines = goal_lines(setup);
    game->das_ticks = DAS_TICKS[setup->choices[BLOCKS_OPTION_DAS]];
    game->arr_ticks = ARR_TICKS[setup->choices[BLOCKS_OPTION_ARR]];
    int32_t wells = blocks_well_count(game);
    for (int i = 0; i < wells; i++)
        game->players[i].centre_x = BLOCKS_WIDTH / (2 * wells) * (2 * i + 1);
    round_start(game);
}

static int32_t level_earned(const Blocks *game, const Well *well) {
    /* Rivals share one level, which the clock raises, so that clearing is never a handicap. */
    int32_t gained = game->mode == BLOCKS_VERSUS ? game->round_ticks / BLOCKS_VERSUS_LEVEL_TICKS
                                                 : well->lines / BLOCKS_LINES_PER_LEVEL;
    return int_min(FIRST_LEVEL[game->difficulty] + gained, MOST_LEVELS);
}

static bool goal_reached(const Blocks *game) {
    return game->goal_lines && game->players[0].well.lines >= game->goal_lines;
}

static void raise_levels(Blocks *game, Cues *cues) {
    int32_t level = level_earned(game, &game->players[0].well);
    if (level > game->players[0].well.level)
        cues_add(cues, &STOCK.level_clear);
    for (int i = 0; i < blocks_well_count(game); i++)
        game->players[i].well.level = level;
}

/* Runs once both wells have stepped, so that neither player has the edge. */
static void trade_attacks(Blocks *game, Cues *cues) {
    for (int i = 0; i < 2; i++) {
        Stacker *sender = &game->players[i], *target = &game->players[1 - i];
        if (sender->well.outgoing_rows == 0)
            continue;
        int32_t gap = random_range(&game->rng, 0, BLOCKS_COLUMNS - 1);
        blocks_queue_attack(&target->well, (Attack){sender->well.outgoing_rows, gap});
        sender->rows_sent += sender->well.outgoing_rows;
        sender->well.outgoing_rows = 0;
        cues_add_at(cues, &STOCK.launch, target->centre_x, 0);
    }
}

static void play_step(Blocks *game, const Pad pads[SEATS], Cues *cues) {
    game->round_ticks++;
    game->play_ticks = int_min(game->play_ticks + 1, SCORE_MAX);
    for (int i = 0; i < blocks_well_count(game); i++)
        blocks_well_step(game, &game->players[i], &pads[i], cues);
    if (game->mode == BLOCKS_VERSUS)
        trade_attacks(game, cues);
    if (goal_reached(game)) {
        game->ending_ticks = BLOCKS_ENDING_TICKS;
        cues_add(cues, &STOCK.level_clear);
        return;
    }
    raise_levels(game, cues);
    /* Wells that top out together give each player the round. */
    for (int i = 0; i < blocks_well_count(game); i++) {
        if (game->players[i].well.topped_out) {
            game->players[1 - i].rounds_won++;
            game->ending_ticks = BLOCKS_ENDING_TICKS;
            cues_add_at(cues, &STOCK.death, game->players[i].centre_x, 0);
        }
    }
}

static void ending_step(Blocks *game) {
    for (int i = 0; i < blocks_well_count(game); i++)
        blocks_dissolve_step(&game->players[i].well);
    if (--game->ending_ticks > 0)
        return;
    int32_t most_won = int_max(game->players[0].rounds_won, game->players[1].rounds_won);
    if (game->mode == BLOCKS_VERSUS && most_won < BLOCKS_ROUNDS_TO_WIN)
        round_start(game);
    else
        game->over = true;
}

static void blocks_step(void *state, const Pad pads[SEATS], Cues *cues) {
    Blocks *game = state;
    for (int i = 0; i < blocks_well_count(game); i++) {
        Well *well = &game->players[i].well;
        effects_step(&well->effects);
        well->callout_ticks = int_max(well->callout_ticks - 1, 0);
        well->ticks_since_lock = int_min(well->ticks_since_lock + 1, BLOCKS_STREAK_TICKS);
    }
    if (game->ending_ticks > 0) {
        ending_step(game);
    } else if (game->ready_ticks == 0) {
        play_step(game, pads, cues);
    } else if (--game->ready_ticks == 0) {
        cues_add(cues, &STOCK.go);
        for (int i = 0; i < blocks_well_count(game); i++)
            blocks_spawn(&game->players[i].well, blocks_deal(&game->players[i].well));
    }
}

static Stat pace_stat(const Blocks *game) {
    int32_t minute = 60 * TICKS_PER_SECOND;
    int32_t pace = int_scale(game->players[0].pieces, minute, int_max(game->play_ticks, 1));
    return (Stat){"Pieces a minute", pace, STAT_NUMBER};
}

static void solo_status(const Blocks *game, Status *status) {
    const Stacker *player = &game->players[0];
    bool sprint = game->mode == BLOCKS_SPRINT;
    status->won = goal_reached(game);
    status->score[0] = sprint ? (uint32_t)game->play_ticks : player->score;
    status->ranked[0] = !sprint || status->won;
    status->gauges[1] = (Stat){"Lines", player->well.lines, STAT_NUMBER};
    status->result = !status->won ? "Topped out" : sprint ? "Sprint finished" : "Marathon won";
    status->stats[0] = status->gauges[1];
    status->stats[1] = (Stat){"Quads and T-spins", player->quads + player->spins, STAT_NUMBER};
    status->stats[2] = pace_stat(game);
}

static void versus_status(const Blocks *game, Status *status) {
    const Stacker *players = game->players;
    int32_t lead = int_sign(players[0].rounds_won - players[1].rounds_won);
    bool two_people = game->people == 2;
    status->won = game->over && (two_people ? lead != 0 : lead > 0);
    status->score_count = game->people;
    for (int i = 0; i < game->people; i++) {
        status->score[i] = players[i].score;
        status->ranked[i] = true;
    }
    status->gauges[1] = (Stat){"Round", game->round, STAT_NUMBER};
    status->result = rival_result(game->people, players[0].rounds_won, players[1].rounds_won);
    status->stats[0] =
        (Stat){two_people ? "Player 1 sent" : "Rows sent", players[0].rows_sent, STAT_NUMBER};
    status->stats[1] =
        (Stat){two_people ? "Player 2 sent" : "Rows received", players[1].rows_sent, STAT_NUMBER};
    status->stats[2] = (Stat){"Time", game->play_ticks, STAT_TIME};
}

static void blocks_status(const void *state, Status *status) {
    const Blocks *game = state;
    status->over = game->over;
    status->ready = game->ready_ticks > 0;
    status->gauges[0] = (Stat){"Level", game->players[0].well.level, STAT_NUMBER};
    if (game->mode == BLOCKS_VERSUS)
        versus_status(game, status);
    else
        solo_status(game, status);
}

const Game blocks_game = {
    .id = "blocks",
    .title = "Stackwell",
    .goal = "Fill whole rows to keep the well from overflowing.",
    .ink = INK_VIOLET,
    .cover = &blocks_cover,
    .logo = &blocks_logo,
    .poster = &blocks_poster,
    .field = {BLOCKS_WIDTH, BLOCKS_HEIGHT},
    .modes = {{.name = "marathon",
               .title = "Marathon",
               .about = "Faster every ten lines.",
               .max_players = 1},
              {.name = "sprint",
               .title = "Sprint",
               .about = "Forty lines against the clock.",
               .max_players = 1,
               .timed = true},
              {.name = "versus",
               .title = "Versus",
               .about = "Your clears bury your rival. First to two rounds.",
               .max_players = 2,
               .least_seats = 2}},
    .options = {{.name = "ending",
                 .title = "Ending",
                 .choices = CHOICES({"level-15", "Level 15"}, {"endless", "Endless"}),
                 .only_modes = 1 << BLOCKS_MARATHON,
                 .splits_scores = true},
                {.name = "das",
                 .title = "Shift delay (DAS)",
                 .choices = CHOICES({"67", "67 ms"}, {"100", "100 ms"}, {"133", "133 ms"},
                                    {"167", "167 ms"}, {"200", "200 ms"}, {"233", "233 ms"},
                                    {"267", "267 ms"}, {"333", "333 ms"}),
                 .preset = 3},
                {.name = "arr",
                 .title = "Shift repeat (ARR)",
                 .choices = CHOICES({"0", "Instant"}, {"17", "17 ms"}, {"33", "33 ms"},
                                    {"50", "50 ms"}, {"67", "67 ms"}, {"100", "100 ms"}),
                 .preset = 2}},
    .controls = {{BUTTON_LEFT | BUTTON_RIGHT, "Move"},
                 {BUTTON_DOWN, "Soft drop"},
                 {BUTTON_UP, "Hard drop"},
                 {BUTTON_FIRE, "Turn right"},
                 {BUTTON_ALT, "Turn left"},
                 {BUTTON_EXTRA, "Hold"}},
    .held_keys = {.shift = BUTTON_LEFT,
                  .ctrl = BUTTON_RIGHT,
                  .solo_shift = BUTTON_FIRE,
                  .solo_ctrl = BUTTON_DOWN},
    .sounds = SOUND_SET(BLOCKS_SOUNDS),
    .state_size = sizeof(Blocks),
    .decorations = {DECORATION_OF_EACH(Blocks, players, well.effects)},
    .start = blocks_start,
    .step = blocks_step,
    .draw = blocks_draw,
    .status = blocks_status,
    .autoplay = blocks_autoplay,
};
