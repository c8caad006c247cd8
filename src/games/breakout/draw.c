/* The whole picture, from back to front: the stratum, the pits, what moves, and notices. */
#include "games/breakout/draw.h"

#include "art/breakout.h"
#include "engine/kit/boss_draw.h"

#define WIDE_FIELD vec(BREAKOUT_WIDE_FIELD, BREAKOUT_FIELD)

enum { NEWS_Y = FIXED(575), NEWS_WIDTH = FIXED(1000) };

static void classic_news_draw(const Breakout *game, const Pit *pit, Scene *scene) {
    char headline[16];
    Banner banner = {{BREAKOUT_FIELD / 2, FIXED(500)}, BREAKOUT_FIELD, seat_ink(game->turn)};
    if (pit->phase == BREAKOUT_SERVING) {
        banner.kicker = game->pit_count > 1 ? seat_capitals(game->turn) : NULL;
        banner.headline = text_format(headline, sizeof headline, "Wall %d", pit->level + 1);
    } else if (pit->phase == BREAKOUT_CLEARED) {
        banner.headline = "Clear";
    }
    if (banner.headline)
        banner_show(scene, banner, pit->phase_ticks);
}

static void result_draw(const Breakout *game, const Pit *pit, Scene *scene) {
    char words[64];
    Color ink = BREAKOUT_MAP.worlds[pit->stratum].ink;
    Box card = box_around(vec(pit_middle(pit), FIXED(380)), FIXED(560), FIXED(270));
    Fixed x = pit_middle(pit);
    panel_draw(scene, card, FIXED(18), ink);
    lettering_title(scene, vec(x, card.y + FIXED(48)), (TextStyle){FIXED(36), ink, ALIGN_CENTRE},
                    pit->guarded ? "BROUGHT DOWN" : "CLEAR");
    stars_reveal(scene, vec(x, card.y + FIXED(126)), FIXED(38), game->stars,
                 breakout_result_age(pit));
    TextStyle style = {FIXED(17), INK_WHITE, ALIGN_CENTRE, true};
    scene_text(scene, vec(x, card.y + FIXED(194)), style,
               text_format(words, sizeof words, "%d s, par %d  " GLYPH_DOT "  %s",
                           seconds_in(pit->ticks), breakout_par_ticks(game, pit) / TICKS_PER_SECOND,
                           pit->lost_here ? "Ball lost" : "No ball lost"));
    style.color = INK_YELLOW;
    scene_text(scene, vec(x, card.y + FIXED(230)), style,
               game->bonus ? text_format(words, sizeof words, "Bonus +%d", game->bonus)
                           : "Played again, for stars alone");
}

static void campaign_news_draw(const Breakout *game, const Pit *pit, Scene *scene) {
    const BreakoutLevel *level = &BREAKOUT_CAMPAIGN_LEVELS[pit->level];
    const MapWorld *world = &BREAKOUT_MAP.worlds[pit->stratum];
    bool arriving = pit->guardian.boss.stage == BOSS_ARRIVING;
    boss_meter_draw(&pit->guardian.boss, &BREAKOUT_GUARDIANS[pit->stratum], scene, WIDE_FIELD);
    if (pit->phase == BREAKOUT_CLEARED && breakout_result_age(pit) >= 0)
        result_draw(game, pit, scene);
    else if (pit->guarded && (arriving || pit->ticks < 3 * TICKS_PER_SECOND))
        lettering_draw(scene, vec(pit_middle(pit), NEWS_Y),
                       (TextStyle){FIXED(20), INK_WHITE, ALIGN_CENTRE, true}, level->advice);
    else if (pit->phase == BREAKOUT_SERVING)
        banner_show(scene,
                    (Banner){{pit_middle(pit), NEWS_Y},
                             NEWS_WIDTH,
                             world->ink,
                             pit->lost_here ? pit->balls == 1 ? "Last ball" : "Ready" : level->name,
                             game->pit_count > 1 ? seat_capitals(game->turn) : world->name,
                             level->advice},
                    pit->phase_ticks);
}

static void versus_news_draw(const Breakout *game, Scene *scene) {
    const Pit *pit = &game->pits[0];
    int32_t winner = 1 - game->versus.loser;
    Banner banner = {{BREAKOUT_WIDE_FIELD / 2, FIXED(420)}, NEWS_WIDTH};
    if (pit->phase == BREAKOUT_CLEARED) {
        banner.ink = seat_ink(winner);
        banner.kicker = game->versus.wins[winner] == VERSUS_WINS ? "THE MATCH" : "THE BOUT";
        banner.headline = seats_result(1U << winner);
    } else if (pit->ticks == 0 && game->pits[1].ticks == 0) {
        banner.ink = BREAKOUT_MAP.worlds[pit->stratum].ink;
        banner.kicker = "FIRST TO THREE";
        banner.headline = BREAKOUT_MAP.worlds[pit->stratum].name;
        banner.detail = "Every 12 links of a chain send a row. Keep your wall above the line";
    }
    if (banner.headline)
        banner_show(scene, banner, pit->phase_ticks);
}

static void arc_draw(const Arc *arc, Scene *scene) {
    Vec points[6], along = vec_sub(arc->to, arc->from);
    Vec aside = vec_with_length(vec(-along.y, along.x), FIXED(9));
    for (int i = 0; i < COUNT_OF(points); i++) {
        points[i] = vec_lerp(arc->from, arc->to, FIXED_RATIO(i, COUNT_OF(points) - 1));
        points[i] = i % 2 ? vec_add(points[i], aside) : vec_sub(points[i], aside);
    }
    scene_path(scene, points, COUNT_OF(points), FIXED(3), BREAKOUT_CAPSULES[POWER_SPARK].ink);
}

/* The temple again, with the light coming up out of the shaft. */
static void ending_scene_draw(const Breakout *game, Scene *scene) {
    Vec shaft = {BREAKOUT_WIDE_FIELD / 2, FIXED(720)};
    scene_backdrop(scene, &breakout_temple);
    Box screen = scene_push_backdrop(scene);
    scene_rect(scene, screen, color_clear(KIT_DARK, PERCENT(60)));
    scene_glow(scene, shaft, FIXED(420), RGB(0xc070c0));
    scene_pop(scene);
    for (int i = -2; i <= 2; i++)
        scene_picture(scene, &breakout_guardian_shard,
                      (Placing){{shaft.x + i * FIXED(70), shaft.y + int_abs(i) * FIXED(16)},
                                FIXED(120 - 26 * int_abs(i)),
                                .angle = (Angle)(i * DEGREES(16))},
                      UNTINTED);
    ending_draw(breakout_ending(game), game->ending_ticks, scene, WIDE_FIELD);
}

static void still_draw(const Breakout *game, const Pit *pit, Scene *scene) {
    const int32_t place[] = {game->mode, pit->stratum, pit->bat_count, pit->broken_here};
    if (scene_group_begin(scene, FACTS(FACTS(FACTS(0, place), pit->shape), pit->rows))) {
        breakout_pit_draw(game, pit, scene);
        breakout_still_rows_draw(pit, scene);
        scene_group_end(scene);
    }
}

void breakout_draw(const void *state, Scene *scene) {
    const Breakout *game = state;
    if (game->screen == SCREEN_MAP) {
        level_map_draw(&game->map, &BREAKOUT_MAP, &game->record.stars, scene);
        Box screen = scene_push_backdrop(scene);
        scene_rect(scene, screen, color_clear(KIT_DARK, PERCENT(66)));
        scene_pop(scene);
        return;
    }
    if (game->screen == SCREEN_ENDING) {
        ending_scene_draw(game, scene);
        return;
    }
    const Pit *first = &game->pits[game->turn];
    const Pit *end = first + (game->mode == BREAKOUT_VERSUS ? 2 : 1);
    scene_backdrop(scene, BREAKOUT_MAP.worlds[first->stratum].backdrop);
    for (const Pit *pit = first; pit < end; pit++)
        still_draw(game, pit, scene);
    if (game->mode == BREAKOUT_VERSUS)
        breakout_versus_gauges_draw(game, scene);
    for (const Pit *pit = first; pit < end; pit++) {
        breakout_gauges_draw(game, pit, scene);
        breakout_wall_draw(game, pit, scene);
        breakout_guardian_draw(pit, scene);
    }
    for (int i = 0; i < MOST_ARCS; i++)
        if (game->arcs[i].ticks_left)
            arc_draw(&game->arcs[i], scene);
    effects_draw(&game->effects, scene);
    for (const Pit *pit = first; pit < end; pit++)
        breakout_rally_draw(game, pit, scene);
    if (game->party)
        round_draw(&game->round, game->party_scores, scene, WIDE_FIELD,
                   breakout_game.party_rounds[0].goal);
    else if (game->mode == BREAKOUT_CAMPAIGN)
        campaign_news_draw(game, first, scene);
    else if (game->mode == BREAKOUT_CLASSIC)
        classic_news_draw(game, first, scene);
    else
        versus_news_draw(game, scene);
}
