/* What stands still round a split screen: the track's evening and the players' flags. */
#include "engine/draw/paint.h"
#include "engine/kit/lettering.h"
#include "engine/kit/seats.h"
#include "games/racer/instruments.h"
#include "games/racer/world.h"

enum {
    RIM = FIXED(3),
    GROUND = RACER_HEIGHT + RIM,
    CHEQUER = FIXED(8),
    FLAG_WIDTH = FIXED(52),
    FLAG_HEIGHT = FIXED(132),
    FLAG_GAP = FIXED(13),
};

static Color evening(uint32_t rgb) {
    return color_dim(RGB(rgb), FIXED_ONE / 3);
}

static void draw_sky(const Theme *theme, Scene *scene, Box screen, Random *rng) {
    enum { STARS = 260 };
    scene_rect(scene, screen,
               scene_linear(scene, vec(0, 0), vec(0, GROUND),
                            STOPS({0, color_dim(RGB(theme->sky[3]), FIXED_ONE / 2)},
                                  {FIXED_RATIO(4, 10), evening(theme->sky[2])},
                                  {FIXED_RATIO(7, 10), evening(theme->sky[1])},
                                  {FIXED_RATIO(9, 10), RGB(theme->sky[0])})));
    for (int32_t i = 0; i < STARS; i++) {
        Fixed x = screen.x + random_range(rng, 0, screen.w);
        Fixed y = random_range(rng, screen.y, GROUND / 2);
        scene_disc(scene, vec(x, y), i % 5 ? FIXED_RATIO(2, 3) : FIXED_RATIO(5, 4),
                   color_clear(INK_WHITE, FIXED_ONE / 2));
    }
}

/* Peaks, mesas or towers, each with a lit side and a shaded one. */
static void draw_skyline(const Skyline *line, Scene *scene, Box screen, Fixed height, Random *rng) {
    bool city = line->kind == SKYLINE_CITY;
    Fixed foot = FIXED(city ? 13 : 74), step = FIXED(city ? 24 : 52);
    Fixed head = city ? foot : line->kind == SKYLINE_MESAS ? FIXED(16) : 0;
    for (Fixed x = screen.x; x < screen.x + screen.w + step; x += step) {
        Fixed top = GROUND - random_range(rng, height * 3 / 5, height);
        for (int32_t side = -1; side <= 1; side += 2)
            scene_polygon(scene,
                          (Vec[]){{side < 0 ? x + head : x, top},
                                  {x + side * head, top},
                                  {x + side * foot, GROUND},
                                  {side < 0 ? x + foot : x + foot / 4, GROUND}},
                          4, evening(side < 0 ? line->lit : line->shaded));
        for (Fixed y = top + FIXED(8); city && y < GROUND; y += FIXED(14))
            scene_rect(
                scene,
                box(x + FIXED(7) * random_range(rng, -1, 1) - FIXED(2), y, FIXED(4), FIXED(4)),
                RGB(line->cap ? line->cap : line->lit));
    }
}

static void draw_finish_line(const Racer *game, Scene *scene, Box screen) {
    Box ground = box(screen.x, GROUND, screen.w, int_max(screen.y + screen.h - GROUND, 0));
    scene_rect(
        scene, ground,
        scene_vertical(scene, ground, evening(racer_themes[game->track.id].tarmac), KIT_DARK));
    if (ground.h < FIXED(24))
        return;
    for (int32_t i = 0; i * CHEQUER < screen.w; i++)
        scene_rect(
            scene,
            box(screen.x + i * CHEQUER, GROUND + FIXED(14) - i % 2 * CHEQUER, CHEQUER, CHEQUER),
            evening(racer_themes[game->track.id].paint));
}

static void draw_flag(Scene *scene, int32_t seat, Vec top) {
    Fixed half = FLAG_WIDTH / 2, hem = top.y + FLAG_HEIGHT;
    for (int32_t side = -1; side <= 1; side += 2) {
        Fixed x = top.x + side * half;
        scene_polygon(scene,
                      (Vec[]){{top.x - side * FIXED_ONE, top.y},
                              {x, top.y},
                              {x, hem},
                              {top.x, hem - half * 2 / 3}},
                      4, color_dim(seat_ink(seat), side < 0 ? 0 : FIXED_ONE / 6));
    }
    scene_line(scene, vec(top.x - half - RIM, top.y), vec(top.x + half + RIM, top.y), FIXED(4),
               INK_WHITE);
    seat_emblem_draw(scene, seat, vec(top.x, top.y + FIXED(42)), FIXED(36), KIT_DARK);
    TextStyle style = heavy_text(FIXED(10), KIT_DARK, ALIGN_CENTRE);
    scene_text(scene, vec(top.x, top.y + FIXED(82)),
               lettering_fit(style, seat_capitals(seat), FLAG_WIDTH - FIXED(8)),
               seat_capitals(seat));
}

/* Cold, so that it is compiled small: it runs once a race. */
__attribute__((cold)) void racer_draw_surround(const Racer *game, Scene *scene, Box screen) {
    const Theme *theme = &racer_themes[game->track.id];
    int32_t views = game->cup.people;
    Random rng;
    random_seed(&rng, game->track.id);
    draw_sky(theme, scene, screen, &rng);
    for (int32_t i = 0; i < SKYLINES; i++)
        draw_skyline(&theme->skylines[i], scene, screen, FIXED(i ? 70 : 130), &rng);
    draw_finish_line(game, scene, screen);
    scene_rect(scene, box_inset(RACER_FIELD, -RIM), KIT_DARK);
    if (!cup_is_on_the_road(&game->cup) || -screen.x < FLAG_WIDTH + FLAG_GAP + 2 * RIM)
        return;
    for (int32_t seat = 0; seat < views; seat++) {
        Box frame = racer_lens(seat, views).frame;
        Fixed out = FLAG_GAP + FLAG_WIDTH / 2, y = frame.y - BAR_HEIGHT / 2;
        if (frame.x == 0)
            draw_flag(scene, seat, vec(-out, y));
        if (frame.x + frame.w > RACER_WIDTH / 2)
            draw_flag(scene, seat, vec(RACER_WIDTH + out, y));
    }
}
