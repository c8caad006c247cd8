/* What stands still: the scenery, the court's lines, its walls and goals, and the crowd. */
#include "art/pong.h"
#include "engine/draw/group.h"
#include "engine/draw/paint.h"
#include "engine/draw/sprite.h"
#include "engine/kit/lettering.h"
#include "engine/kit/marks.h"
#include "games/pong/draw.h"

enum { WALL = FIXED(14), FAN_PITCH = FIXED(19), FAN_KINDS = 8, MOTES = 4 };

/* Where the page of a court's picture lies, around the field. */
static const Box PAGE = {-FIXED(220), -FIXED(170), FIXED(1400), FIXED(800)};

void pong_draw_scenery(const Rival *host, Scene *scene) {
    Box screen = scene_push_backdrop(scene);
    scene_rect(scene, screen, host->ground);
    if (screen.y < PAGE.y)
        scene_rect(scene, box(screen.x, screen.y, screen.w, PAGE.y - screen.y + FIXED(4)),
                   host->sky);
    scene_picture(scene, host->court, (Placing){box_centre(PAGE), PAGE.w}, UNTINTED);
    scene_picture(scene, host->side, (Placing){box_centre(PAGE), -PAGE.w}, UNTINTED);
    scene_pop(scene);
}

static bool is_goal(const Pong *game, Side side) {
    if (pong_in_arena(game))
        return game->arena.goals[side].open;
    return side_is_upright(side) && pong_has_paddle(game, (int32_t)side);
}

static void draw_markings(const Pong *game, Box court, Scene *scene) {
    const Rival *host = pong_host(game);
    Vec middle = box_centre(court);
    Color chalk = color_clear(host->trim, FIXED_RATIO(3, 5));
    scene_frame(scene, box_inset(court, FIXED(10)), FIXED(6), FIXED(2), chalk);
    scene_ring(scene, middle, FIXED(74), FIXED(3), chalk);
    if (!scene_high_contrast(scene))
        scene_picture(scene, &pong_icon_crest, (Placing){middle, FIXED(116)},
                      (Tint){.ink = host->trim, .faded = FIXED_RATIO(5, 6)});
    for (int way = -1; way <= 1 && game->mode != PONG_QUAD; way += 2) {
        Fixed run = court.h / 2 - FIXED(84);
        scene_rect(scene,
                   box_around(vec(middle.x, middle.y + way * (FIXED(74) + run / 2)), FIXED(3), run),
                   chalk);
        scene_rect(
            scene,
            box_around(vec(middle.x + way * FIXED(232), middle.y), FIXED(2), court.h - FIXED(20)),
            color_clear(host->trim, FIXED_RATIO(4, 5)));
    }
}

static void draw_wall(const Rival *host, Box court, Side side, Scene *scene) {
    Box wall = pong_strip(court, side, 0, WALL);
    if (!side_is_upright(side))
        wall = box(wall.x - WALL, wall.y, wall.w + 2 * WALL, wall.h);
    if (side == SIDE_TOP)
        scene_rect(scene, pong_strip(court, side, FIXED(18), FIXED(18)),
                   scene_vertical(scene, pong_strip(court, side, FIXED(18), FIXED(18)),
                                  color_clear(KIT_DARK, FIXED_ONE / 2),
                                  color_clear(KIT_DARK, FIXED_ONE)));
    scene_round_rect(scene, box_inset(wall, -FIXED(1)), FIXED(4), KIT_DARK);
    scene_round_rect(scene, wall, FIXED(3),
                     scene_vertical(scene, wall, color_bright(host->wall, FIXED_ONE / 4),
                                    color_dim(host->wall, FIXED_ONE / 3)));
    scene_rect(scene, pong_strip(court, side, 0, FIXED(2)), host->trim);
    Fixed length = side_is_upright(side) ? wall.h : wall.w;
    for (int lamp = -3; lamp <= 3; lamp++)
        scene_disc(scene, vec_add(box_centre(wall), side_point(side, FIXED(1), length / 7 * lamp)),
                   FIXED(2), host->trim);
}

static void draw_goal(const Pong *game, Box court, Side side, Scene *scene) {
    Color ink = pong_side_ink(game, side);
    Box mouth = pong_strip(court, side, 0, WALL),
        apron = pong_strip(court, side, FIXED(56), FIXED(56));
    Vec middle = box_centre(apron), out = side_point(side, FIXED(28), 0);
    if (!scene_high_contrast(scene))
        scene_rect(scene, apron,
                   scene_linear(scene, vec_add(middle, out), vec_sub(middle, out),
                                STOPS({0, color_clear(ink, FIXED_RATIO(7, 10))},
                                      {FIXED_ONE, color_clear(ink, FIXED_ONE)})));
    scene_rect(scene, mouth, KIT_DARK);
    Fixed length = side_is_upright(side) ? mouth.h : mouth.w;
    for (int cell = -5; cell <= 6; cell++) {
        Vec size = side_point(side | 1, FIXED(8), length / 12 - FIXED(4));
        Vec at = vec_add(box_centre(mouth), side_point(side, 0, length / 12 * cell - length / 24));
        scene_round_rect(scene, box_around(at, size.x, size.y), FIXED(2),
                         color_dim(ink, FIXED_ONE / 3));
    }
}

static void gold_sprite(Scene *scene, const void *look) {
    (void)look;
    Box bar = box_around(vec(0, 0), FIXED(22), GOLD_LENGTH);
    scene_shadow(scene, bar, FIXED(6), FIXED(8),
                 color_light(color_clear(PONG_GOLD, FIXED_ONE / 2)));
    scene_round_rect(scene, box_inset(bar, -FIXED(2)), FIXED(6), KIT_DARK);
    scene_round_rect(scene, bar, FIXED(4),
                     scene_vertical(scene, bar, RGB(0xfff2a0), RGB(0xf0a020)));
    scene_text(scene, vec(0, 0), (TextStyle){FIXED(16), RGB(0x4a2400), ALIGN_CENTRE, .heavy = true},
               "2");
    for (int way = -1; way <= 1; way += 2)
        star_draw(scene, vec(0, FIXED(26) * way), 5, vec(FIXED(7), FIXED(7)), FIXED_ONE / 2,
                  RGB(0x7a4400));
}

void pong_draw_sample_gold(Scene *scene, int32_t which) {
    scene_push(scene, box(0, 0, KEY_SIDE, KEY_SIDE),
               box_around(vec(0, 0), GOLD_LENGTH, GOLD_LENGTH));
    gold_sprite(scene, &which);
    scene_pop(scene);
}

/* What comes and goes at a side: its gold, its nets, and the light of a goal or a rebound. */
static void draw_side_signs(const Pong *game, Box court, Side side, Scene *scene) {
    const SideShow *show = &game->show.sides[side];
    const Goal *goal = &game->arena.goals[side];
    Box wall = pong_strip(court, side, 0, WALL);
    if (show->lit_ticks > 0)
        scene_rect(scene, wall, show->lit_ticks > GOAL_LIT_TICKS / 2 ? INK_WHITE : INK_RED);
    if (game->mode == PONG_RIVALS && goal->open)
        scene_sprite(scene, vec(box_centre(wall).x, box_centre(court).y + goal->gold),
                     vec(FIXED(24), GOLD_LENGTH), gold_sprite, &side, sizeof side);
    for (int32_t net = 0; net < goal->nets && goal->open; net++)
        scene_rect(scene, pong_strip(court, side, FIXED(9 + 5 * net), FIXED(3)), INK_GREEN);
    if (show->ripple_ticks > 0) {
        Vec at = box_centre(pong_strip(court, side, FIXED(1), FIXED(5)));
        at = side_is_upright(side) ? vec(at.x, show->ripple.y) : vec(show->ripple.x, at.y);
        Vec size = side_point(side | 1, FIXED(5), FIXED(6) * show->ripple_ticks);
        scene_round_rect(scene, box_around(at, size.x, size.y), FIXED(2), INK_WHITE);
    }
}

/* The floor is painted for the long court. In Quad, a dugout for two cards covers each end. */
static void draw_dugout(const Rival *host, Box court, Side side, Scene *scene) {
    enum { WIDTH = FIXED(198), CORNER = FIXED(22), RAIL = FIXED(7), BOARD = FIXED(31) };
    Box area = box_inset(pong_strip(court, side, -RAIL, WIDTH - 2 * RAIL), -RAIL);
    Box floor = box_inset(area, RAIL);
    scene_round_rect(scene, box_inset(area, -FIXED(2)), CORNER, KIT_DARK);
    scene_round_rect(scene, area, CORNER, host->wall);
    scene_round_rect(scene, floor, CORNER - RAIL,
                     scene_vertical(scene, floor, color_dim(host->wall, FIXED_RATIO(3, 5)),
                                    color_dim(host->wall, FIXED_RATIO(3, 10))));
    for (Fixed y = BOARD; y < floor.h; y += BOARD)
        scene_rect(scene, box(floor.x, floor.y + y, floor.w, FIXED(1)),
                   color_clear(KIT_DARK, FIXED_RATIO(2, 3)));
    scene_frame(scene, area, CORNER, FIXED(2), host->trim);
}

static void draw_ground(const Pong *game, Box court, Scene *scene) {
    pong_draw_scenery(pong_host(game), scene);
    scene_push_still(scene);
    for (Side side = SIDE_LEFT; side <= SIDE_RIGHT && game->mode == PONG_QUAD; side++)
        draw_dugout(pong_host(game), court, side, scene);
    draw_markings(game, court, scene);
    for (Side side = 0; side < SIDE_COUNT; side++) {
        if (is_goal(game, side))
            draw_goal(game, court, side, scene);
        else
            draw_wall(pong_host(game), court, side, scene);
    }
    scene_pop(scene);
}

void pong_draw_court(const Pong *game, Scene *scene) {
    Box court = pong_court_box(game);
    int32_t facts[SIDE_COUNT + 3] = {
        [SIDE_COUNT] = (int32_t)game->mode, game->court, game->arena.versus};
    for (Side side = 0; side < SIDE_COUNT; side++)
        facts[side] = is_goal(game, side);
    if (scene_group_begin(scene, FACTS(0, facts))) {
        draw_ground(game, court, scene);
        scene_group_end(scene);
    }
    scars_draw(&game->show.scars, scene);
    for (Side side = 0; side < SIDE_COUNT; side++)
        draw_side_signs(game, court, side, scene);
}

typedef struct FanLook {
    Color shade;
    int32_t kind, cheering;
} FanLook;

static void fan_sprite(Scene *scene, const void *look) {
    static const Color SHIRTS[FAN_KINDS] = {RGB(0xff6a5c), RGB(0x4ac8f0), RGB(0xffd05c),
                                            RGB(0x9a7aff), RGB(0x5ce0a0), RGB(0xff8ad0),
                                            RGB(0xf0f0ff), RGB(0xff9a3c)};
    static const Color SKINS[] = {RGB(0xf6c8a0), RGB(0xb87a50), RGB(0x7a4c34)};
    const FanLook *fan = look;
    Color shirt = color_mix(SHIRTS[fan->kind], fan->shade, FIXED_RATIO(2, 5));
    Color skin = color_mix(SKINS[fan->kind % COUNT_OF(SKINS)], fan->shade, FIXED_RATIO(1, 4));
    for (int way = -1; way <= 1 && fan->cheering; way += 2)
        scene_line(scene, vec(way * FIXED(5), -FIXED(6)), vec(way * FIXED(9), -FIXED(18)), FIXED(3),
                   skin);
    scene_round_rect(scene, box(-FIXED(7), -FIXED(9), FIXED(14), FIXED(18)), FIXED(5), shirt);
    scene_disc(scene, vec(0, -FIXED(14)), FIXED(5), fan->kind % 2 ? shirt : RGB(0x24162c));
    scene_disc(scene, vec(0, -FIXED(12)), FIXED(4), skin);
}

void pong_draw_crowd(const Pong *game, Scene *scene) {
    if (scene_high_contrast(scene))
        return;
    int32_t cheer = scene_reduced_effects(scene) ? 0 : game->show.cheer_ticks;
    Box court = pong_court_box(game);
    Box stand = box(court.x - WALL, 0, court.w + 2 * WALL, court.y - WALL);
    scene_push(scene, stand, stand);
    for (int32_t seat = 0; seat <= court.w / FAN_PITCH; seat++) {
        uint32_t dice = (uint32_t)(seat + 1 + 50 * game->court) * 2654435761U >> 12;
        FanLook look = {pong_host(game)->ground, (int32_t)(dice % FAN_KINDS), cheer > 0};
        Fixed hop = cheer > 0 && (cheer + seat * 5) / 11 % 2 ? FIXED(5) : 0;
        Vec at = {court.x + FAN_PITCH * seat, stand.h + FIXED((int32_t)(dice / 8 % 4)) - hop};
        if (dice / 32 % 5 > 0)
            scene_sprite(scene, at, vec(FIXED(12), FIXED(22)), fan_sprite, &look, sizeof look);
    }
    scene_pop(scene);
}

/* Snow, petals or sparks cross the scenery beside the court. */
void pong_draw_weather(const Pong *game, Scene *scene) {
    const Rival *host = pong_host(game);
    if (scene_high_contrast(scene) || scene_reduced_effects(scene) || host->fall == 0)
        return;
    for (int32_t mote = 0; mote < MOTES; mote++) {
        int32_t beat = (int32_t)(game->show.ticks % (1U << 20)) / 2 + 97 * mote;
        Fixed x = FIXED(16 + 41 * mote % 44) + 9 * fixed_sin((Angle)(beat * DEGREES(4)));
        Vec at = {mote % 2 ? x : FIELD_WIDTH - x,
                  FIXED(int_wrap(beat * host->fall, FIELD_HEIGHT / FIXED_ONE))};
        scene_disc(scene, at, FIXED(2), host->trim);
    }
}

/* The first choice is no one court. */
void pong_draw_court_choice(Scene *scene, int32_t choice) {
    Box chip = box(0, 0, KEY_SIDE, KEY_SIDE);
    if (choice == 0) {
        scene_picture_fit(scene, &pong_icon_crest, chip, (Tint){.ink = INK_CYAN});
        return;
    }
    scene_push(scene, chip, box(FIXED(370), -FIXED(30), FIXED(220), FIXED(220)));
    scene_picture(scene, PONG_ROSTER[choice - 1].court, (Placing){box_centre(PAGE), PAGE.w},
                  UNTINTED);
    scene_pop(scene);
}
