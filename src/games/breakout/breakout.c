#include "games/breakout/breakout.h"

#include "art/breakout.h"

static const char *result_of(const Breakout *game) {
    const BreakoutBoard *boards = game->boards;
    if (game->board_count == 1)
        return boards[0].finished ? "Every wall is down" : "Game over";
    return turn_result(boards[0].score, boards[1].score);
}

static void breakout_status(const void *state, Status *status) {
    const Breakout *game = state;
    const BreakoutBoard *board = &game->boards[game->turn];
    bool campaign = game->mode == BREAKOUT_CAMPAIGN;
    status->over = game->phase == BREAKOUT_OVER;
    status->ready = game->phase == BREAKOUT_SERVING;
    status_take_turns(status, game->board_count, game->turn);
    int32_t furthest = 0;
    for (int i = 0; i < game->board_count; i++) {
        status->score[i] = game->boards[i].score;
        status->won |= game->boards[i].finished;
        furthest = int_max(furthest, game->boards[i].level);
    }
    status->gauges[0] = (Stat){"Balls", board->balls, STAT_NUMBER};
    status->gauges[1] = (Stat){campaign ? "Level" : "Wall", board->level + 1, STAT_NUMBER};
    status->result = result_of(game);
    status->stats[0] =
        (Stat){campaign ? "Level reached" : "Wall reached", furthest + 1, STAT_NUMBER};
    status->stats[1] = (Stat){"Bricks broken", game->bricks_broken, STAT_NUMBER};
    status->stats[2] = (Stat){"Longest chain", game->best_chain, STAT_NUMBER};
    status->progress = campaign ? &game->record : NULL;
}

const Game breakout_game = {
    .id = "breakout",
    .title = "Chisel",
    .goal = "Keep the ball up and break every brick.",
    .ink = INK_ORANGE,
    .cover = &breakout_cover,
    .logo = &breakout_logo,
    .poster = &breakout_poster,
    .field = {BREAKOUT_FIELD, BREAKOUT_FIELD},
    .modes =
        {
            [BREAKOUT_CAMPAIGN] = {"campaign", "Campaign", "24 levels, with blasts and capsules.",
                                   .max_players = 2},
            [BREAKOUT_CLASSIC] = {"classic", "Classic", "Two plain walls. A perfect game is 896.",
                                  .max_players = 2},
        },
    .options =
        {
            [BREAKOUT_OPTION_START] = {.name = "start",
                                       .title = "First level",
                                       .choices = CHOICES({"1", "1"}, {"5", "5"}, {"10", "10"},
                                                          {"15", "15"}, {"20", "20"}),
                                       .only_modes = 1 << BREAKOUT_CAMPAIGN,
                                       .unlocked = breakout_starts_unlocked},
            [BREAKOUT_OPTION_TOGETHER] = {.name = "together",
                                          .title = "Two players",
                                          .choices = CHOICES({"turns", "Take turns"},
                                                             {"co-op", "Co-op", .team = true}),
                                          .only_modes = 1 << BREAKOUT_CAMPAIGN,
                                          .only_two_players = true},
        },
    .controls = {{BUTTON_LEFT | BUTTON_RIGHT, "Move"},
                 {BUTTON_FIRE, "Serve, release, shoot"},
                 {BUTTON_ALT, "Hold to move slowly"}},
    .held_keys = {.shift = BUTTON_LEFT,
                  .ctrl = BUTTON_RIGHT,
                  .solo_shift = BUTTON_RIGHT,
                  .solo_ctrl = BUTTON_FIRE},
    .uses_pointer = true,
    .state_size = sizeof(Breakout),
    .progress_size = sizeof(BreakoutRecord),
    .decorations = {DECORATION(Breakout, effects),
                    DECORATION_OF_EACH(Breakout, rally.balls, trail)},
    .start = breakout_start,
    .step = breakout_step,
    .draw = breakout_draw,
    .status = breakout_status,
    .autoplay = breakout_autoplay,
};
