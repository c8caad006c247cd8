/* The rules that both modes share: crosshairs, interceptors and blasts. */
#include "engine/maths/easing.h"
#include "games/missiles/missiles.h"

enum {
    SWELL_TICKS = 14,
    SHRINK_TICKS = 18,
    SMART_REACTION_TICKS = 22, /* A younger blast takes a smart bomb by surprise. */
    SMART_CLEARANCE = SMART_BOMB_RADIUS + FIXED(12),
};

void missiles_enter(Missiles *game, Phase phase, int32_t wait_ticks) {
    game->phase = phase;
    game->wait_ticks = wait_ticks;
    game->phase_ticks = 0;
}

int32_t missiles_city_count(const Missiles *game) {
    int32_t count = 0;
    for (int32_t site = 0; site < SITES; site++)
        count += !site_is_base(site) && game->sites[site].standing;
    return count;
}

int32_t missiles_threat_count(const Missiles *game) {
    int32_t count = 0;
    for (int i = 0; i < MAX_THREATS; i++)
        count += game->threats[i].kind != THREAT_NONE;
    return count;
}

static Fixed button_motion(const Missiles *game, int32_t *held_ticks, int32_t direction) {
    int32_t ticks = int_sign(*held_ticks) == direction ? int_abs(*held_ticks) : 0;
    *held_ticks = direction * int_min(ticks + 1, AIM_RAMP_TICKS);
    return direction * aim_speed(game, ticks);
}

void missiles_aim(Missiles *game, int32_t seat, const Pad *pad) {
    Crosshair *crosshair = &game->crosshairs[seat];
    Vec motion = vec(
        button_motion(game, &crosshair->held_ticks[0],
                      pad_direction(pad, BUTTON_LEFT, BUTTON_RIGHT)),
        button_motion(game, &crosshair->held_ticks[1], pad_direction(pad, BUTTON_UP, BUTTON_DOWN)));
    if (pad->axis.x || pad->axis.y) /* Squared, for fine aim near the middle of the stick. */
        motion = vec_scale(pad->axis, fixed_mul(int_min(vec_length(pad->axis), FIXED_ONE),
                                                aim_speed(game, AIM_RAMP_TICKS)));
    Vec at = pad->pointing ? pad->pointer : vec_add(crosshair->at, motion);
    crosshair->at = vec(int_clamp(at.x, 0, game->field.x), int_clamp(at.y, 0, MUZZLE_Y));
}

void missiles_add_interceptor(Missiles *game, int32_t base, Interceptor shot, Cues *cues) {
    if (game->interceptor_count == MAX_INTERCEPTORS)
        return;
    game->interceptors[game->interceptor_count++] = shot;
    missiles_show_launch(game, base, &shot, cues);
}

void missiles_step_interceptors(Missiles *game, Bursting *burst, Cues *cues) {
    int32_t flying = 0;
    for (int i = 0; i < game->interceptor_count; i++) {
        Interceptor *shot = &game->interceptors[i];
        if (missiles_fly(&shot->flight))
            burst(game, shot, cues);
        else
            game->interceptors[flying++] = *shot;
    }
    game->interceptor_count = flying;
}

Fixed missiles_blast_radius(const Missiles *game, const Blast *blast, int32_t age) {
    if (age <= 0 || age >= blast->ticks)
        return 0;
    if (game->mode == MODE_CLASSIC)
        return fixed_mul(blast->widest, fixed_sin((Angle)(DEGREES(180) * age / blast->ticks)));
    if (age < SWELL_TICKS)
        return fixed_mul(blast->widest, ease_out(FIXED_RATIO(age, SWELL_TICKS)));
    if (age > blast->ticks - SHRINK_TICKS)
        return fixed_mul(blast->widest, ease_out(FIXED_RATIO(blast->ticks - age, SHRINK_TICKS)));
    return blast->widest;
}

void missiles_ignite(Missiles *game, Blast blast) {
    blast.number = ++game->blasts_made;
    if (game->blast_count < MAX_BLASTS)
        game->blasts[game->blast_count++] = blast;
}

void missiles_step_blasts(Missiles *game) {
    int32_t burning = 0;
    for (Blast *blast = game->blasts; blast < game->blasts + game->blast_count; blast++) {
        blast->radius = missiles_blast_radius(game, blast, ++blast->age);
        if (blast->age < blast->ticks)
            game->blasts[burning++] = *blast;
    }
    game->blast_count = burning;
}

/* Finds the way out of the nearest blast that a smart bomb is about to enter. */
static bool sense_blast(const Missiles *game, const Flight *flight, Vec *away) {
    bool found = false;
    for (const Blast *blast = game->blasts; blast < game->blasts + game->blast_count; blast++) {
        Vec gap = vec_sub(flight->at, blast->at);
        Fixed widest = missiles_blast_radius(game, blast, int_max(blast->age, blast->ticks / 2));
        if (blast->kind != BLAST_IMPACT && blast->age >= SMART_REACTION_TICKS &&
            vec_within(gap, widest + SMART_CLEARANCE) &&
            vec_dot(gap, vec_sub(flight->to, flight->at)) < 0 &&
            (!found || vec_dot(gap, gap) < vec_dot(*away, *away))) {
            *away = gap;
            found = true;
        }
    }
    return found;
}

/* It takes the side that leads to its target. */
bool missiles_dodge(const Missiles *game, Flight *flight) {
    Vec away = {0};
    if (!sense_blast(game, flight, &away))
        return false;
    Vec round = vec(-away.y, away.x);
    if (vec_dot(round, vec_sub(flight->to, flight->at)) < 0)
        round = vec(away.y, -away.x);
    Vec way = vec_add(round, vec_scale(away, FIXED_ONE / 8));
    Vec at = vec_add(flight->at, vec_with_length(way, flight->speed));
    at = vec(int_clamp(at.x, 0, game->field.x), int_min(at.y, flight->to.y));
    *flight = missiles_flight(at, flight->to, flight->speed);
    return true;
}
