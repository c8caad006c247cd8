/* The fireflies on the wide maze: what they eat, their flash, and being caught. */
#include "games/maze/night.h"

enum {
    POLLEN_POINTS = 10,
    POLLEN_STREAK = 100, /* Pollen for each rise in its worth. */
    MOST_POLLEN_POINTS = 50,
    FLOWER_POINTS = 100,
    GEM_POINTS = 1000,
    GEM_RISE_POINTS = 100,
    CATCH_POINTS = 100,
    MOST_CATCH_POINTS = 3000,

    POLLEN_PACE = 4,
    GEM_PACE = 80,
    CATCH_PACE = 8,
    FLASH_PACE = -3 * PACE_STEPS,
    DEATH_PACE = -8 * PACE_STEPS,

    OUT_TICKS = 70,
    SHIELD_TICKS = 130,
    FLASH_SHIELD_TICKS = 45,
    DAZZLE_TICKS = 90,
    WEB_TICKS = 30,
    CHASE_FRIGHT_TICKS = 240,
    CLOSE_CALL_REST_TICKS = 100,
    LEAST_FEAST = 8,
    GEM_REACH = FIXED_RATIO(8, 5), /* Passing either crossing beside it is enough. */
    WAKE_REACH = FIXED_RATIO(9, 5),
    CLOSE_CALL_REACH = FIXED_RATIO(13, 5),
    FLASH_REACH = FIXED(11),
};

void night_fly_start(Night *night, int32_t seat) {
    NightFly *fly = &night->flies[seat];
    int32_t slot = night->chase ? 0 : seat;
    Direction heading = slot % 2 ? DIR_RIGHT : DIR_LEFT;
    int32_t x = NIGHT_MIDDLE + (night->seats > 1 && !night->chase ? 2 * direction_dx(heading) : 0);
    fly->body = (Flier){maze_centre(cell_at(x, slot < 2 ? NIGHT_START_ROW : NIGHT_ROWS - 2)),
                        heading, heading};
    fly->present = true;
    fly->shield_ticks = SHIELD_TICKS;
    fly->web_ticks = 0;
    train_start(&fly->train, fly->body.at);
}

int32_t night_nearest_fly(const Night *night, Vec at) {
    int32_t nearest = -1, least = INT32_MAX;
    for (int32_t seat = 0; seat < night->seats; seat++) {
        int32_t apart = cells_apart_squared(maze_cell(at), maze_cell(night->flies[seat].body.at));
        if (fly_is_flying(&night->flies[seat]) && apart < least) {
            least = apart;
            nearest = seat;
        }
    }
    return nearest;
}

bool night_fly_hurt(Night *night, int32_t seat, Cues *cues) {
    NightFly *fly = &night->flies[seat];
    Vec at = night_on_field(fly->body.at);
    if (!fly_is_flying(fly) || fly->shield_ticks > 0 || night->lives == 0)
        return false;
    fly->out_ticks = OUT_TICKS;
    night->lives -= night_is_team(night);
    night->deaths++;
    if (night_is_team(night) && night_nearest_fly(night, fly->body.at) < 0)
        night_chasers_keep_home(night);
    night->streak = night->slow_ticks = 0;
    night_change_pace(night, DEATH_PACE);
    show_death(&night->show, at, night_ink(night, seat));
    for (const Moth *moth = fly->train.moths; moth < fly->train.moths + fly->train.count; moth++)
        show_puff(&night->show, night_on_field(moth->at), MOTH_INK, 2);
    fly->train.count = 0;
    hit_stop_start(&night->stop, 5);
    cues_add_at(cues, &MAZE_SOUNDS.death, at.x, 0);
    return true;
}

int32_t night_feast_add(Night *night, int32_t seat, Vec at, Cues *cues) {
    Feast *feast = &night->feast;
    int32_t points = int_min(CATCH_POINTS * ++feast->count, MOST_CATCH_POINTS);
    if (night->chase) /* One good train must not settle the match. */
        points = int_min(points, 3 * CATCH_POINTS);
    feast->points += points;
    feast->at = at;
    night_earn(night, seat, points, cues);
    night_change_pace(night, CATCH_PACE);
    return points;
}

void night_feast_step(Night *night, Cues *cues) {
    Feast *feast = &night->feast;
    if (feast->ticks == 0)
        return;
    if (feast->untold && !night_has_scared_moths(night)) {
        feast->untold = false;
        if (feast->moths >= LEAST_FEAST) {
            show_feast(&night->show, cues, night_on_field(feast->at), feast->moths, feast->points,
                       vec_sub(night_tally_place(), vec(0, FIXED(56))));
            feast->points = 0;
            hit_stop_start(&night->stop, 5);
        }
    }
    cues_add(cues, &MAZE_SOUNDS.bold);
    if (feast->ticks == FRIGHT_WARNING_TICKS)
        cues_add(cues, &MAZE_SOUNDS.fading);
    if (--feast->ticks > 0)
        return;
    *feast = (Feast){0};
    for (int32_t i = 0; i < MAZE_CHASERS; i++)
        night->chasers[i].frightened = false;
    for (int32_t seat = 0; seat < night->seats; seat++)
        night->flies[seat].train.scared = false;
}

static void flower_take(Night *night, int32_t seat, Cues *cues) {
    Feast *feast = &night->feast;
    feast->ticks = feast->whole_ticks =
        night->chase ? CHASE_FRIGHT_TICKS : night_rules(night)->fright_ticks;
    for (NightChaser *chaser = night->chasers; chaser < night->chasers + MAZE_CHASERS; chaser++)
        chaser->frightened = night_chaser_is_out(chaser);
    for (NightFly *fly = night->flies; fly < night->flies + night->seats; fly++)
        fly->train.scared = fly->train.count > 0;
    night_queen_daze(night);
    if (night->longest_feast == 0 && night->flies[seat].train.scared)
        show_word(&night->show, night_on_field(night->flies[seat].body.at), "TURN AND EAT!",
                  INK_WHITE);
    night_earn(night, seat, FLOWER_POINTS, cues);
    show_flower(&night->show, cues, night_on_field(night->flies[seat].body.at));
    hit_stop_start(&night->stop, 4);
}

static void pollen_take(Night *night, int32_t seat, Cell cell, Cues *cues) {
    int32_t side = cell.x > NIGHT_MIDDLE;
    int32_t points = POLLEN_POINTS * (1 + night->streak / POLLEN_STREAK);
    night_earn(night, seat, int_min(points, MOST_POLLEN_POINTS), cues);
    night_change_pace(night, POLLEN_PACE);
    show_pollen(cues, night_on_field(maze_centre(cell)), night->streak++);
    if (--night->halves[side].pollen == 0) {
        Vec gem = night_on_field(night_gem_place(side));
        effects_sparkle(&night->show.effects, gem, FIXED(26), maze_gem_ink(night->gems));
        cues_add_at(cues, &MAZE_SOUNDS.gem_out, gem.x, 0);
    }
}

static void tile_take(Night *night, int32_t seat, Cues *cues) {
    NightFly *fly = &night->flies[seat];
    Cell cell = maze_cell(fly->body.at);
    MazeTile tile = night->tiles[grid_index(NIGHT_GRID, cell)];
    if (tile < MAZE_WEB)
        return;
    night->tiles[grid_index(NIGHT_GRID, cell)] = MAZE_FLOOR;
    if (tile == MAZE_DOT) {
        pollen_take(night, seat, cell, cues);
    } else if (tile == MAZE_POWER_DOT) {
        flower_take(night, seat, cues);
    } else {
        fly->web_ticks = night->feast.ticks > 0 ? 0 : WEB_TICKS;
        show_puff(&night->show, night_on_field(fly->body.at), INK_WHITE, 8);
        cues_add_at(cues, &MAZE_SOUNDS.web, night_on_field(fly->body.at).x, 0);
    }
}

static void half_visit(Night *night, int32_t seat, int32_t side, Cues *cues) {
    Half *half = &night->halves[side];
    Vec at = night->flies[seat].body.at;
    for (int i = 0; i < HALF_MAX_SLEEPERS; i++) {
        Sleeper *sleeper = &half->sleepers[i];
        if (sleeper->kind && night_near(at, sleeper->at, WAKE_REACH) &&
            night_train_join(night, seat, *sleeper)) {
            sleeper->kind = SLEEPER_NONE;
            cues_add_at(cues, &MAZE_SOUNDS.wake, night_on_field(at).x, 0);
        }
    }
    if (half->pollen > 0 || !night_near(at, night_gem_place(side), GEM_REACH))
        return;
    int32_t points = night->chase ? GEM_POINTS / 2 : GEM_POINTS + GEM_RISE_POINTS * night->gems;
    show_gem(&night->show, cues, night_on_field(night_gem_place(side)), points, night->gems++);
    night_earn(night, seat, points, cues);
    night_change_pace(night, GEM_PACE);
    night_regrow_half(night, side);
}

static void flash(Night *night, int32_t seat, Cues *cues) {
    NightFly *fly = &night->flies[seat];
    fly->flashes--;
    fly->shield_ticks = FLASH_SHIELD_TICKS;
    fly->train.dazzled_ticks = DAZZLE_TICKS;
    fly->web_ticks = night->slow_ticks = 0;
    for (NightChaser *chaser = night->chasers; chaser < night->chasers + MAZE_CHASERS; chaser++)
        if (night_chaser_is_out(chaser) && night_near(chaser->body.at, fly->body.at, FLASH_REACH))
            night_chaser_send_home(chaser);
    night_change_pace(night, FLASH_PACE);
    show_flash(&night->show, cues, night_on_field(fly->body.at), night_ink(night, seat));
    hit_stop_start(&night->stop, 3);
}

static bool is_ahead(const Flier *flier, Vec at) {
    Vec gap = lanes_gap(NIGHT_GRID, flier->at, at);
    Fixed ahead = gap.x * direction_dx(flier->heading) + gap.y * direction_dy(flier->heading);
    Fixed aside = direction_dx(flier->heading) ? gap.y : gap.x;
    return ahead > 0 && int_abs(aside) < FIXED_RATIO(3, 2) && vec_within(gap, CLOSE_CALL_REACH);
}

static bool faces_danger(const Night *night, const NightFly *fly) {
    for (const NightChaser *one = night->chasers; one < night->chasers + MAZE_CHASERS; one++)
        if (night_chaser_is_out(one) && !one->frightened && is_ahead(&fly->body, one->body.at))
            return true;
    for (int32_t i = 0; i < fly->train.count && train_stings(&fly->train); i++)
        if (!fly->train.moths[i].waking_ticks && is_ahead(&fly->body, fly->train.moths[i].at))
            return true;
    return false;
}

/* Time slows as a lone player is about to be caught. With company it would jolt the others. */
static void close_call_step(Night *night, const NightFly *fly, Cues *cues) {
    if (night->seats > 1 || night->slow_rest_ticks > 0 || fly->shield_ticks > 0 ||
        !faces_danger(night, fly))
        return;
    night->slow_ticks = night_rules(night)->slow_ticks;
    night->slow_rest_ticks = night->slow_ticks + CLOSE_CALL_REST_TICKS;
    cues_add(cues, &MAZE_SOUNDS.close_call);
}

void night_fly_step(Night *night, int32_t seat, const Pad *pad, Cues *cues) {
    NightFly *fly = &night->flies[seat];
    if (fly->out_ticks > 0 && --fly->out_ticks == 0) {
        night_fly_start(night, seat);
        effects_sparkle(&night->show.effects, night_on_field(fly->body.at), FIXED(34),
                        night_ink(night, seat));
    }
    if (!fly_is_flying(fly))
        return;
    fly->shield_ticks -= fly->shield_ticks > 0;
    fly->web_ticks -= fly->web_ticks > 0;
    if (pad->pressed & BUTTON_FIRE && fly->flashes > 0 && fly->train.dazzled_ticks == 0)
        flash(night, seat, cues);
    Direction was = fly->body.heading;
    Fixed speed = fly->web_ticks > 0 ? night_speed(night) / 2 : night_speed(night);
    Fixed distance = flier_fly(&fly->body, night_map(night), speed);
    train_mark(&fly->train, fly->body.at, distance);
    if (fly->body.heading != was)
        show_corner(&night->show, night_on_field(fly->body.at), was, night_ink(night, seat));
    tile_take(night, seat, cues);
    for (int32_t side = 0; side < 2; side++)
        half_visit(night, seat, side, cues);
    close_call_step(night, fly, cues);
}
