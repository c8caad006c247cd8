/* The pictures for the title card: the key, and the cars and tracks to choose from. */
#include "engine/draw/paint.h"
#include "games/racer/world.h"

enum { CUP = 1 << RACER_CUP, TRIAL = 1 << RACER_TRIAL, PRACTICE = 1 << RACER_PRACTICE };
enum { SHOW_TOW, SHOW_DRIFT, SHOW_LAUNCH, SHOW_TRAFFIC, SHOW_GHOST };

static const Box SQUARE = {0, 0, KEY_SIDE, KEY_SIDE};

/* Looks down at a point over the origin. A wider scene takes more metres. */
static View studio(Scene *scene, Fixed height, int32_t metres) {
    enum { DISTANCE = 16, PITCH = -DEGREES(22) };
    Vec back = vec_polar((Angle)PITCH, -FIXED(DISTANCE));
    Pose camera = {{back.x, 0, back.y + height}, .pitch = PITCH};
    return racer_view(scene, NULL, camera,
                      (Lens){SQUARE, KEY_SIDE / 2, KEY_SIDE / metres * DISTANCE});
}

static void draw_feature(Scene *scene, int32_t feature) {
    enum { HALF_LANE = FIXED(2), HALF_LENGTH = FIXED(3), BURNING = VENT_CYCLE_TICKS - 1 };
    bool small = feature == FEATURE_CAN || feature == FEATURE_CRATE;
    View view = feature == FEATURE_VENT     ? studio(scene, FIXED(3), 8)
                : feature == FEATURE_NEEDLE ? studio(scene, FIXED_RATIO(3, 2), 7)
                : small                     ? studio(scene, FIXED_ONE, 3)
                                            : studio(scene, 0, 5);
    Vec3 across = view_turned(&view, (Vec3){0, FIXED_ONE, 0});
    const Rung ends[] = {{view_point(&view, (Vec3){-HALF_LENGTH, 0, 0}), across},
                         {view_point(&view, (Vec3){HALF_LENGTH, 0, 0}), across}};
    racer_draw_lane(&view, ends, (Feature)feature, 0, HALF_LANE, BURNING);
    racer_draw_standing(&view, (Pose){.heading = small ? DEGREES(20) : 0}, (Feature)feature,
                        BURNING);
}

static Actor posed(const Scene *scene, ModelId model, int32_t heading) {
    return (Actor){.pose = {.heading = heading},
                   .model = model,
                   .paint = racer_seat_paint(scene, 0),
                   .stripe = 0xffffff};
}

static void draw_cars(Scene *scene, int32_t show) {
    View view = studio(scene, FIXED_ONE / 2, show == SHOW_TOW ? 6 : 5);
    Actor car = posed(scene, MODEL_SWIFT, DEGREES(show == SHOW_DRIFT ? 50 : 25));
    if (show == SHOW_TOW) {
        Actor leader = {
            .pose.at = {FIXED(4), FIXED_ONE, 0}, .model = MODEL_BISON, .paint = 0xf83c40};
        racer_draw_actor(&view, &leader, 0);
        car.pose = (Pose){{-FIXED(2), -FIXED_ONE / 2, 0}, DEGREES(12)};
    } else if (show == SHOW_TRAFFIC) {
        car = (Actor){car.pose, .model = MODEL_VAN, .paint = 0xffd23c};
    } else if (show == SHOW_GHOST) {
        car.paint = OUTLINED | 0xe0f8ff;
    }
    car.flame = show == SHOW_LAUNCH ? 170 : 0;
    racer_draw_actor(&view, &car, 0);
    for (int32_t i = 0; i < 4 && show == SHOW_DRIFT; i++)
        racer_view_blob(&view, vec(FIXED(5 + 6 * i), FIXED(34 + i * 5 % 11)), FIXED(3), 4, 0,
                        drift_color(i % 2 * DRIFT_GOLD_TICKS));
}

void racer_draw_car_choice(Scene *scene, int32_t model) {
    View view = studio(scene, FIXED_ONE / 2, 5);
    Actor car = posed(scene, (ModelId)model, DEGREES(52));
    racer_draw_actor(&view, &car, 0);
}

/* A postcard in the track's colours. */
void racer_draw_track_choice(Scene *scene, int32_t track) {
    const Theme *theme = &racer_themes[track];
    Fixed unit = KEY_SIDE / 12, horizon = 7 * unit;
    Box sky = box(0, 0, KEY_SIDE, horizon);
    scene_rect(scene, sky,
               scene_vertical(scene, sky, RGB(theme->sky[SKY_KEYS - 1]), RGB(theme->sky[0])));
    scene_disc(scene, vec(9 * unit, 3 * unit), unit * 3 / 2, RGB(theme->sun));
    scene_polygon(scene, (Vec[]){{0, horizon}, {3 * unit, 3 * unit}, {8 * unit, horizon}}, 3,
                  RGB(theme->skylines[1].shaded));
    scene_rect(scene, box(0, horizon, KEY_SIDE, KEY_SIDE - horizon), RGB(theme->verge));
    for (int32_t inner = 0; inner < 2; inner++)
        scene_polygon(scene,
                      (Vec[]){{7 * unit, horizon},
                              {(11 - inner) * unit, KEY_SIDE},
                              {(1 + inner) * unit, KEY_SIDE}},
                      3, RGB(inner ? theme->tarmac : theme->shoulder[0]));
}

#define FEATURE(feature) .only_modes = CUP, .draw = draw_feature, .which = (feature)
#define CARS(modes, show) .only_modes = (modes), .draw = draw_cars, .which = (show)

const KeyEntry RACER_KEY[] = {
    {"Drift", "Hold it through a bend. Let go for a kick.", CARS(CUP, SHOW_DRIFT)},
    {"Slipstream", "Follow closely for speed and boost.", CARS(CUP, SHOW_TOW)},
    {"Rocket start", "Press boost just before the green light.", CARS(CUP, SHOW_LAUNCH)},
    {"Boost", "You can hold three. It barges cars aside.", FEATURE(FEATURE_CAN)},
    {"Strip", "A free burst of speed.", FEATURE(FEATURE_STRIP)},
    {"Ramp", "Clears what lies beyond, and lands with a kick.", FEATURE(FEATURE_RAMP)},
    {"Needle", "Thread it for a burst and a can. The posts hurt.", FEATURE(FEATURE_NEEDLE)},
    {"Crate", "Costs a third of your speed, unless you boost.", FEATURE(FEATURE_CRATE)},
    {"Sand", "Drags like a verge.", FEATURE(FEATURE_SAND)},
    {"Oil", "Spins you round.", FEATURE(FEATURE_OIL)},
    {"Ice", "No steering until you are over it.", FEATURE(FEATURE_ICE)},
    {"Vent", "Glows, and then blows. Safe while it is dark.", FEATURE(FEATURE_VENT)},
    {"Traffic", "A touch halves your speed.", CARS(TRIAL, SHOW_TRAFFIC)},
    {"Ghost", "Your best lap. It cannot be hit.", CARS(TRIAL | PRACTICE, SHOW_GHOST)},
    {0},
};
