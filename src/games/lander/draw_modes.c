/* The whole picture of a mission or a heat, from back to front. */
#include "art/lander.h"
#include "engine/kit/boss_draw.h"
#include "engine/kit/lettering.h"
#include "engine/kit/marks.h"
#include "engine/maths/easing.h"
#include "games/lander/draw.h"

enum { PILOT_GAP = FIXED(176), FIRST_PILOT_X = FIXED(88), COUNT_LIFT = FIXED(116) };

static const Vec FIELD = {FIELD_WIDTH, FIELD_HEIGHT};

static void draw_place(const Sortie *sortie, Scene *scene) {
    const World *world = sortie_world(sortie);
    int32_t cave_row = sortie_site(sortie)->cave_row;
    lander_draw_sky(scene, site_world(sortie->site), sortie->racing ? 0 : sortie->site);
    if (cave_row) {
        Fixed top = (cave_row - 1) * CELL;
        scene_push_backdrop(scene);
        scene_picture(scene, &lander_cave,
                      (Placing){vec(FIELD_WIDTH / 2, (top + FIELD_HEIGHT) / 2), FIELD_WIDTH,
                                FIELD_HEIGHT - top},
                      (Tint){.ink = world->gem, .color = world->deep, .amount = FIXED_ONE * 2 / 5});
        scene_pop(scene);
    }
    lander_draw_wreck(sortie, scene);
    lander_draw_lava(sortie, scene);
    lander_draw_moorings(sortie, scene);
    lander_draw_site(scene, sortie->site);
    lander_draw_lava_light(sortie, scene);
}

/* After its arrival a boss's meter lies between the gauges, since the sky is for flying. */
static void draw_meter(const Sortie *sortie, Scene *scene) {
    const Boss *boss = &sortie->warden.boss;
    bool low = boss->stage != BOSS_ARRIVING;
    if (low && boss->stage != BOSS_ABSENT)
        panel_draw(scene, box(FIXED(354), FIXED(486), FIXED(280), FIXED(40)), FIXED(8), INK_LINE);
    scene_push(scene, box(0, 0, FIELD_WIDTH, FIELD_HEIGHT),
               box(low ? FIXED(-174) : 0, low ? FIXED(-480) : 0, FIELD_WIDTH, FIELD_HEIGHT));
    boss_meter_draw(boss, lander_warden_plan(sortie), scene,
                    low ? vec(FIXED(640), FIELD_HEIGHT) : FIELD);
    scene_pop(scene);
}

static void draw_sortie(const Sortie *sortie, Scene *scene) {
    const Terms *terms = sortie_terms(sortie);
    const int32_t place[] = {sortie->site, sortie->lava_y / LAVA_STEP, sortie->warden.tilt != 0,
                             sortie->warden.grounded ? sortie->warden.at.x : 0};
    if (scene_group_begin(scene, FACTS(0, place))) {
        draw_place(sortie, scene);
        scene_group_end(scene);
    }
    scars_draw(&sortie->scars, scene);
    lander_draw_weather(sortie, scene);
    lander_draw_decks(sortie, scene);
    draw_meter(sortie, scene);
    scene_push_screen(scene); /* The sky goes on above the field. */
    lander_draw_warden(sortie, scene);
    lander_draw_things(sortie, scene);
    effects_draw(&sortie->effects, scene);
    lander_draw_ships(sortie, scene);
    lander_draw_shots(sortie, scene);
    scene_pop(scene);
    Fixed first =
        sortie->racing ? (FIELD_WIDTH - (sortie->seats - 1) * PILOT_GAP) / 2 : FIRST_PILOT_X;
    for (int32_t seat = 0; seat < sortie->seats; seat++)
        lander_draw_pilot(scene, first + seat * PILOT_GAP, seat,
                          sortie->ships[seat].fuel / terms->tank, sortie->ships[seat].hull,
                          ship_most_hull(sortie, &sortie->ships[seat]));
}

/* A star, and how much is left before it is lost. */
static void draw_par(Scene *scene, Fixed x, const char *name, int32_t left) {
    prize_star_draw(scene, vec(x, STRIP_Y), FIXED(8), left >= 0);
    TextStyle style = {FIXED(9), left >= 0 ? INK_WHITE : INK_MUTED, .bold = true};
    if (left >= 0)
        scene_textf(scene, vec(x + FIXED(12), STRIP_Y), style, "%d %s", left, name);
    else
        scene_text(scene, vec(x + FIXED(12), STRIP_Y), style, "over par");
}

static void draw_pars(const Sortie *sortie, Scene *scene) {
    int32_t ticks = lander_ticks_to_spare(sortie);
    Fixed fuel = lander_fuel_to_spare(sortie), left = FIELD_WIDTH - FIXED(321);
    panel_draw(scene, box(left, STRIP_Y - STRIP_HEIGHT / 2, FIXED(318), STRIP_HEIGHT), FIXED(8),
               INK_LINE);
    draw_par(scene, left + FIXED(14), "to do", lander_errands_left(sortie));
    draw_par(scene, left + FIXED(94), "s to par", ticks < 0 ? -1 : seconds_in(ticks));
    draw_par(scene, left + FIXED(194), "fuel to par", fuel < 0 ? -1 : fixed_floor(fuel) / 5 * 5);
}

static void draw_debrief(const SoftLanding *game, Scene *scene) {
    const Campaign *campaign = &game->campaign;
    const Sortie *sortie = &game->sortie;
    int32_t ticks = lander_ticks_to_spare(sortie);
    Fixed fuel = lander_fuel_to_spare(sortie), x = FIELD_WIDTH / 2;
    Color ink = sortie_world(sortie)->ink;
    TextStyle line = {FIXED(12), INK_WHITE, ALIGN_CENTRE};
    panel_draw(scene, box(x - FIXED(180), FIXED(90), FIXED(360), FIXED(216)), FIXED(14), ink);
    lettering_title(scene, vec(x, FIXED(122)), (TextStyle){FIXED(22), ink, ALIGN_CENTRE},
                    "MISSION FLOWN");
    stars_reveal(scene, vec(x, FIXED(174)), FIXED(24), 1 + (ticks >= 0) + (fuel >= 0),
                 campaign->leg_ticks);
    line.color = ticks >= 0 ? INK_GREEN : INK_MUTED;
    scene_textf(scene, vec(x, FIXED(222)), line, "%d.%d seconds %s par",
                int_abs(ticks) / TICKS_PER_SECOND, int_abs(ticks) % TICKS_PER_SECOND / 6,
                ticks >= 0 ? "under" : "over");
    line.color = fuel >= 0 ? INK_GREEN : INK_MUTED;
    scene_textf(scene, vec(x, FIXED(246)), line, "%d fuel %s par", int_abs(fixed_floor(fuel)),
                fuel >= 0 ? "under" : "over");
    scene_textf(scene, vec(x, FIXED(278)), (TextStyle){FIXED(15), INK_YELLOW, ALIGN_CENTRE, true},
                "+%d%s", campaign->bonus, campaign->earned_spare ? "  and a spare craft" : "");
}

static void draw_briefing(const SoftLanding *game, Scene *scene) {
    const Sortie *sortie = &game->sortie;
    char kicker[32];
    text_format(kicker, sizeof kicker, "%s " GLYPH_DOT " Mission %d", sortie_world(sortie)->name,
                sortie->site + 1);
    banner_show(scene,
                (Banner){vec(FIELD_WIDTH / 2, FIXED(sortie_site(sortie)->cave_row ? 250 : 110)),
                         FIXED(760), sortie_world(sortie)->ink, sortie_site(sortie)->name, kicker,
                         sortie_site(sortie)->advice},
                game->campaign.leg_ticks);
}

/* The fleet comes down on the moon where it began. */
static void draw_homecoming(const SoftLanding *game, Scene *scene) {
    static const Vec PADS_AT[] = {{FIXED(156), FIXED(383)}, {FIXED(792), FIXED(359)}};
    int32_t ticks = game->campaign.leg_ticks;
    lander_draw_sky(scene, WORLD_PALE, 0);
    lander_draw_site(scene, 0);
    scene_push_screen(scene);
    for (int32_t i = 0; i < SEATS; i++) {
        Fixed left = FIXED_ONE - ease_out(ease_time((uint32_t)ticks, 60 * (uint32_t)i, 300));
        Vec at = vec_add(PADS_AT[i % 2], vec(FIXED(i / 2 * 54 - 27), FIXED(-21) - 520 * left));
        if (i < COUNT_OF(PADS_AT))
            lander_draw_deck(scene, PADS_AT[i], FIXED(58), FIXED_ONE, INK_GREEN);
        lander_draw_craft(
            scene, at,
            (CraftLook){(game->sortie.hull_choice + i) % 3, i, 0, FIXED(54),
                        left ? lander_flame_above(FIXED_ONE, 520 * left, FIXED(54)) : 0});
    }
    scene_pop(scene);
    for (int32_t i = 0; i < 7; i++)
        scene_picture(scene, (ticks / 24 + i) % 2 ? &lander_thing_crew : &lander_thing_crew_stride,
                      (Placing){vec(FIXED(390 + 18 * i), FIXED(426)), FIXED(26)}, UNTINTED);
    ending_draw(lander_ending(game), ticks, scene, FIELD);
}

void lander_draw_campaign(const SoftLanding *game, Scene *scene) {
    const Campaign *campaign = &game->campaign;
    const Sortie *sortie = &game->sortie;
    if (campaign->leg == LEG_MAP) {
        level_map_draw(&campaign->map, &LANDER_MAP, &campaign->record, scene);
        return;
    }
    if (campaign->leg == LEG_WORKSHOP) {
        Stall stall = lander_workshop_stall(game);
        lander_draw_sky(scene, site_world(sortie->site), sortie->site);
        offers_draw(&campaign->offers, &stall, scene);
        return;
    }
    if (campaign->won) {
        draw_homecoming(game, scene);
        return;
    }
    draw_sortie(sortie, scene);

    if (campaign->leg == LEG_DEBRIEF)
        draw_debrief(game, scene);
    else
        draw_pars(sortie, scene);
    if (campaign->leg == LEG_BRIEFING)
        draw_briefing(game, scene);
}

void lander_draw_race(const SoftLanding *game, Scene *scene) {
    const Race *race = &game->race;
    char goal[64];
    draw_sortie(&game->sortie, scene);
    if (race->final_ticks > 0) {
        lettering_title(scene, vec(FIELD_WIDTH / 2, FIXED(90)),
                        (TextStyle){FIXED(26), INK_YELLOW, ALIGN_CENTRE}, "ALL FOUR HEATS");
        scoreboard_draw(scene, FIELD, race->totals, game->sortie.seats, race->final_ticks);
    } else {
        /* The count and its "GO!" are lifted above the highest pad. */
        bool starting = race->round.ticks < ROUND_COUNT_TICKS + TICKS_PER_SECOND;
        scene_push(scene, box(0, 0, FIELD_WIDTH, FIELD_HEIGHT),
                   box(0, starting ? COUNT_LIFT : 0, FIELD_WIDTH, FIELD_HEIGHT));
        round_draw(&race->round, game->sortie.scores, scene, FIELD,
                   text_format(goal, sizeof goal, "%s: be first onto a lit pad",
                               sortie_site(&game->sortie)->name));
        scene_pop(scene);
    }
}
