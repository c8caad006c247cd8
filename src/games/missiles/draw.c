/* The picture, from back to front: the coast, the cities, fire, the enemy, notices and sights. */
#include "games/missiles/draw.h"
#include "engine/kit/boss_draw.h"
#include "engine/kit/lettering.h"
#include "games/missiles/classic.h"
#include "games/missiles/stand.h"

#define NOTICE_COLOR RGB(0xffc070)

static void draw_tally(const Missiles *game, Scene *scene) {
    const Tally *tally = &game->tally;
    const TextStyle figures = {FIXED(18), INK_WHITE, ALIGN_RIGHT, true, FIXED(1)};
    const Fixed left = FIXED(270), missiles_y = FIXED(270), cities_y = FIXED(330);
    int32_t multiplier = missiles_multiplier(game);
    panel_draw(scene, box(FIXED(150), FIXED(175), FIXED(500), FIXED(225)), FIXED(14), NOTICE_COLOR);
    lettering_title(scene, vec(CLASSIC_WIDTH / 2, FIXED(215)),
                    (TextStyle){FIXED(26), NOTICE_COLOR, ALIGN_CENTRE}, "BONUS");
    scene_textf(scene, vec(left - FIXED(24), missiles_y), figures, "%d",
                tally->missiles * MISSILE_POINTS * multiplier);
    for (int i = 0; i < tally->missiles; i++)
        missiles_draw_missile(scene, vec(left + FIXED(3 + 12 * i), missiles_y + FIXED(5)),
                              INK_WHITE);
    scene_textf(scene, vec(left - FIXED(24), cities_y), figures, "%d",
                tally->cities * CITY_POINTS * multiplier);
    for (int i = 0; i < tally->cities; i++)
        missiles_draw_city(scene, vec(left + FIXED(26 + 60 * i), cities_y + FIXED(16)), FIXED(60),
                           i, UNTINTED);
    if (tally->rebuilt > 0)
        scene_text(scene, vec(CLASSIC_WIDTH / 2, FIXED(375)),
                   (TextStyle){FIXED(15), INK_GREEN, ALIGN_CENTRE, true, FIXED(2)},
                   tally->rebuilt == 1 ? "CITY REBUILT" : "CITIES REBUILT");
}

static void draw_classic_notices(const Missiles *game, Scene *scene, Banner banner) {
    char wave[24], points[24];
    if (game->phase == PHASE_READY) {
        banner.headline = text_format(wave, sizeof wave, "WAVE %d", game->wave);
        banner.detail = text_format(points, sizeof points, "Points " GLYPH_TIMES "%d",
                                    missiles_multiplier(game));
        banner_show(scene, banner, game->phase_ticks);
    } else if (game->phase != PHASE_ATTACK) {
        draw_tally(game, scene);
    }
    if (game->spare_notice_ticks > 0)
        lettering_draw(scene, vec(CLASSIC_WIDTH / 4 + FIXED(28), GROUND_Y + FIXED(24)),
                       (TextStyle){FIXED(13), INK_GREEN, ALIGN_CENTRE, true, FIXED(2)},
                       "SPARE CITY");
}

static void draw_stand_notices(const Missiles *game, Scene *scene, Banner banner) {
    const Stand *stand = &game->stand;
    char kicker[40], clock[8], detail[64];
    if (game->phase == PHASE_READY) {
        banner.kicker =
            text_format(kicker, sizeof kicker, "WAVE %d OF %d  " GLYPH_DOT "  %s", game->wave,
                        NIGHT_WAVES, missiles_clock(game, clock, sizeof clock));
        banner.headline = wave_of(game)->plan.title;
        banner.detail = wave_of(game)->advice;
        banner_show(scene, banner, game->phase_ticks);
        if (wave_of(game)->newcomer != THREAT_NONE)
            missiles_draw_portrait(scene, wave_of(game)->newcomer,
                                   vec(banner.at.x, banner.at.y - FIXED(125)));
    } else if (game->phase == PHASE_TALLY && game->phase_ticks > REPORT_DELAY_TICKS) {
        banner.kicker = stand->city_hits ? NULL : "NO CITY HIT";
        banner.headline = missiles_has_flagship(game) ? "BROUGHT DOWN" : "WAVE HELD";
        banner.detail =
            text_format(detail, sizeof detail, "Bonus %d  " GLYPH_DOT "  Longest chain %d",
                        missiles_wave_bonus(game), stand->wave_chain);
        banner_show(scene, banner, game->phase_ticks - REPORT_DELAY_TICKS);
    }
}

static void draw_notices(const Missiles *game, Scene *scene) {
    Banner banner = {vec(game->field.x / 2, game->field.y / 3), game->field.x / 4 + FIXED(600),
                     NOTICE_COLOR};
    if (game->party) {
        round_draw(&game->round, game->party_scores, scene, game->field,
                   missiles_game.party_rounds[0].goal);
    } else if (game->phase == PHASE_DEFEAT) {
        banner.headline = "ALL CITIES LOST";
        banner.ink = INK_RED;
        banner_show(scene, banner, game->phase_ticks);
    } else if (game->mode == MODE_CLASSIC) {
        draw_classic_notices(game, scene, banner);
    } else {
        draw_stand_notices(game, scene, banner);
    }
}

static void draw_battle(const Missiles *game, Scene *scene) {
    /* The enemy comes in from beyond the field, where there is screen to show it. */
    scene_push_screen(scene);
    missiles_draw_flagship(game, scene);
    missiles_draw_tracks(game, scene);
    missiles_draw_blasts(game, scene);
    missiles_draw_bolts(game, scene);
    missiles_draw_chains(game, scene);
    effects_draw(&game->effects, scene); /* Beneath the enemy, so that no smoke hides one. */
    missiles_draw_weak_point(game, scene);
    missiles_draw_interceptors(game, scene);
    missiles_draw_threats(game, scene);
    boss_meter_draw(&game->stand.flagship.boss, missiles_flagship_plan(game), scene, game->field);
    missiles_draw_crosshairs(game, scene);
    draw_notices(game, scene);
    scene_pop(scene);
}

void missiles_draw(const void *state, Scene *scene) {
    const Missiles *game = state;
    missiles_draw_coast(game, scene);
    missiles_draw_ground(game, scene);
    if (game->phase == PHASE_SUNRISE) {
        ending_draw(missiles_ending(game), game->stand.sunrise_ticks, scene, game->field);
    } else if (game->mode == MODE_STAND && game->phase == PHASE_RESPITE) {
        Stall stall = missiles_stall(game);
        offers_draw(&game->stand.offers, &stall, scene);
        effects_draw(&game->effects, scene);
    } else {
        draw_battle(game, scene);
    }
}
