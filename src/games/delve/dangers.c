/* All that hurts besides a foe's body: bullets, marked hazards and the traps in the floor. */
#include "games/delve/delve.h"
#include "games/delve/sounds.h"

enum {
    FIRE_RADIUS = FIXED(17),
    FIRE_TICKS = 190,
    WAVE_TICKS = 125,
    WAVE_STEP_TICKS = 3,
    HAND_STEP_TICKS = 3,
    WAVE_HALF_WIDTH = FIXED(3),
    RAIL_WARNING_TICKS = 56,
    RAIL_TICKS = 18,
    TIDE_APART = TILE * 2 / 3,
    KEG_DAMAGE = 70,
    TRAP_UP_TICKS = 50,
    BELT_UNITS_PER_TICK = FIXED_RATIO(3, 2),
};

void delve_bullet_add(Delve *game, Vec at, Vec velocity, int32_t wait_ticks) {
    Fight *fight = &game->fight;
    Fixed scale = FIXED_RATIO(
        by_difficulty(game, 80, 100, 118) + 4 * game->journey.floor * !game->party, 100);
    if (fight->bullet_count < MOST_BULLETS)
        fight->bullets[fight->bullet_count++] =
            (Bullet){at, vec_scale(velocity, scale), wait_ticks};
}

void delve_fire_fan(Delve *game, const Foe *foe, Fan fan, int32_t beat, Angle aim, Cues *cues) {
    if (fan.count == 0)
        return;
    if (foe->champion)
        fan = (Fan){fan.count + 2, fan.apart ? DEGREES(16) : 0, fan.speed, fan.aimed, 0, fan.turn};
    for (int32_t i = 0; i < fan.count; i++) {
        Vec velocity = fan_velocity(fan, i, beat, aim);
        delve_bullet_add(game, vec_add(foe->at, vec_with_length(velocity, foe->radius * 3 / 4)),
                         velocity, 0);
    }
    cues_add_at(cues, &DELVE_SOUNDS.foe_fire, foe->at.x, 0);
}

int32_t delve_bullets_snuff(Delve *game, Vec at, Fixed reach) {
    Fight *fight = &game->fight;
    int32_t kept = 0, before = fight->bullet_count;
    for (int32_t i = 0; i < before; i++) {
        if (!is_near(fight->bullets[i].at, at, reach))
            fight->bullets[kept++] = fight->bullets[i];
        else
            effects_burst(&game->effects,
                          (Burst){fight->bullets[i].at, .speed = FIXED(1), .size = FIXED(3),
                                  .color = INK_WHITE, .count = !is_crowded(game),
                                  .kind = PARTICLE_EMBER, .ticks = 20});
    }
    fight->bullet_count = kept;
    return before - kept;
}

void delve_hazard_add(Delve *game, Hazard hazard) {
    for (Hazard *slot = game->fight.hazards; slot < game->fight.hazards + MOST_HAZARDS; slot++) {
        if (slot->kind == HAZARD_NONE) {
            *slot = hazard;
            return;
        }
    }
}

void delve_mark_blast(Delve *game, Vec at, Fixed radius, int32_t warning_ticks) {
    delve_hazard_add(game, (Hazard){HAZARD_BLAST, at, radius, warning_ticks, 1});
}

void delve_leave_fire(Delve *game, Vec at) {
    delve_hazard_add(game, (Hazard){HAZARD_FIRE, at, FIRE_RADIUS, WARNING_TICKS, FIRE_TICKS});
}

void delve_send_wave(Delve *game, Vec at, int32_t warning_ticks) {
    delve_hazard_add(game, (Hazard){HAZARD_WAVE, at, FIXED(20), warning_ticks, WAVE_TICKS});
}

void delve_send_rail(Delve *game, Vec through, bool upright) {
    delve_hazard_add(game, (Hazard){HAZARD_BEAM,
                                    upright ? vec(through.x, DECK_Y) : vec(DECK_X, through.y),
                                    upright ? DECK.h : DECK.w, RAIL_WARNING_TICKS, RAIL_TICKS,
                                    upright ? DEGREES(90) : 0});
}

void delve_send_tide(Delve *game, bool from_left, int32_t gap_row, int32_t gap_rows) {
    Fixed x = from_left ? DECK_X + FIXED(10) : DECK_X + DECK.w - FIXED(10);
    for (Fixed y = TIDE_APART / 2; y < DECK.h; y += TIDE_APART)
        if (y / TILE < gap_row || y / TILE >= gap_row + gap_rows)
            delve_bullet_add(game, vec(x, DECK_Y + y), vec(from_left ? FIXED(3) : -FIXED(3), 0),
                             WARNING_TICKS);
}

/* A hand ticks round and a ring spreads in steps, which costs a fraction of moving smoothly. */
Angle delve_beam_heading(const Hazard *beam, int32_t ticks_ahead) {
    int32_t live = int_max(beam->age + ticks_ahead - beam->warning_ticks, 0);
    return (Angle)(beam->heading + (live - live % HAND_STEP_TICKS) * beam->turn);
}

Fixed delve_wave_radius(const Hazard *wave, int32_t ticks_ahead) {
    int32_t live = int_max(wave->age + ticks_ahead - wave->warning_ticks, 0);
    return wave->size + (live - live % WAVE_STEP_TICKS) * WAVE_UNITS_PER_TICK;
}

bool delve_hazard_covers(const Hazard *hazard, Vec at, Fixed margin, int32_t ticks_ahead) {
    Vec gap = vec_sub(at, hazard->at);
    if (hazard->kind == HAZARD_BEAM) {
        gap = vec_rotate(gap, (Angle)-delve_beam_heading(hazard, ticks_ahead));
        return gap.x > 0 && gap.x < hazard->size + margin && int_abs(gap.y) < BEAM_RADIUS + margin;
    }
    if (hazard->kind != HAZARD_WAVE)
        return vec_within(gap, hazard->size + margin - HERO_SOFT_RADIUS);
    Fixed radius = delve_wave_radius(hazard, ticks_ahead), half = WAVE_HALF_WIDTH + margin;
    return vec_within(gap, radius + half) && !vec_within(gap, int_max(radius - half, 0));
}

void delve_hurt_within(Delve *game, Vec at, Fixed radius, Cues *cues) {
    for (int32_t seat = 0; seat < game->seats; seat++)
        if (is_near(game->heroes[seat].at, at, radius + HERO_SOFT_RADIUS))
            delve_hero_hurt(game, seat, cues);
}

static void blow_up(Delve *game, const Hazard *hazard, Cues *cues) {
    if (hazard->kind == HAZARD_KEG) {
        effects_explode(&game->effects, hazard->at, hazard->size / 3, RGB(0xff9a48));
        effects_burst(&game->effects,
                      (Burst){hazard->at, .speed = hazard->size / 18, .size = hazard->size * 2 / 3,
                              .color = color_light(RGB(0xff6a20)),
                              .count = is_crowded(game) ? 0 : 10, .kind = PARTICLE_SMOKE,
                              .ticks = 30});
    } else {
        effects_burst(&game->effects, (Burst){hazard->at, .speed = hazard->size / 10,
                                              .size = FIXED(4), .color = RGB(0xff9a48),
                                              .count = is_crowded(game) ? 4 : 8, .ticks = 16});
    }
    effects_flash(&game->effects, hazard->at, FIXED(is_crowded(game) ? 16 : 26), RGB(0xff9a48));
    if (tile_under(&game->fight.deck, hazard->at) == TILE_FLOOR)
        scars_add(&game->scars, (Scar){hazard->at,
                                       {FIXED(30), FIXED(22)},
                                       RGB(0x584c58),
                                       hazard->kind == HAZARD_KEG ? SCAR_SCORCH : SCAR_RUBBLE});
    cues_add_at(cues, &DELVE_SOUNDS.blast, hazard->at.x, hazard->kind == HAZARD_KEG ? 0 : 5);
    if (hazard->kind != HAZARD_KEG)
        return;
    int32_t damage = KEG_DAMAGE * DELVE_FLOORS[game->journey.floor].health_percent / 100;
    for (Foe *foe = game->fight.foes; foe < game->fight.foes + MOST_FOES; foe++)
        if (delve_foe_is_solid(game, foe) &&
            is_near(foe->at, hazard->at, hazard->size + foe->radius))
            delve_foe_hurt(game, foe,
                           (Blow){foe->seat, damage, angle_to(hazard->at, foe->at), FIXED(9)},
                           cues);
    Cell middle = cell_under(hazard->at);
    for (int32_t i = 0; i < 25; i++) {
        Cell cell = cell_at(middle.x + i % 5 - 2, middle.y + i / 5 - 2);
        if (is_near(cell_middle(cell), hazard->at, hazard->size))
            delve_break_tile(game, cell, cues);
    }
}

static void hazard_step(Delve *game, Hazard *slot, Cues *cues) {
    int32_t live = ++slot->age - slot->warning_ticks;
    const Hazard hazard = *slot;
    if (live < 0)
        return;
    if (live + 1 >= hazard.live_ticks)
        slot->kind = HAZARD_NONE;
    if (hazard.kind == HAZARD_BLAST || hazard.kind == HAZARD_KEG)
        blow_up(game, &hazard, cues);
    else if (live == 0 && hazard.kind != HAZARD_FIRE)
        cues_add_at(cues, hazard.kind == HAZARD_BEAM ? &DELVE_SOUNDS.beam : &DELVE_SOUNDS.gong,
                    hazard.at.x, 0);
    for (int32_t seat = 0; seat < game->seats; seat++)
        if (delve_hazard_covers(&hazard, game->heroes[seat].at, HERO_SOFT_RADIUS, 0))
            delve_hero_hurt(game, seat, cues);
}

static void bullets_step(Delve *game, Cues *cues) {
    Fight *fight = &game->fight;
    uint32_t hit = 0;
    int32_t kept = 0;
    for (int32_t i = 0; i < fight->bullet_count; i++) {
        Bullet bullet = fight->bullets[i];
        bool spent = false;
        if (bullet.wait_ticks > 0) {
            bullet.wait_ticks--;
        } else {
            bullet.at = vec_add(bullet.at, bullet.velocity);
            spent = tile_stops_shots(tile_under(&fight->deck, bullet.at));
            for (int32_t seat = 0; seat < game->seats && !spent; seat++) {
                const Hero *hero = &game->heroes[seat];
                spent = is_near(hero->at, bullet.at, HERO_SOFT_RADIUS + BULLET_RADIUS) &&
                        hero->health > 0 && hero->dash_ticks == 0 && hero->safe_ticks == 0;
                hit |= (uint32_t)spent << seat;
            }
        }
        if (!spent)
            fight->bullets[kept++] = bullet;
    }
    fight->bullet_count = kept;
    for (int32_t seat = 0; seat < game->seats; seat++)
        if (hit >> seat & 1)
            delve_hero_hurt(game, seat, cues);
}

TrapStage delve_traps(const Delve *game) {
    int32_t left = TRAP_CYCLE_TICKS - game->fight.ticks % TRAP_CYCLE_TICKS;
    if (!game->fight.raging || left > TRAP_UP_TICKS + ARRIVAL_TICKS)
        return TRAP_DOWN;
    return left > TRAP_UP_TICKS ? TRAP_STIRRING : TRAP_UP;
}

Vec delve_belt_drift(const Delve *game, Vec at) {
    Tile tile = tile_under(&game->fight.deck, at);
    int32_t way = (tile == TILE_BELT_RIGHT) - (tile == TILE_BELT_LEFT);
    return vec(game->fight.raging * way * BELT_UNITS_PER_TICK, 0);
}

void delve_dangers_step(Delve *game, Cues *cues) {
    Fight *fight = &game->fight;
    for (int32_t seat = 0; seat < game->seats && delve_traps(game) == TRAP_UP; seat++)
        if (tile_under(&fight->deck, game->heroes[seat].at) == TILE_TRAP)
            delve_hero_hurt(game, seat, cues);
    if (fight->frozen_ticks > 0)
        return;
    bullets_step(game, cues);
    for (Hazard *hazard = fight->hazards; hazard < fight->hazards + MOST_HAZARDS; hazard++)
        if (hazard->kind != HAZARD_NONE)
            hazard_step(game, hazard, cues);
}

void delve_dangers_clear(Delve *game) {
    delve_bullets_snuff(game, MIDDLE, WIDTH);
    for (int i = 0; i < MOST_HAZARDS; i++)
        game->fight.hazards[i].kind = HAZARD_NONE;
}
