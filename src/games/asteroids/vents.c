/* The voyage's set pieces: a vent is a mark that stays, and pours out rocks of one kind. */
#include "games/asteroids/voyage.h"

enum { MOST_WORK = MAX_ROCKS - 4 }; /* A vent waits for room, so that every piece has a slot. */

static const struct {
    RockSize size;
    int32_t count, gap_ticks;
    Fixed speed;
    int32_t scatter, turn; /* To either side at random, and from each rock to the next. */
} VENTS[] = {
    [VENT_STREAM] = {ROCK_SMALL, 26, 7, FIXED_RATIO(17, 10), DEGREES(9), 0},
    [VENT_WHIRL] = {ROCK_SMALL, 28, 4, FIXED_RATIO(9, 10), 0, DEGREES(27)},
    [VENT_STRING] = {ROCK_MEDIUM, 9, 24, FIXED_RATIO(18, 10), DEGREES(2), 0},
    [VENT_SPRAY] = {ROCK_SMALL, 32, 5, FIXED_RATIO(18, 10), DEGREES(22), 0},
    [VENT_SWARM] = {ROCK_SMALL, 18, 3, FIXED_RATIO(9, 10), 0, DEGREES(40)},
};

bool asteroids_vent_has_lane(Vent vent) {
    return vent != VENT_NONE && VENTS[vent].turn == 0;
}

void asteroids_pour(Asteroids *game, Warp *warp) {
    Vent vent = warp->vent;
    warp->ticks_left = VENTS[vent].gap_ticks;
    if (warp->poured > 0 && asteroids_work_left(game) >= MOST_WORK &&
        asteroids_rock_count(game) > 0)
        return;
    Angle heading = (Angle)(warp->heading + warp->poured * VENTS[vent].turn +
                            random_range(&game->rng, -VENTS[vent].scatter, VENTS[vent].scatter));
    Rock *rock =
        asteroids_launch_rock(game, (RockKind)warp->kind, VENTS[vent].size, warp->at, heading);
    rock->body.velocity = vec_polar(heading, asteroids_paced(game, VENTS[vent].speed));
    if (++warp->poured == VENTS[vent].count)
        warp->ticks_left = 0;
}
