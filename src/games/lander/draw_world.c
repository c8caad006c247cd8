/* Everything that the camera sees. The ground is lines and not a fill, so a zoom sends few pixels.
 */
#include "engine/kit/sky.h"
#include "games/lander/lander.h"

enum {
    STARS = 64,
    STRATA = 3,
    STRATUM_TICKS = 4,
    CRAFT_REACH = FIXED(40), /* With its flame, or in pieces. */
    FORECAST_DOTS = 28,
    FORECAST_GAP_TICKS = 24,
    WRECK_TICKS = 150,
    MODEL_CORNERS = 8,
};

typedef struct Stage {
    const Lander *game;
    Scene *scene;
    Box view;
    Fixed unit; /* A unit of the field, in the world. */
} Stage;

typedef struct Part {
    int count;
    int8_t tenths[MODEL_CORNERS][2];
    bool closed;
} Part;

static const Part CABINS[2] = {
    {6, {{-20, -70}, {20, -70}, {40, -40}, {30, -5}, {-30, -5}, {-40, -40}}, true},
    {5, {{0, -72}, {38, -38}, {38, -5}, {-38, -5}, {-38, -38}}, true},
};
static const Part UNDERCARRIAGE[] = {
    {4, {{-42, -5}, {42, -5}, {42, 22}, {-42, 22}}, true},
    {3, {{-42, 12}, {-56, 58}, {-64, 58}}},
    {3, {{42, 12}, {56, 58}, {64, 58}}},
    {4, {{-11, 22}, {-17, 38}, {17, 38}, {11, 22}}},
};

static Vec on_field(const Stage *stage, Vec at) {
    return vec(fixed_div(at.x - stage->view.x, stage->unit),
               fixed_div(at.y - stage->view.y, stage->unit));
}

static bool in_open_sky(const Stage *stage, Vec on_screen) {
    Vec at = vec_add(vec(stage->view.x, stage->view.y), vec_scale(on_screen, stage->unit));
    return at.y < lander_ground_y(&stage->game->terrain, at.x);
}

/* The sky is too far off to zoom. Ground hides it. */
static void draw_sky(const Stage *stage) {
    const Vec planet = {FIXED(690), FIXED(165)};
    const Fixed radius = FIXED(26);
    for (int32_t star = 0; star < STARS; star++) {
        Vec at = sky_star_place(star, box(0, 0, WORLD_WIDTH, WORLD_HEIGHT * 3 / 4));
        if (in_open_sky(stage, at))
            sky_star_draw(stage->scene, star, at);
    }
    for (Fixed x = -2 * radius; x <= 2 * radius; x += radius / 2)
        if (!in_open_sky(stage, vec(planet.x + x, planet.y + 2 * radius)))
            return;
    Vec ring[17];
    for (int i = 0; i < COUNT_OF(ring); i++) {
        Vec round = vec_polar((Angle)(DEGREES(300) * i / 16 - DEGREES(60)), radius * 7 / 4);
        ring[i] = vec_add(planet, vec_rotate(vec(round.x, round.y / 4), (Angle)-DEGREES(18)));
    }
    scene_disc(stage->scene, planet, radius, color_dim(INK_VIOLET, FIXED_RATIO(3, 4)));
    scene_path(stage->scene, ring, COUNT_OF(ring), FIXED_RATIO(3, 2),
               color_dim(INK_VIOLET, FIXED_RATIO(2, 5)));
}

/* Draws the ground, or a stratum below it, in short runs, so that a repair touches little. */
static void draw_stratum(const Stage *stage, Fixed shift, Fixed depth, Fixed width, Color ink) {
    const Vec *points = stage->game->terrain.points;
    for (int first = 0; first < TERRAIN_POINTS - 1; first += 4) {
        Vec run[5];
        int count = int_min(COUNT_OF(run), TERRAIN_POINTS - first);
        if (points[first + count - 1].x + shift < stage->view.x ||
            points[first].x + shift > stage->view.x + stage->view.w)
            continue;
        for (int i = 0; i < count; i++)
            run[i] = vec(points[first + i].x + shift, points[first + i].y + depth);
        scene_path(stage->scene, run, count, fixed_mul(width, stage->unit), ink);
    }
}

static void draw_ground(const Stage *stage, Fixed shift) {
    static const Color PAD_INKS[] = {[2] = INK_GREEN, INK_YELLOW, INK_ORANGE, INK_PINK};
    const Terrain *terrain = &stage->game->terrain;
    /* The strata are left out while the view moves, and then come back one at a time. */
    int layers = int_min((stage->game->camera.ticks - VIEW_TICKS) / STRATUM_TICKS, STRATA);
    for (int layer = layers; layer > 0 && !scene_reduced_effects(stage->scene); layer--)
        draw_stratum(stage, shift, FIXED(layer * (9 + 3 * layer) + 14), FIXED_ONE,
                     color_dim(INK_BLUE, FIXED_RATIO(10 + 2 * layer, 20)));
    draw_stratum(stage, shift, 0, FIXED(2), INK_BLUE);
    Fixed size = FIXED(5) + 7 * stage->unit;
    for (const LandingPad *pad = terrain->pads; pad < terrain->pads + PADS; pad++) {
        const Vec *ends = &terrain->points[pad->point];
        Color ink = PAD_INKS[pad->multiplier];
        scene_rect(stage->scene,
                   box(ends[0].x + shift, ends[0].y - stage->unit, ends[1].x - ends[0].x,
                       FIXED(1) + 3 * stage->unit),
                   ink);
        scene_textf(
            stage->scene, vec_add(lander_pad_centre(terrain, pad), vec(shift, size + FIXED(2))),
            (TextStyle){size, ink, ALIGN_CENTRE, true, 0}, GLYPH_TIMES "%d", pad->multiplier);
    }
}

/* After a crash, each part tumbles away on its own arc. */
static void draw_part(const Stage *stage, const Part *part, int number, Vec at, Color ink) {
    const Lander *game = stage->game;
    int32_t tilt = game->craft.tilt;
    if (game->phase >= PHASE_VERDICT && game->verdict.outcome == OUTCOME_CRASH) {
        int32_t age = int_min(game->phase_ticks, WRECK_TICKS), side = number % 2 ? 1 : -1;
        at.x += side * age * FIXED(1 + number) / 20;
        at.y = int_min(at.y - age * FIXED(10 - number) / 20 + age * age * FIXED_RATIO(1, 300),
                       lander_ground_y(&game->terrain, at.x) - FIXED(3));
        tilt += side * age * DEGREES(2 + number);
        ink = color_dim(ink, FIXED_RATIO(age, 2 * WRECK_TICKS));
    }
    Vec points[MODEL_CORNERS];
    for (int i = 0; i < part->count; i++)
        points[i] = vec(FIXED(part->tenths[i][0]) / 10, FIXED(part->tenths[i][1]) / 10);
    vec_place(points, points, part->count, at, (Angle)tilt, FIXED_ONE);
    Fixed width = FIXED_RATIO(1, 4) + stage->unit;
    if (part->closed)
        scene_outline(stage->scene, points, part->count, width, ink);
    else
        scene_path(stage->scene, points, part->count, width, ink);
}

static void draw_flame(const Stage *stage, Vec at) {
    const Craft *craft = &stage->game->craft;
    Fixed length = fixed_mul(
        craft->throttle, FIXED(14) + fixed_sin((Angle)(stage->game->flight_ticks * DEGREES(70))));
    length = int_min(length, lander_altitude(stage->game) + FIXED(2));
    for (int part = 1; part <= 2; part++) {
        Vec points[] = {{-FIXED(2) / part, FIXED(4)},
                        {0, FIXED(4) + length / part},
                        {FIXED(2) / part, FIXED(4)}};
        vec_place(points, points, COUNT_OF(points), at, (Angle)craft->tilt, FIXED_ONE);
        scene_polygon(stage->scene, points, COUNT_OF(points), part == 1 ? INK_ORANGE : INK_YELLOW);
    }
}

static void draw_craft(const Stage *stage, Fixed shift) {
    const Lander *game = stage->game;
    Vec at = vec(game->craft.at.x + shift, game->craft.at.y);
    if (!box_contains(box_inset(stage->view, -CRAFT_REACH), at))
        return;
    if (game->craft.throttle > 0)
        draw_flame(stage, at);
    for (int i = 0; i < COUNT_OF(UNDERCARRIAGE); i++)
        draw_part(stage, &UNDERCARRIAGE[i], i + 1, at, INK_YELLOW);
    draw_part(stage, &CABINS[game->player], 0, at, pilot_ink(game->player));
}

/* Where the craft would coast. Dots belong to fixed moments, so they stay still while it does. */
static void draw_forecast(const Stage *stage) {
    const Lander *game = stage->game;
    Vec pull = lander_pull(game), velocity = game->craft.velocity;
    for (int dot = 1; dot <= FORECAST_DOTS; dot++) {
        int32_t ticks = dot * FORECAST_GAP_TICKS - game->flight_ticks % FORECAST_GAP_TICKS;
        int32_t pulls = ticks * (ticks + 1) / 2;
        Fixed x = (Fixed)((game->craft.at.x + (int64_t)velocity.x * ticks) % WORLD_WIDTH);
        Vec at = vec(stage->view.x + int_wrap(x - stage->view.x, WORLD_WIDTH),
                     game->craft.at.y + velocity.y * ticks + pull.y * pulls);
        if (at.y >= lander_ground_y(&game->terrain, at.x))
            return;
        if (at.y > stage->view.y)
            scene_disc(stage->scene, on_field(stage, at), FIXED_RATIO(3, 2), INK_CYAN);
    }
}

void lander_draw_world(const Lander *game, Scene *scene) {
    const Box world = {0, 0, WORLD_WIDTH, WORLD_HEIGHT};
    Stage stage = {game, scene, lander_view(&game->camera)};
    stage.unit = fixed_div(stage.view.w, WORLD_WIDTH);
    scene_push(scene, box(0, PANEL_HEIGHT, WORLD_WIDTH, WORLD_HEIGHT), world);
    draw_sky(&stage);
    if (game->difficulty == DIFFICULTY_EASY && game->phase <= PHASE_FLIGHT)
        draw_forecast(&stage);
    scene_push(scene, world, stage.view);
    for (Fixed shift = -WORLD_WIDTH; shift <= WORLD_WIDTH; shift += WORLD_WIDTH)
        if (shift < stage.view.x + stage.view.w && shift + WORLD_WIDTH > stage.view.x)
            draw_ground(&stage, shift);
    for (Fixed shift = -WORLD_WIDTH; shift <= WORLD_WIDTH; shift += WORLD_WIDTH)
        draw_craft(&stage, shift);
    effects_draw(&game->effects, scene);
    scene_pop(scene);
    Vec craft = on_field(&stage, game->craft.at);
    if (craft.y < 0) {
        Vec arrow[] = {
            {craft.x, FIXED(4)}, {craft.x + FIXED(7), FIXED(16)}, {craft.x - FIXED(7), FIXED(16)}};
        scene_polygon(scene, arrow, COUNT_OF(arrow), pilot_ink(game->player));
    }
    scene_pop(scene);
}
