/* Classic's picture. Its view is still between cuts, so all its ground lies in the kept layer. */
#include "engine/kit/lettering.h"
#include "engine/kit/seats.h"
#include "games/lander/draw.h"

enum {
    RUN_PIECES = 4,
    RUN_LAYERS = 8,
    FORECAST_DOTS = 28,
    FORECAST_GAP_TICKS = 24,
    CLOSE_SIZE = CRAFT_LEGS * 100 / 39,
    WIDE_SIZE = CLOSE_SIZE * 2, /* From afar it is drawn larger than life. */
    ADVICE_ALTITUDE = FIXED(220),
};

/* How far below the surface each stratum begins. */
static const Fixed DEPTHS[RUN_LAYERS + 1] = {
    0, FIXED(9), FIXED(22), FIXED(38), FIXED(58), FIXED(82), FIXED(110), FIXED(140), FIXED(172)};

typedef struct Stage {
    const Lander *game;
    Scene *scene;
    Box view;
    Fixed zoom;
    Box screen;
} Stage;

/* The world repeats sideways, in laps. */
static Vec on_field(const Stage *stage, Vec at, int32_t lap) {
    return vec_scale(vec(at.x + lap * WORLD_WIDTH - stage->view.x, at.y - stage->view.y),
                     stage->zoom);
}

/* Deeper strata follow the surface less closely. */
static Vec stratum_point(const Terrain *terrain, int32_t point, int32_t layer) {
    enum { PIECES = TERRAIN_POINTS - 1 };
    Vec at = terrain->points[int_wrap(point, PIECES)];
    at.x += point < 0 ? -WORLD_WIDTH : point >= PIECES ? WORLD_WIDTH : 0;
    Fixed lowest = at.y;
    for (int32_t side = -1; side <= 1; side += 2)
        lowest = int_max(lowest, terrain->points[int_wrap(point + side, PIECES)].y);
    return vec(at.x, fixed_lerp(at.y, lowest, FIXED_RATIO(layer, RUN_LAYERS)) + DEPTHS[layer]);
}

/* A short run of ground, with a piece more on each side so that neighbours overlap. */
typedef struct RunLook {
    int32_t world, first, top_layer, end_layer;
    Fixed zoom;
    Vec tops[RUN_PIECES + 3], bottoms[RUN_PIECES + 3];
} RunLook;

static Vec run_point(const RunLook *run, int32_t i, int32_t layer) {
    Fixed sink = run->bottoms[i].y - run->tops[i].y - fixed_mul(DEPTHS[RUN_LAYERS], run->zoom);
    return vec(run->tops[i].x,
               run->tops[i].y + sink * layer / RUN_LAYERS + fixed_mul(DEPTHS[layer], run->zoom));
}

static void run_sprite(Scene *scene, const void *look) {
    const RunLook *run = look;
    const World *world = &LANDER_WORLDS[run->world];
    Fixed scale = FIXED_ONE / 3 + run->zoom / 3;
    for (int32_t i = 0; i < RUN_PIECES + 2; i++) {
        for (int32_t layer = run->top_layer; layer < run->end_layer && !scene_high_contrast(scene);
             layer++) {
            uint32_t noise = random_at(int_wrap(run->first + i, TERRAIN_POINTS - 1), layer);
            Fixed depth = FIXED_RATIO(layer, RUN_LAYERS - 2);
            Color color = lander_rock_color(world, layer, depth, noise);
            const Vec corners[] = {run_point(run, i, layer), run_point(run, i + 1, layer),
                                   run_point(run, i + 1, layer + 1), run_point(run, i, layer + 1)};
            scene_polygon(scene, corners, 4, color);
            scene_outline(scene, corners, 4, scene_pixel(scene), color);
            scene_polygon(scene, corners + noise / 8 % 2, 3,
                          lander_rock_color(world, layer, depth, noise / 256));
            lander_draw_find(scene, world, vec_lerp(corners[0], corners[2], FIXED_ONE / 2), scale,
                             color, noise / 32);
        }
    }
    for (int32_t i = 0; i < RUN_PIECES + 2 && run->top_layer == 0; i++)
        lander_draw_crust(scene, world, run->tops[i], run->tops[i + 1], scale,
                          random_at(9, int_wrap(run->first + i, TERRAIN_POINTS - 1)));
}

static void draw_run(const Stage *stage, int32_t lap, int32_t first) {
    const Terrain *terrain = &stage->game->terrain;
    if (on_field(stage, terrain->points[first + RUN_PIECES], lap).x < stage->screen.x ||
        on_field(stage, terrain->points[first], lap).x > stage->screen.x + stage->screen.w)
        return;
    /* From close by, all the strata would make a sprite too large to keep. */
    int32_t layers = stage->zoom > FIXED_ONE ? 2 : RUN_LAYERS;
    RunLook run = {lander_world(stage->game), first - 1, .zoom = stage->zoom};
    for (int32_t i = 0; i < RUN_PIECES + 3; i++) {
        run.tops[i] = on_field(stage, stratum_point(terrain, first - 1 + i, 0), lap);
        run.bottoms[i] = on_field(stage, stratum_point(terrain, first - 1 + i, RUN_LAYERS), lap);
    }
    for (run.top_layer = RUN_LAYERS - layers; run.top_layer >= 0; run.top_layer -= layers) {
        RunLook look = run;
        Fixed top = INT32_MAX, bottom = INT32_MIN;
        look.end_layer = run.top_layer + layers;
        for (int32_t i = 1; i <= RUN_PIECES + 1; i++) {
            top = int_min(top, run_point(&run, i, run.top_layer).y - FIXED(16));
            bottom = int_max(bottom, run_point(&run, i, look.end_layer).y);
        }
        Vec middle = {(run.tops[1].x + run.tops[RUN_PIECES + 1].x) / 2, (top + bottom) / 2};
        for (int32_t i = 0; i < RUN_PIECES + 3; i++) {
            look.tops[i] = vec_sub(run.tops[i], middle);
            look.bottoms[i] = vec_sub(run.bottoms[i], middle);
        }
        scene_sprite(stage->scene, middle, vec(-look.tops[1].x, bottom - middle.y), run_sprite,
                     &look, sizeof look);
    }
}

static void draw_bedrock(const Stage *stage, int32_t lap) {
    Vec corners[TERRAIN_POINTS + 2];
    for (int32_t i = 0; i < TERRAIN_POINTS; i++)
        corners[i] =
            on_field(stage, vec_add(stage->game->terrain.points[i], vec(0, FIXED(1))), lap);
    corners[TERRAIN_POINTS - 1].x += FIXED(1); /* Covers the seam. */
    Fixed bottom =
        int_max(stage->screen.y + stage->screen.h, on_field(stage, vec(0, WORLD_HEIGHT), 0).y);
    corners[TERRAIN_POINTS] = vec(corners[TERRAIN_POINTS - 1].x, bottom);
    corners[TERRAIN_POINTS + 1] = vec(corners[0].x, bottom);
    scene_polygon(stage->scene, corners, COUNT_OF(corners),
                  scene_high_contrast(stage->scene)
                      ? INK_LINE
                      : lander_rock_color(&LANDER_WORLDS[lander_world(stage->game)], 1,
                                          FIXED_ONE * 6 / 5, 0));
}

typedef struct PadLook {
    int32_t multiplier;
    Fixed half_width, scale;
} PadLook;

static void pad_sprite(Scene *scene, const void *look) {
    static const Color INKS[] = {[2] = INK_GREEN, INK_YELLOW, INK_ORANGE, INK_PINK};
    const PadLook *pad = look;
    Color ink = INKS[int_min(pad->multiplier, COUNT_OF(INKS) - 1)];
    char words[12];
    lander_draw_deck(scene, vec(0, 0), pad->half_width, pad->scale, ink);
    lettering_title(scene, vec(0, FIXED(12) + 12 * pad->scale),
                    (TextStyle){FIXED(8) + 7 * pad->scale, ink, ALIGN_CENTRE},
                    text_format(words, sizeof words, "×%d", pad->multiplier));
}

static void draw_ground(const Stage *stage) {
    const Terrain *terrain = &stage->game->terrain;
    int32_t laps[5], count = 0;
    for (int32_t lap = -2; lap <= 2; lap++)
        if (on_field(stage, vec(WORLD_WIDTH, 0), lap).x > stage->screen.x &&
            on_field(stage, vec(0, 0), lap).x < stage->screen.x + stage->screen.w)
            laps[count++] = lap;
    for (int32_t i = 0; i < count; i++)
        draw_bedrock(stage, laps[i]);
    for (int32_t i = 0; i < count; i++) {
        for (int32_t first = 0; first < TERRAIN_POINTS - 1; first += RUN_PIECES)
            draw_run(stage, laps[i], first);
        for (const LandingPad *pad = terrain->pads; pad < terrain->pads + PADS; pad++) {
            const Vec *ends = &terrain->points[pad->point];
            PadLook look = {pad->multiplier, fixed_mul(ends[1].x - ends[0].x, stage->zoom) / 2,
                            FIXED_ONE / 4 + stage->zoom / 4};
            scene_sprite(stage->scene, on_field(stage, lander_pad_centre(terrain, pad), laps[i]),
                         vec(look.half_width + FIXED(20), FIXED(40)), pad_sprite, &look,
                         sizeof look);
            if (terrain->wind != 0)
                lander_draw_windsock(
                    stage->scene,
                    vec_add(on_field(stage, ends[1], laps[i]), vec(FIXED(4), FIXED(-30))),
                    terrain->wind * 3600);
        }
    }
}

/* Where the craft would coast. Dots belong to fixed moments, so they stay still while it does. */
static void draw_forecast(const Stage *stage) {
    const Lander *game = stage->game;
    Vec pull = lander_pull(game), velocity = game->craft.velocity;
    for (int dot = 1; dot <= FORECAST_DOTS; dot++) {
        int32_t ticks = dot * FORECAST_GAP_TICKS - game->flight_ticks % FORECAST_GAP_TICKS;
        int32_t pulls = ticks * (ticks + 1) / 2;
        Fixed x = (Fixed)((game->craft.at.x + (int64_t)velocity.x * ticks) % WORLD_WIDTH);
        Fixed left = box_centre(stage->view).x - WORLD_WIDTH / 2;
        Vec at = vec(left + int_wrap(x - left, WORLD_WIDTH),
                     game->craft.at.y + velocity.y * ticks + pull.y * pulls);
        if (at.y >= lander_ground_y(&game->terrain, at.x))
            return;
        if (at.y > stage->view.y)
            scene_disc(stage->scene, on_field(stage, at, 0), FIXED_RATIO(3, 2), INK_WHITE);
    }
}

static Advice advice_of(const Lander *game) {
    for (Fault measure = FAULT_DESCENT; measure <= FAULT_TILT; measure++)
        if (lander_grade(&game->craft, game->difficulty, measure) != OUTCOME_GOOD)
            return (Advice)(ADVICE_BRAKE + measure);
    return ADVICE_NONE;
}

static void draw_craft(const Stage *stage, int32_t hull_choice, int32_t lap) {
    const Lander *game = stage->game;
    Vec at = on_field(stage, game->craft.at, lap);
    Fixed size = stage->zoom > FIXED_ONE ? fixed_mul(CLOSE_SIZE, stage->zoom) : WIDE_SIZE;
    if (at.x < -size || at.x > FIELD_WIDTH + size)
        return;
    if (at.y < 0) {
        seat_tag_draw(stage->scene, game->player, vec(at.x, FIXED(30)), FIXED(9));
        return;
    }
    lander_draw_craft(
        stage->scene, at,
        (CraftLook){hull_choice, game->player, game->craft.tilt, size,
                    lander_flame_above(game->flame.size,
                                       fixed_mul(lander_altitude(game), stage->zoom), size)});
    if (game->phase == PHASE_FLIGHT && lander_altitude(game) < ADVICE_ALTITUDE)
        lander_draw_advice(stage->scene, vec(at.x, at.y - size / 2 - FIXED(12)), advice_of(game),
                           game->craft.velocity.y, lander_limit(game->difficulty, FAULT_DESCENT));
}

static void draw_verdict(const Lander *game, Scene *scene, Banner banner) {
    static const struct {
        const char *headline, *fuel;
        Color ink;
    } OUTCOMES[] = {[OUTCOME_GOOD] = {"GOOD LANDING", "   +50 fuel", INK_GREEN},
                    [OUTCOME_HARD] = {"HARD LANDING", "", INK_YELLOW},
                    [OUTCOME_CRASH] = {"CRASH", "   -100 fuel", INK_RED}};
    static const char *const FAULTS[] = {[FAULT_DESCENT] = "Falling too fast   ",
                                         [FAULT_DRIFT] = "Drifting too fast   ",
                                         [FAULT_TILT] = "Tilted too far   ",
                                         [FAULT_GROUND] = "Not on flat ground   ",
                                         [FAULT_NONE] = ""};
    const Verdict *verdict = &game->verdict;
    char detail[64];
    banner.headline = OUTCOMES[verdict->outcome].headline;
    banner.ink = OUTCOMES[verdict->outcome].ink;
    banner.detail = text_format(detail, sizeof detail, "%s+%d points%s", FAULTS[verdict->fault],
                                verdict->points, OUTCOMES[verdict->outcome].fuel);
    banner_show(scene, banner, game->phase_ticks);
}

static void draw_notices(const Lander *game, Scene *scene) {
    const World *world = &LANDER_WORLDS[lander_world(game)];
    Banner banner = {vec(FIELD_WIDTH / 2, FIXED(70)), FIXED(760), world->ink, world->name};
    char detail[32];
    if (game->phase == PHASE_READY) {
        banner.at.y = FIXED(150);
        banner.kicker = game->players > 1 ? seat_capitals(game->player) : NULL;
        banner.detail = text_format(detail, sizeof detail, "Gravity %d%%",
                                    game->pilots[game->player].gravity * 100 / FIRST_GRAVITY);
        banner_show(scene, banner, game->phase_ticks);
    } else if (game->phase >= PHASE_VERDICT) {
        draw_verdict(game, scene, banner);
    } else if (game->craft.abort_ticks > 0) {
        lettering_title(scene, banner.at, (TextStyle){FIXED(22), INK_ORANGE, ALIGN_CENTRE},
                        "ABORT");
    } else if (game->pilots[game->player].fuel < LOW_FUEL) {
        lettering_title(scene, banner.at, (TextStyle){FIXED(16), INK_RED, ALIGN_CENTRE},
                        game->pilots[game->player].fuel ? "LOW FUEL" : "NO FUEL");
    }
}

void lander_draw_classic(const Lander *game, int32_t hull_choice, Scene *scene) {
    Stage stage = {game, scene, game->camera.view, fixed_div(FIELD_WIDTH, game->camera.view.w)};
    bool crashed = game->phase >= PHASE_VERDICT && game->verdict.outcome == OUTCOME_CRASH;
    if (scene_group_begin(scene,
                          FACTS(FACTS((uint64_t)game->pilots[game->player].descents, game->terrain),
                                stage.view))) {
        lander_draw_sky(scene, lander_world(game),
                        (game->pilots[game->player].descents - 1) / WORLDS);
        scene_push_still(scene);
        stage.screen = scene_push_screen(scene);
        draw_ground(&stage);
        scene_pop(scene);
        scene_pop(scene);
        scene_group_end(scene);
    }
    if (game->difficulty == DIFFICULTY_EASY && game->phase <= PHASE_FLIGHT)
        draw_forecast(&stage);
    scene_push(scene, box(0, 0, FIELD_WIDTH, FIELD_HEIGHT), stage.view);
    scars_draw(&game->scars, scene);
    effects_draw(&game->effects, scene);
    scene_pop(scene);
    for (int32_t lap = -1; lap <= 1 && !crashed; lap++)
        draw_craft(&stage, hull_choice, lap);
    draw_notices(game, scene);
}
