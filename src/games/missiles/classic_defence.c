/* The players' side in classic: bases, interceptors and blasts. */
#include "games/missiles/classic.h"

enum {
    CENTRE_BASE = SITES / 2,
    CENTRE_SPEED = FIXED(1312) / TICKS_PER_SECOND,
    SIDE_SPEED = FIXED(560) / TICKS_PER_SECOND,
    EMPTY_FLASH_TICKS = 20,
};
static const Fixed BLAST_RADIUS[DIFFICULTY_COUNT] = {FIXED(50), FIXED(40), FIXED(40)};

int32_t missiles_in_stock(const Missiles *game) {
    int32_t count = 0;
    for (int32_t base = 0; base < SITES; base += SITES_PER_BASE)
        count += game->sites[base].missiles;
    return count;
}

Flight missiles_interception(const Missiles *game, int32_t base, Vec mark) {
    return missiles_flight(site_place(game, base), mark,
                           base == CENTRE_BASE ? CENTRE_SPEED : SIDE_SPEED);
}

int32_t missiles_quickest_base(const Missiles *game, Vec mark) {
    int32_t quickest = -1, least_ticks = INT32_MAX;
    for (int32_t base = 0; base < SITES; base += SITES_PER_BASE) {
        Flight flight = missiles_interception(game, base, mark);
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
    Fixed x = site_place(game, base).x;
    if (site->missiles == 0 || game->interceptor_count == CLASSIC_INTERCEPTORS) {
        site->flash_ticks = site->flash_ticks ? site->flash_ticks : EMPTY_FLASH_TICKS;
        cues_add_at(cues, &MISSILES_SOUNDS.empty, x, 0);
        return;
    }
    game->launched++;
    Flight flight = missiles_interception(game, base, game->crosshairs[player].at);
    missiles_add_interceptor(game, base, (Interceptor){flight, player}, cues);
    if (--site->missiles == LOW_MISSILES)
        cues_add_at(cues, &MISSILES_SOUNDS.low, x, 0);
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

Blast missiles_classic_blast(const Missiles *game, Vec at, BlastKind kind) {
    return (Blast){at, kind, .widest = BLAST_RADIUS[game->difficulty], .ticks = BLAST_TICKS};
}

static void burst(Missiles *game, const Interceptor *shot, Cues *cues) {
    Blast blast = missiles_classic_blast(game, shot->flight.at, BLAST_FIRED);
    blast.seat = shot->player;
    missiles_ignite(game, blast);
    missiles_show_burst(game, blast.at, blast.widest, cues);
}

void missiles_step_defence(Missiles *game, Cues *cues) {
    missiles_step_blasts(game);
    missiles_step_interceptors(game, burst, cues);
}
