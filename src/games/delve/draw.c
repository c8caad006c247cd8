/* The whole picture and its notices. */
#include "games/delve/draw.h"

#include "art/delve.h"
#include "engine/kit/boss_draw.h"
#include "engine/kit/lettering.h"

static const Vec FIELD = {WIDTH, HEIGHT};

void delve_put(Scene *scene, const Picture *picture, Vec at, Fixed width) {
    scene_picture(scene, picture, (Placing){at, width}, UNTINTED);
}

void delve_draw_shadow(Scene *scene, Vec at, Fixed radius) {
    scene_ellipse(scene, at, vec(radius, radius * 2 / 5), 0,
                  color_clear(OUTLINE, FIXED_RATIO(11, 20)));
}

/* Along the girder, where it hides no play, and clear of the south door. */
static void newcomer_draw(const FoePlan *plan, Scene *scene) {
    TextStyle name = {FIXED(14), plan->color, .heavy = true}, advice = {FIXED(13), INK_WHITE};
    Fixed indent = FIXED(66) + scene_text_width(name, plan->name), y = HEIGHT - FIXED(17);
    Fixed width = indent + scene_text_width(advice, plan->advice) + FIXED(16);
    Box card = box(WIDTH / 2 - FIXED(58) - width, y - FIXED(16), width, FIXED(32));
    panel_draw(scene, card, FIXED(12), plan->color);
    delve_put(scene, plan->picture, vec(card.x + FIXED(28), y - FIXED(4)), FIXED(40));
    scene_text(scene, vec(card.x + FIXED(54), y), name, plan->name);
    scene_text(scene, vec(card.x + indent, y), advice, plan->advice);
}

static void notices_draw(const Delve *game, Scene *scene) {
    const FloorPlan *floor = &DELVE_FLOORS[game->journey.floor];
    Banner banner = {vec(WIDTH / 2, FIXED(542)), WIDTH * 4 / 5,
                     delve_floor_ink(game->journey.floor)};
    char words[16];
    if (game->phase == PHASE_ENTERING && game->phase_ticks > DOOR_TICKS) {
        banner.kicker = text_format(words, sizeof words, "FLOOR %d", game->journey.floor + 1);
        banner.headline = floor->name;
        banner.detail = floor->motto;
        banner_show(scene, banner, FLOOR_TICKS - game->phase_ticks);
    } else if (game->phase == PHASE_FALLEN && game->phase_ticks < FALL_TICKS - 40) {
        banner.headline = "SNUFFED OUT";
        banner.ink = DANGER;
        banner_show(scene, banner, FALL_TICKS - 40 - game->phase_ticks);
    } else if (game->fight.notice_ticks > 0) {
        newcomer_draw(&DELVE_FOES[game->fight.newcomer], scene);
    }
    if (game->phase == PHASE_ENTERING || game->fight.warden.boss.stage == BOSS_ABSENT)
        return;
    scene_round_rect(scene, box_around(vec(WIDTH / 2, FIXED(31)), FIXED(484), FIXED(52)), FIXED(12),
                     KIT_DARK);
    boss_meter_draw(&game->fight.warden.boss, &warden_plan(game)->boss, scene, FIELD);
}

/* The cards show what the first player who is still choosing owns. */
static void cards_draw(const Delve *game, Scene *scene) {
    uint32_t choosing = game->offers.choosing;
    Stall stall = delve_stall(game, choosing ? __builtin_ctz(choosing) : 0);
    scene_round_rect(scene, box_inset(DECK, FIXED(4)), FIXED(12),
                     color_clear(KIT_DARK, FIXED_RATIO(3, 10)));
    delve_put(scene, stall.shop ? &delve_thing_pedlar : &delve_thing_chest,
              stall.shop ? vec(FIXED(300), FIXED(128)) : vec(FIXED(400), FIXED(156)),
              FIXED(stall.shop ? 170 : 60));
    offers_draw(&game->offers, &stall, scene);
}

void delve_draw(const void *state, Scene *scene) {
    const Delve *game = state;
    if (game->phase == PHASE_WON) {
        Box screen = scene_push_backdrop(scene);
        scene_picture_cover(scene, &delve_poster, screen, UNTINTED);
        scene_rect(scene, screen,
                   scene_linear(scene, vec(0, HEIGHT * 3 / 5), vec(0, HEIGHT * 3 / 4),
                                STOPS({0, color_clear(KIT_DARK, FIXED_ONE / 4)},
                                      {FIXED_ONE, color_clear(KIT_DARK, FIXED_ONE)})));
        scene_pop(scene);
        ending_draw(delve_ending(game), game->phase_ticks, scene, FIELD);
        return;
    }
    delve_draw_room(game, scene);
    delve_draw_panels(game, scene);
    if (game->phase == PHASE_CHOOSING) {
        cards_draw(game, scene);
        return;
    }
    delve_draw_fixtures(game, scene);
    delve_draw_warnings(game, scene);
    delve_draw_warden(game, scene);
    delve_draw_foes(game, scene);
    delve_draw_scraps(&game->scraps, scene, true);
    delve_draw_shots(game, scene);
    effects_draw(&game->effects, scene);
    delve_draw_heroes(game, scene);
    delve_draw_dangers(game, scene); /* Last, so that nothing hides a bullet. */
    if (game->party)
        round_draw(&game->round, game->scores, scene, FIELD, delve_game.party_rounds[0].goal);
    else
        notices_draw(game, scene);
}
