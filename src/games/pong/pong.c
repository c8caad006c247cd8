#include "games/pong/pong.h"

#include "art/pong.h"

const Game pong_game = {
    .id = "pong",
    .title = "Volley",
    .goal = "Send the ball past the other paddle.",
    .ink = INK_CYAN,
    .cover = &pong_cover,
    .logo = &pong_logo,
    .poster = &pong_poster,
    .field = {PONG_WIDTH, PONG_HEIGHT},
    .modes =
        {
            [PONG_MATCH] = {"match", "Match", "A point for each ball that gets by.",
                            .max_players = 2, .least_seats = 2},
            [PONG_LIVES] = {"lives", "Lives", "30 lives each. A miss shrinks your paddle.",
                            .max_players = 2, .least_seats = 2},
            [PONG_PRACTICE] = {"practice", "Practice", "A wall and three misses; seven on easy.",
                               .max_players = 1},
        },
    .options = {{.name = "points",
                 .title = "First to",
                 .choices = CHOICES({"7", "7"}, {"11", "11"}, {"15", "15"}),
                 .only_modes = 1 << PONG_MATCH,
                 .splits_scores = true}},
    .controls = {{BUTTON_UP | BUTTON_DOWN, "Move"}, {BUTTON_FIRE, "Call for the serve"}},
    .held_keys = {.shift = BUTTON_UP, .ctrl = BUTTON_DOWN},
    .uses_pointer = true,
    .state_size = sizeof(Pong),
    .decorations = {DECORATION(Pong, effects), DECORATION(Pong, trail)},
    .start = pong_start,
    .step = pong_step,
    .draw = pong_draw,
    .status = pong_status,
    .autoplay = pong_autoplay,
};
