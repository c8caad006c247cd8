/* The chasers on the wide maze, which the game steers or, in chase, the players. */
#include "engine/kit/seats.h"
#include "games/maze/night.h"

enum {
    HOME_TICKS = 170,
    FRIGHTENED_PERCENT = 55,
    PLAYED_PERCENT = 88,
    DASH_PERCENT = 150,
    CATCH_POINTS = 1000,
    ASSIST_POINTS = 300,
    ASSIST_REACH = FIXED(7),
    HOMING_SPEED = FIXED_ONE / 2,
    /* The last part of every so many ticks is spent making for a corner. */
    MOOD_TICKS = 15 * TICKS_PER_SECOND,
    SCATTER_TICKS = 3 * TICKS_PER_SECOND,
};

static Vec home_of(ChaserName name) {
    static const Cell HOMES[MAZE_CHASERS] = {{NIGHT_MIDDLE, NIGHT_DEN_ROW},
                                             {NIGHT_MIDDLE - 2, NIGHT_DEN_ROW},
                                             {NIGHT_MIDDLE + 2, NIGHT_DEN_ROW},
                                             {NIGHT_MIDDLE, 1}};
    return maze_centre(HOMES[name]);
}

Color night_chaser_ink(const Night *night, ChaserName name) {
    if (!night->chase)
        return maze_chaser_ink(name);
    return night->chasers[name].seat >= 0 ? seat_ink(night->chasers[name].seat) : RGB(0xb8bcd0);
}

void night_chaser_start(Night *night, ChaserName name, int32_t seat) {
    Direction heading = name % 2 ? DIR_LEFT : DIR_RIGHT;
    night->chasers[name] = (NightChaser){
        {home_of(name), heading, heading}, true, seat, .away_ticks = CHASER_RISING_TICKS};
}

void night_chaser_send_home(NightChaser *chaser) {
    chaser->away_ticks = int_max(chaser->away_ticks, HOME_TICKS);
    chaser->frightened = false;
}

void night_chasers_keep_home(Night *night) {
    for (NightChaser *chaser = night->chasers; chaser < night->chasers + MAZE_CHASERS; chaser++) {
        chaser->away_ticks = chaser->present * night->stage_ticks;
        chaser->frightened = false;
    }
}

static Cell target_of(const Night *night, ChaserName name) {
    static const Cell CORNERS[MAZE_CHASERS] = {
        {NIGHT_COLUMNS, 0}, {0, 0}, {NIGHT_COLUMNS, NIGHT_ROWS}, {0, NIGHT_ROWS}};
    Vec at = night->chasers[name].body.at;
    int32_t seat = night_nearest_fly(night, at);
    if (seat < 0 || night->round.ticks % MOOD_TICKS >= MOOD_TICKS - SCATTER_TICKS)
        return CORNERS[name];
    return chaser_aim(name, &night->flies[seat].body, maze_cell(at),
                      maze_cell(night->chasers[CHASER_BURR].body.at), CORNERS[name]);
}

static void pick_exit(Night *night, ChaserName name) {
    NightChaser *chaser = &night->chasers[name];
    Cell cell = maze_cell(chaser->body.at), target = target_of(night, name);
    Direction back = direction_reverse(chaser->body.heading);
    int32_t best_cost = INT32_MAX;
    chaser->body.wanted = back;
    for (Direction exit = DIR_UP; exit < DIR_COUNT; exit++) {
        if (exit == back || !lanes_can_go(night_map(night), cell, exit))
            continue;
        int32_t cost = chaser->frightened
                           ? random_range(&night->rng, 0, FIXED_ONE)
                           : cells_apart_squared(grid_step(NIGHT_GRID, cell, exit), target);
        if (cost < best_cost) {
            best_cost = cost;
            chaser->body.wanted = exit;
        }
    }
}

static void roam(Night *night, ChaserName name) {
    NightChaser *chaser = &night->chasers[name];
    int32_t percent = chaser->seat < 0 ? night_rules(night)->chaser_speed : PLAYED_PERCENT;
    if (chaser->dash_ticks > DASH_REST_TICKS - DASH_TICKS)
        percent = DASH_PERCENT;
    if (chaser->frightened)
        percent = percent * FRIGHTENED_PERCENT / 100;
    Cell was = maze_cell(chaser->body.at);
    Fixed distance = flier_fly(&chaser->body, night_map(night), night_speed(night) * percent / 100);
    if (chaser->seat < 0 && (distance == 0 || !cell_equal(was, maze_cell(chaser->body.at))))
        pick_exit(night, name);
}

static void reward(Night *night, ChaserName catcher, Vec at, Cues *cues) {
    for (ChaserName name = CHASER_BURR; name <= CHASER_TRINE; name++) {
        NightChaser *chaser = &night->chasers[name];
        if (!night_chaser_is_out(chaser))
            continue;
        if (chaser->seat >= 0 && night_near(chaser->body.at, at, ASSIST_REACH)) {
            int32_t points = name == catcher ? CATCH_POINTS : ASSIST_POINTS;
            night_earn(night, chaser->seat, points, cues);
            effects_award(&night->show.effects, night_on_field(chaser->body.at), points, FIXED(20),
                          seat_ink(chaser->seat));
        }
        night_chaser_send_home(chaser);
    }
}

static void meet(Night *night, ChaserName name, int32_t seat, Cues *cues) {
    NightChaser *chaser = &night->chasers[name];
    if (chaser->frightened) {
        int32_t points = night_feast_add(night, seat, chaser->body.at, cues);
        show_catch(&night->show, cues, night_on_field(chaser->body.at),
                   night->feast.untold ? 0 : points, night_chaser_ink(night, name),
                   night->feast.count - 1);
        night_chaser_send_home(chaser);
        hit_stop_start(&night->stop, 4);
    } else if (night_fly_hurt(night, seat, cues)) {
        if (night->chase)
            reward(night, name, night->flies[seat].body.at, cues);
        night_chaser_send_home(chaser);
    }
}

static void chaser_step(Night *night, ChaserName name, const Pad pads[SEATS], Cues *cues) {
    NightChaser *chaser = &night->chasers[name];
    chaser->dash_ticks -= chaser->dash_ticks > 0;
    if (chaser->away_ticks > 0) {
        Vec way = vec_sub(home_of(name), chaser->body.at);
        chaser->body.at = vec_within(way, HOMING_SPEED)
                              ? home_of(name)
                              : vec_add(chaser->body.at, vec_with_length(way, HOMING_SPEED));
        chaser->away_ticks--;
        return;
    }
    if (chaser->seat >= 0 && pads[chaser->seat].pressed & BUTTON_FIRE && chaser->dash_ticks == 0) {
        chaser->dash_ticks = DASH_REST_TICKS;
        cues_add_at(cues, &MAZE_SOUNDS.dash, night_on_field(chaser->body.at).x, 0);
    }
    roam(night, name);
    for (int32_t seat = 0; seat < night->seats && night_chaser_is_out(chaser); seat++)
        if (fly_is_flying(&night->flies[seat]) &&
            night_near(chaser->body.at, night->flies[seat].body.at, NIGHT_TOUCH))
            meet(night, name, seat, cues);
}

void night_chasers_step(Night *night, const Pad pads[SEATS], Cues *cues) {
    for (ChaserName name = CHASER_BURR; name <= CHASER_TRINE; name++)
        if (night->chasers[name].present)
            chaser_step(night, name, pads, cues);
}
