/* Marathon and sprint: one well, a level every ten lines, and a tower that climbs with them. */
#include "games/blocks/modes.h"
#include "games/blocks/sounds.h"

enum { ENDLESS_PLACES = 3 };

static int32_t levels_to_climb(Difficulty difficulty) {
    return BLOCKS_LAST_LEVEL + 1 - blocks_first_level(difficulty);
}

int32_t blocks_goal_lines(const Setup *setup) {
    if (setup->mode == BLOCKS_SPRINT)
        return BLOCKS_SPRINT_LINES;
    if (setup->mode != BLOCKS_MARATHON || setup->choices[BLOCKS_OPTION_ENDING] == ENDING_ENDLESS)
        return 0;
    return levels_to_climb(setup->difficulty) * BLOCKS_LINES_PER_LEVEL;
}

/* Every difficulty climbs the whole tower, however many levels that takes. */
int32_t blocks_marathon_stage(Difficulty difficulty, int32_t lines) {
    return lines / BLOCKS_LINES_PER_LEVEL * TOWER_PLACES / levels_to_climb(difficulty);
}

/* An endless marathon goes round the highest places. */
static BlocksPlace marathon_place(int32_t stage) {
    if (stage < TOWER_PLACES)
        return (BlocksPlace)stage;
    return (BlocksPlace)(TOWER_PLACES - ENDLESS_PLACES + (stage - TOWER_PLACES) % ENDLESS_PLACES);
}

static void climb_start(Blocks *game, const Setup *setup) {
    Well *well = &game->players[0].well;
    blocks_round_start(game);
    game->place = marathon_place(game->stage);
    if (!setup->checkpoint)
        return;
    blocks_load_well(well, setup->checkpoint);
    blocks_raise_level(game, well->lines / BLOCKS_LINES_PER_LEVEL, &(Cues){0});
    game->ready_ticks = STAGE_READY_TICKS;
}

/* Tells whether play goes on. */
static bool climb(Blocks *game, const Pad pads[SEATS], Cues *cues) {
    const Well *well = &game->players[0].well;
    blocks_well_step(game, &game->players[0], &pads[0], cues);
    if (game->goal_lines && well->lines >= game->goal_lines) {
        blocks_win(game, cues);
        return false;
    }
    blocks_raise_level(game, well->lines / BLOCKS_LINES_PER_LEVEL, cues);
    return !blocks_check_overflow(game, cues);
}

/* A new place opens between two pieces, with a pause in which the run is saved. */
static void marathon_play(Blocks *game, const Pad pads[SEATS], Cues *cues) {
    Well *well = &game->players[0].well;
    if (!climb(game, pads, cues))
        return;
    int32_t stage = blocks_marathon_stage(game->difficulty, well->lines);
    well->halted = stage > game->stage;
    if (!well->halted || !blocks_between_pieces(well))
        return;
    well->halted = false;
    game->stage = stage;
    game->place = marathon_place(stage);
    game->ready_ticks = STAGE_READY_TICKS;
    blocks_save_checkpoint(game);
    cues_add(cues, &BLOCKS_SOUNDS.arrive);
}

static void sprint_play(Blocks *game, const Pad pads[SEATS], Cues *cues) {
    static const BlocksPlace PLACES[] = {PLACE_STREET, PLACE_ROOFTOPS, PLACE_CLOUDS, PLACE_EDGE};
    if (climb(game, pads, cues))
        game->place = PLACES[game->players[0].well.lines / BLOCKS_LINES_PER_LEVEL];
}

static Stat pace_stat(const Blocks *game) {
    int32_t minute = 60 * TICKS_PER_SECOND;
    int32_t pace =
        int_scale(game->players[0].pieces, minute, int_max(game->play_ticks, TICKS_PER_SECOND));
    return (Stat){"Pieces a minute", pace, STAT_NUMBER};
}

void blocks_solo_status(const Blocks *game, Status *status) {
    const Stacker *player = &game->players[0];
    status->score[0] = player->score;
    status->ranked[0] = true;
    status->gauges[0] = (Stat){"Level", player->well.level, STAT_NUMBER};
    status->gauges[1] = (Stat){"Lines", player->lines, STAT_NUMBER};
    status->result = "Topped out";
    status->stats[0] = status->gauges[1];
    status->stats[1] = (Stat){"Quads and T-spins", player->quads + player->spins, STAT_NUMBER};
    status->stats[2] = pace_stat(game);
}

static void marathon_status(const Blocks *game, Status *status) {
    blocks_solo_status(game, status);
    if (game->won)
        status->result = "Marathon won";
}

static void sprint_status(const Blocks *game, Status *status) {
    blocks_solo_status(game, status);
    status->score[0] = (uint32_t)game->play_ticks;
    status->ranked[0] = game->won;
    status->gauges[1] =
        (Stat){"To go", int_max(game->goal_lines - game->players[0].lines, 0), STAT_NUMBER};
    if (game->won)
        status->result = "Sprint finished";
}

static Ending marathon_finale(const Blocks *game) {
    const Stacker *player = &game->players[0];
    return (Ending){.headline = "THE TOP FLOOR",
                    .lines = {"It began with one block on a wet street.",
                              "The last is laid where there is no more up.",
                              "Far below, every window is lit."},
                    .tally = {{"Lines", player->lines, STAT_NUMBER},
                              {"Quads", player->quads, STAT_NUMBER},
                              {"T-spins", player->spins, STAT_NUMBER},
                              {"Time", game->play_ticks, STAT_TIME}},
                    .ink = INK_YELLOW};
}

const Rules BLOCKS_MARATHON_RULES = {climb_start, marathon_play, NULL, marathon_status,
                                     marathon_finale};
const Rules BLOCKS_SPRINT_RULES = {climb_start, sprint_play, NULL, sprint_status};
