/* The picture of the cup: a view for each person, or the podium. */
#include "engine/draw/paint.h"
#include "engine/kit/lettering.h"
#include "engine/kit/seats.h"
#include "engine/maths/easing.h"
#include "games/racer/instruments.h"
#include "games/racer/world.h"

enum { RUSH_WIDENING = FIXED_RATIO(14, 100) };

static const Vec FIELD = {RACER_WIDTH, RACER_HEIGHT};

static void dress(Actor *actor, const Cup *cup, int32_t index, const Scene *scene) {
    const Rival *rival = cup_rival(cup, index);
    actor->model = cup->drivers[index].model;
    actor->paint = rival ? rival->paint : racer_seat_paint(scene, index);
    actor->stripe = rival ? rival->stripe : 0xffffff;
}

static Actor driver_actor(const View *view, int32_t index, int32_t seat) {
    const Cup *cup = &view->game->cup;
    const Driver *driver = &cup->drivers[index];
    bool on_bonnet = index == seat && cup->cameras[seat].on_bonnet;
    int32_t spin = ease_in(FIXED_RATIO(driver->spin_ticks, SPIN_TICKS));
    int32_t yaw = on_bonnet ? driver->yaw / 3 : driver->yaw + spin;
    Actor actor = racer_actor(view, &driver->car, racer_cup_pose(driver, &view->game->track, yaw));
    dress(&actor, cup, index, view->scene);
    actor.followed = index == seat;
    actor.bonnet_only = on_bonnet;
    if (driver->boost_ticks)
        actor.flame = int_min(50 + 6 * driver->boost_ticks, 100) + view->game->tick / 3 % 3 * 12;
    if (driver->drift_ticks >= DRIFT_BLUE_TICKS) {
        bool gold = driver->drift_ticks >= DRIFT_GOLD_TICKS;
        int32_t age = driver->drift_ticks - (gold ? DRIFT_GOLD_TICKS : DRIFT_BLUE_TICKS);
        actor.flare = drift_color(driver->drift_ticks);
        actor.flare_size = (gold ? 115 : 85) + int_max(8 - age, 0) * 9;
        actor.flicker = view->spare ? 0 : view->game->tick / 3 % 4;
    }
    if (driver->contact_ticks > CONTACT_TICKS - STRUCK_TICKS)
        actor.paint = GLOWING | pixel_mix(actor.paint, 0xffffff, 170);
    /* A knock rocks it on its springs, and so does a verge. */
    Fixed knock = ease_wobble(FIXED_ONE - FIXED_RATIO(driver->contact_ticks, CONTACT_TICKS));
    actor.sway += fixed_mul(knock, 3 * GRAVITY);
    if (driver->in_sand || car_is_off_road(&driver->car, &view->game->track))
        actor.sway += fixed_mul(fixed_sin((Angle)(driver->progress / 5)), GRAVITY / 2);
    return actor;
}

/* Other people's cars carry their badges. */
static void draw_tags(const View *view, const Cast *cast) {
    Vec at;
    for (int32_t seat = 0; seat < view->game->cup.seats; seat++)
        if (racer_tag_place(view, cast, seat, &at))
            seat_tag_draw(view->scene, seat, at, FIXED(8));
}

static void draw_view(const Racer *game, Scene *scene, int32_t seat, Lens lens) {
    const Cup *cup = &game->cup;
    const Camera *camera = &cup->cameras[seat];
    if (!scene_reduced_effects(scene))
        lens.focal_length -= fixed_mul(lens.focal_length, fixed_mul(camera->rush, RUSH_WIDENING));
    View view = racer_view(scene, game, camera->pose, lens);
    Cast cast = {.count = DRIVERS,
                 .lights = cup->phase == CUP_GRID ? lights_lit(GRID_TICKS - cup->phase_ticks)
                                                  : GREEN_LIGHT,
                 .driver = &cup->drivers[seat],
                 .map = racer_cup_shared_map(cup, scene)};
    for (int32_t i = 0; i < DRIVERS; i++)
        cast.actors[i] = driver_actor(&view, i, seat);
    /* A badge over the mesh is dear, and four views could show six. */
    bool badged = cup->people <= 2 || scene_high_contrast(scene);
    cast.has_pointers = cup->phase == CUP_RACING && !badged;
    scene_push(scene, lens.frame, lens.frame);
    racer_draw_world(&view, camera->pose, &cast);
    if (cup->phase == CUP_RACING && badged)
        draw_tags(&view, &cast);
    scene_pop(scene);
}

/* The lines show at once, so that the panel is never half empty. */
static void draw_ending(const Cup *cup, Scene *scene) {
    enum { WIDTH = FIXED(800), MARGIN = FIXED(24), LINE = FIXED(26) };
    Ending ending = racer_cup_ending(cup);
    int32_t lines = ending.lines[1] ? 2 : 1;
    Fixed left = (FIELD.x - WIDTH) / 2;
    panel_draw(scene, box(left - MARGIN, FIXED(46), WIDTH + 2 * MARGIN, FIXED(96) + lines * LINE),
               FIXED(16), ending.ink);
    for (int32_t i = 0; i < lines; i++)
        scene_text(scene, vec(FIELD.x / 2, FIXED(142) + i * LINE),
                   (TextStyle){FIXED(14), INK_WHITE, ALIGN_CENTRE}, ending.lines[i]);
    scene_push(scene, box(left, 0, WIDTH, FIELD.y), box(0, 0, WIDTH, FIELD.y));
    ending_draw((Ending){.headline = ending.headline, .ink = ending.ink}, cup->phase_ticks, scene,
                vec(WIDTH, FIELD.y));
    scene_pop(scene);
}

static void draw_podium(const Racer *game, Scene *scene) {
    const Cup *cup = &game->cup;
    Pose camera = racer_podium_pose(&game->track, 0);
    camera = (Pose){vec3_add(camera.at, (Vec3){-FIXED(11), 0, FIXED(2)}), .pitch = DEGREES(7)};
    View view = racer_view(scene, game, camera, racer_lens(0, 1));
    Cast cast = {PODIUM_PLACES, .lights = GREEN_LIGHT, .has_podium = true};
    int32_t order[DRIVERS];
    racer_cup_standings(cup, order);
    for (int32_t place = 0; place < PODIUM_PLACES; place++) {
        Pose pose = racer_podium_pose(&game->track, place);
        cast.actors[place] = (Actor){pose, pose, .shadow = 0x787c98};
        dress(&cast.actors[place], cup, order[place], scene);
    }
    racer_draw_world(&view, camera, &cast);
    for (int32_t place = 0; place < PODIUM_PLACES; place++) {
        Spot spot;
        racer_view_spot(&view, view_point(&view, vec3_raised(cast.actors[place].pose.at, FIXED(2))),
                        &spot);
        scene_round_rect(scene, box_around(spot.flat, FIXED(104), FIXED(26)), FIXED(13), INK_PANEL);
        scene_text(scene, spot.flat,
                   heavy_text(FIXED(13), racer_driver_ink(cup, order[place]), ALIGN_CENTRE),
                   racer_cup_driver_name(cup, order[place]));
    }
    draw_ending(cup, scene);
}

static void draw_tuning(const Cup *cup, Scene *scene) {
    const Offers *offers = &cup->offers;
    Stall stall = racer_tuning_stall(cup, offers->choosing ? offers->choosing : offers->seats);
    Box field = box(0, 0, FIELD.x, FIELD.y);
    scene_rect(scene, field,
               scene_vertical(scene, field, color_clear(KIT_DARK, FIXED_ONE / 8),
                              color_clear(KIT_DARK, FIXED_RATIO(4, 5))));
    offers_draw(offers, &stall, scene);
}

void racer_draw_cup(const Racer *game, Scene *scene) {
    const Cup *cup = &game->cup;
    if (cup->phase >= CUP_PODIUM && racer_cup_best_standing(cup) < PODIUM_PLACES) {
        draw_podium(game, scene);
        return;
    }
    int32_t views = cup_is_on_the_road(cup) ? cup->people : 1;
    if (views > 1)
        racer_draw_cup_plates(cup, scene);
    for (int32_t seat = 0; seat < views; seat++)
        draw_view(game, scene, seat, racer_lens(seat, views));
    if (cup->phase == CUP_TUNING) {
        draw_tuning(cup, scene);
        return;
    }
    if (!cup_is_on_the_road(cup)) {
        racer_draw_cup_results(game, scene);
        return;
    }
    if (views == 1)
        racer_draw_cup_instruments(game, scene);
    else
        racer_draw_cup_bars(game, scene);
    if (cup->is_party)
        round_draw(&cup->round, cup->scores, scene, FIELD, "Drive the farthest");
    else if (cup->phase == CUP_GRID)
        racer_draw_cup_card(game, scene);
}
