/* The players' side: crosshairs, bases, interceptors and blasts. */
#include "games/missiles/missiles.h"

enum {
    CENTRE_BASE = SITES / 2,
    CENTRE_SPEED = FIXED(1312) / TICKS_PER_SECOND,
    SIDE_SPEED = FIXED(560) / TICKS_PER_SECOND,
    EMPTY_FLASH_TICKS = 20,
};
static const Fixed BLAST_RADIUS[DIFFICULTY_COUNT] = {FIXED(50), FIXED(40), FIXED(40)};

static Fixed button_motion(int32_t *held_ticks, int32_t direction) {
    int32_t ticks = int_sign(*held_ticks) == direction ? int_abs(*held_ticks) : 0;
    *held_ticks = direction * int_min(ticks + 1, AIM_RAMP_TICKS);
    return direction * aim_speed(ticks);
}

void missiles_aim(Crosshair *crosshair, const Pad *pad) {
    Vec motion =
        vec(button_motion(&crosshair->held_ticks[0], pad_direction(pad, BUTTON_LEFT, BUTTON_RIGHT)),
            button_motion(&crosshair->held_ticks[1], pad_direction(pad, BUTTON_UP, BUTTON_DOWN)));
    if (pad->axis.x || pad->axis.y) /* Squared, for fine aim near the middle of the stick. */
        motion =
            vec_scale(pad->axis, fixed_mul(int_min(vec_length(pad->axis), FIXED_ONE), AIM_FASTEST));
    Vec at = pad->pointing ? pad->pointer : vec_add(crosshair->at, motion);
    crosshair->at = vec(int_clamp(at.x, 0, FIELD_WIDTH), int_clamp(at.y, 0, MUZZLE_Y));
}

int32_t missiles_in_stock(const Missiles *game) {
    int32_t count = 0;
    for (int32_t base = 0; base < SITES; base += SITES_PER_BASE)
        count += game->sites[base].missiles;
    return count;
}

Flight missiles_interception(int32_t base, Vec mark) {
    return missiles_flight(site_place(base), mark, base == CENTRE_BASE ? CENTRE_SPEED : SIDE_SPEED);
}

int32_t missiles_quickest_base(const Missiles *game, Vec mark) {
    int32_t quickest = -1, least_ticks = INT32_MAX;
    for (int32_t base = 0; base < SITES; base += SITES_PER_BASE) {
        Flight flight = missiles_interception(base, mark);
        int32_t ticks = missiles_flight_ticks_left(&flight);
        if (game->sites[base].missiles > 0 && ticks < least_ticks) {
            quickest = base;
            least_ticks = ticks;
        }
    }
    return quickest;
}

Buttons missiles_base_button(const Missiles *game, int32_t base) {
    static const Buttons BUTTONS[] = {BUTTON_ALT, BUTTON_FIRE, BUTTON_EXTRA};
    return game->launching == LAUNCH_BY_BUTTON ? BUTTONS[base / SITES_PER_BASE] : BUTTON_FIRE;
}

static void launch_from(Missiles *game, int32_t base, int32_t player, Cues *cues) {
    Site *site = &game->sites[base];
    Fixed x = site_place(base).x;
    if (site->missiles == 0 || game->interceptor_count == MAX_INTERCEPTORS) {
        site->flash_ticks = site->flash_ticks ? site->flash_ticks : EMPTY_FLASH_TICKS;
        cues_add_at(cues, &STOCK.thud, x, 0);
        return;
    }
    game->interceptors[game->interceptor_count++] =
        (Interceptor){missiles_interception(base, game->crosshairs[player].at), player};
    game->launched++;
    cues_add_at(cues, &STOCK.launch, x, base == CENTRE_BASE ? 3 : 0);
    if (--site->missiles == LOW_MISSILES)
        cues_add_at(cues, &STOCK.warning, x, 0);
}

void missiles_launch(Missiles *game, int32_t player, const Pad *pad, Cues *cues) {
    if (game->launching == LAUNCH_BY_BUTTON) {
        for (int32_t base = 0; base < SITES; base += SITES_PER_BASE)
            if (pad->pressed & missiles_base_button(game, base))
                launch_from(game, base, player, cues);
    } else if (pad->pressed & BUTTON_FIRE) {
        int32_t base = missiles_quickest_base(game, game->crosshairs[player].at);
        launch_from(game, base < 0 ? CENTRE_BASE : base, player, cues);
    }
}

Fixed missiles_blast_radius(const Missiles *game, int32_t age) {
    if (age <= 0 || age >= BLAST_TICKS)
        return 0;
    return fixed_mul(BLAST_RADIUS[game->difficulty],
                     fixed_sin((Angle)(DEGREES(180) * age / BLAST_TICKS)));
}

void missiles_add_blast(Missiles *game, Vec at, BlastKind kind) {
    if (game->blast_count < MAX_BLASTS)
        game->blasts[game->blast_count++] = (Blast){.at = at, .kind = kind};
}

void missiles_step_defence(Missiles *game, Cues *cues) {
    int32_t burning = 0, flying = 0;
    for (int i = 0; i < game->blast_count; i++)
        if (++game->blasts[i].age < BLAST_TICKS)
            game->blasts[burning++] = game->blasts[i];
    game->blast_count = burning;
    for (int i = 0; i < game->interceptor_count; i++) {
        Interceptor *interceptor = &game->interceptors[i];
        if (missiles_fly(&interceptor->flight)) {
            missiles_add_blast(game, interceptor->flight.at, (BlastKind)interceptor->player);
            cues_add_at(cues, &STOCK.explosion, interceptor->flight.at.x, -3);
        } else {
            game->interceptors[flying++] = *interceptor;
        }
    }
    game->interceptor_count = flying;
}
