#include "engine/kit/sky.h"
#include "games/missiles/missiles.h"

enum { STROKE = FIXED(2), TRAIL_PIECE = FIXED(56), STARS = 40 };

static Color enemy_ink(const Missiles *game) {
    static const Color INKS[] = {INK_RED, INK_PINK, INK_VIOLET};
    return INKS[(game->wave - 1) / 2 % COUNT_OF(INKS)];
}

/* Only the last piece changes from frame to frame. Pieces brighten along the way. */
static void draw_track(Scene *scene, const Flight *flight, Color ink) {
    Vec start = flight->from;
    for (Fixed covered = 0; covered < flight->covered; covered += TRAIL_PIECE) {
        Vec end = missiles_flight_place(flight, int_min(covered + TRAIL_PIECE, flight->covered));
        Fixed dimming = int_max(FIXED_RATIO(2, 5) - covered / 1000, 0);
        scene_line(scene, start, end, FIXED_RATIO(3, 2), color_dim(ink, dimming));
        start = end;
    }
    scene_rect(scene, box_around(flight->at, FIXED(4), FIXED(4)), INK_WHITE);
}

static void draw_diamond(Scene *scene, Vec at, Fixed radius, Color ink) {
    Vec points[] = {
        {at.x, at.y - radius}, {at.x + radius, at.y}, {at.x, at.y + radius}, {at.x - radius, at.y}};
    scene_outline(scene, points, COUNT_OF(points), STROKE, ink);
}

static void draw_threats(const Missiles *game, Scene *scene) {
    for (const Threat *threat = game->threats; threat < game->threats + MAX_THREATS; threat++) {
        if (threat->kind == THREAT_WARHEAD) {
            draw_track(scene, &threat->flight, enemy_ink(game));
        } else if (threat->kind == THREAT_SMART_BOMB) {
            trail_draw(&threat->trail, scene, FIXED(5), INK_ORANGE);
            draw_diamond(scene, threat->flight.at, SMART_BOMB_RADIUS + FIXED(1), INK_ORANGE);
            scene_disc(scene, threat->flight.at, STROKE, INK_WHITE);
        }
    }
}

static void draw_flier(const Flier *flier, Scene *scene, Color ink) {
    static const int8_t BOMBER[][2] = {{19, 1},   {10, -3}, {3, -3}, {-7, -11}, {-5, -3}, {-12, -3},
                                       {-18, -8}, {-16, 3}, {-4, 3}, {-8, 11},  {4, 3}};
    Vec at = flier->at;
    if (flier->kind == FLIER_BOMBER) {
        Vec points[COUNT_OF(BOMBER)];
        for (int i = 0; i < COUNT_OF(BOMBER); i++)
            points[i] = vec(at.x + FIXED(BOMBER[i][0]) * int_sign(flier->speed),
                            at.y + FIXED(BOMBER[i][1]));
        scene_outline(scene, points, COUNT_OF(points), STROKE, ink);
    } else if (flier->kind == FLIER_SATELLITE) {
        for (int side = -1; side <= 1; side += 2)
            scene_frame(scene, box_around(vec(at.x + side * FIXED(13), at.y), FIXED(10), FIXED(18)),
                        0, STROKE, ink);
        scene_ring(scene, at, FIXED(7), STROKE, INK_WHITE);
    }
}

static void draw_blasts(const Missiles *game, Scene *scene) {
    static const Color INKS[] = {[BLAST_PLAYER_1] = INK_CYAN,
                                 [BLAST_PLAYER_2] = INK_GREEN,
                                 [BLAST_CHAINED] = INK_YELLOW,
                                 [BLAST_IMPACT] = INK_RED};
    for (const Blast *blast = game->blasts; blast < game->blasts + game->blast_count; blast++) {
        /* Whole units: near its widest, a ring then stays still for many frames. */
        Fixed radius = FIXED(fixed_round(missiles_blast_radius(game, blast->age)));
        if (radius == 0)
            continue;
        if (!scene_reduced_effects(scene))
            scene_disc(scene, blast->at, radius, color_clear(INKS[blast->kind], FIXED_RATIO(5, 6)));
        scene_ring(scene, blast->at, radius, FIXED_RATIO(5, 2), INKS[blast->kind]);
    }
}

static void draw_interceptor(const Interceptor *interceptor, Scene *scene) {
    Color ink = defender_ink(interceptor->player);
    Vec mark = interceptor->flight.to;
    draw_track(scene, &interceptor->flight, ink);
    for (Fixed arm = -FIXED(4); arm <= FIXED(4); arm += FIXED(8))
        scene_line(scene, vec(mark.x - FIXED(4), mark.y - arm),
                   vec(mark.x + FIXED(4), mark.y + arm), STROKE, ink);
}

static void draw_crosshair(Vec at, int32_t player, Scene *scene) {
    Color ink = color_bright(defender_ink(player), FIXED_ONE / 2);
    scene_rect(scene, box_around(at, STROKE, STROKE), INK_WHITE);
    if (player == 1) {
        scene_frame(scene, box_around(at, FIXED(20), FIXED(20)), FIXED(3), STROKE, ink);
        return;
    }
    for (Fixed reach = -FIXED(9); reach <= FIXED(9); reach += FIXED(18)) {
        scene_rect(scene, box_around(vec(at.x + reach, at.y), FIXED(9), STROKE), ink);
        scene_rect(scene, box_around(vec(at.x, at.y + reach), STROKE, FIXED(9)), ink);
    }
}

static void draw_tally(const Missiles *game, Scene *scene) {
    const Tally *tally = &game->tally;
    const TextStyle figures = {FIXED(18), INK_WHITE, ALIGN_RIGHT, true, FIXED(1)};
    const Fixed left = FIXED(290), missiles_y = FIXED(280), cities_y = FIXED(335);
    int32_t multiplier = missiles_multiplier(game);
    banner_draw(scene, vec(FIELD_WIDTH / 2, FIXED(210)), FIELD_WIDTH, INK_YELLOW, "BONUS", NULL);
    scene_textf(scene, vec(left - FIXED(24), missiles_y), figures, "%d",
                tally->missiles * MISSILE_POINTS * multiplier);
    for (int i = 0; i < tally->missiles; i++)
        missiles_draw_missile(scene, vec(left + FIXED(3 + 11 * i), missiles_y + FIXED(5)),
                              INK_WHITE);
    scene_textf(scene, vec(left - FIXED(24), cities_y), figures, "%d",
                tally->cities * CITY_POINTS * multiplier);
    for (int i = 0; i < tally->cities; i++)
        missiles_draw_city(scene, vec(left + FIXED(25 + 56 * i), cities_y + FIXED(10)), i,
                           INK_CYAN);
    if (tally->rebuilt > 0)
        scene_text(scene, vec(FIELD_WIDTH / 2, FIXED(395)),
                   (TextStyle){FIXED(15), INK_GREEN, ALIGN_CENTRE, true, FIXED(2)},
                   tally->rebuilt == 1 ? "CITY REBUILT" : "CITIES REBUILT");
}

static void draw_notices(const Missiles *game, Scene *scene) {
    Vec at = vec(FIELD_WIDTH / 2, FIELD_HEIGHT / 3);
    char wave[24], points[24];
    if (game->phase == PHASE_READY)
        banner_draw(scene, at, FIELD_WIDTH, enemy_ink(game),
                    text_format(wave, sizeof wave, "WAVE %d", game->wave),
                    text_format(points, sizeof points, "Points " GLYPH_TIMES "%d",
                                missiles_multiplier(game)));
    else if (game->phase == PHASE_DEFEAT)
        banner_draw(scene, at, FIELD_WIDTH, INK_RED, "ALL CITIES LOST", NULL);
    else if (game->phase != PHASE_ATTACK)
        draw_tally(game, scene);
    if (game->spare_notice_ticks > 0)
        scene_text(scene, vec(FIELD_WIDTH / 4 + FIXED(28), GROUND_Y + FIXED(18)),
                   (TextStyle){FIXED(13), INK_GREEN, ALIGN_CENTRE, true, FIXED(2)}, "SPARE CITY");
}

static void draw_sky(Scene *scene) {
    const Vec moon = {FIXED(668), FIXED(96)};
    sky_draw(scene, box(0, 0, FIELD_WIDTH, FIXED(540)), STARS);
    scene_disc(scene, moon, FIXED(30), INK_LINE);
    scene_disc(scene, vec(moon.x - FIXED(11), moon.y - FIXED(6)), FIXED(27), INK_BACKGROUND);
}

void missiles_draw(const void *state, Scene *scene) {
    const Missiles *game = state;
    draw_sky(scene);
    missiles_draw_ground(game, scene);
    scene_frame(scene, box(0, 0, FIELD_WIDTH, FIELD_HEIGHT), 0, FIXED(1), INK_LINE);
    draw_threats(game, scene);
    draw_flier(&game->flier, scene, enemy_ink(game));
    for (int i = 0; i < game->interceptor_count; i++)
        draw_interceptor(&game->interceptors[i], scene);
    draw_blasts(game, scene);
    draw_notices(game, scene);
    for (int player = 0; player < game->players; player++)
        draw_crosshair(game->crosshairs[player].at, player, scene);
    effects_draw(&game->effects, scene);
}
