#include "app/views/shelf.h"

#include "engine/draw/paint.h"
#include "engine/showcase.h"
#include "games/list.h"

enum {
    END_WIDTH = FIXED(38),
    USUAL_PITCH = FIXED(140),
    COVER_GAP = FIXED(16),
    COVER_MOST_WIDTH = FIXED(130),
    RAISED_EXTRA = FIXED(14),
    FOOT_HEIGHT = FIXED(16),
    DOT_PITCH = FIXED(10),
};

int32_t shelf_slots(Shelf shelf) {
    return int_clamp((shelf.area.w - 2 * END_WIDTH + USUAL_PITCH / 3) / USUAL_PITCH, 1,
                     games_count());
}

bool shelf_shows(Shelf shelf, int32_t game) {
    return game >= shelf.first && game < shelf.first + shelf_slots(shelf);
}

int32_t shelf_scrolled_to(Shelf shelf, int32_t game) {
    int32_t slots = shelf_slots(shelf), first = shelf.first;
    if (!shelf_shows(shelf, game))
        first = game < first ? game - slots + 1 : game;
    return int_clamp(first, 0, games_count() - slots);
}

static Fixed floor_of(Shelf shelf) {
    return shelf.area.y + shelf.area.h - FOOT_HEIGHT;
}

Box shelf_cover_place(Shelf shelf, int32_t game, bool raised) {
    Fixed pitch = (shelf.area.w - 2 * END_WIDTH) / shelf_slots(shelf);
    Fixed middle = shelf.area.x + END_WIDTH + (game - shelf.first) * pitch + pitch / 2;
    Fixed width = int_min(pitch - COVER_GAP, COVER_MOST_WIDTH) + (raised ? RAISED_EXTRA : 0);
    return box(middle - width / 2, floor_of(shelf) - width * 4 / 3, width, width * 4 / 3);
}

/* Returns the game just past the left (-1) or right (1) end, or -1. */
static int32_t game_beyond(Shelf shelf, int32_t side) {
    int32_t game = side < 0 ? shelf.first - 1 : shelf.first + shelf_slots(shelf);
    return game < games_count() ? game : -1;
}

int32_t shelf_peeping_at(Shelf shelf, Vec point) {
    Box rest = shelf.area;
    if (box_contains(ui_take_left(&rest, END_WIDTH), point))
        return game_beyond(shelf, -1);
    return box_contains(ui_take_right(&rest, END_WIDTH), point) ? game_beyond(shelf, 1) : -1;
}

static void draw_cover(Shelf shelf, int32_t index, bool raised, Scene *scene) {
    const Game *game = games_at(index);
    Box place = shelf_cover_place(shelf, index, raised);
    Box gleam = box(place.x, floor_of(shelf) + FIXED(2), place.w, FIXED(26));
    if (!scene_high_contrast(scene))
        scene_rect(scene, gleam,
                   scene_vertical(scene, gleam, color_clear(game->ink, FIXED_RATIO(3, 4)),
                                  color_clear(game->ink, FIXED_ONE)));
    scene_round_rect(scene, box_inset(place, FIXED(-2)), FIXED(3), INK_BACKGROUND);
    showcase_cover(game, scene, place);
    scene_frame(scene, place, 0, FIXED(1), color_clear(INK_WHITE, FIXED_RATIO(3, 4)));
    if (!shelf_shows(shelf, index))
        scene_rect(scene, place, color_clear(INK_BACKGROUND, FIXED_ONE / 3));
}

static void draw_dots(Shelf shelf, int32_t selected, Scene *scene) {
    Vec at = vec(box_centre(shelf.area).x - (games_count() - 1) * DOT_PITCH / 2,
                 floor_of(shelf) + FOOT_HEIGHT - FIXED(2));
    for (int32_t game = 0; game < games_count(); game++, at.x += DOT_PITCH)
        scene_disc(scene, at, FIXED(game == selected ? 3 : 2),
                   game == selected           ? UI_CHOSEN
                   : shelf_shows(shelf, game) ? INK_WHITE
                                              : INK_LINE);
}

void shelf_draw(Shelf shelf, int32_t selected, bool focused, Scene *scene) {
    int32_t end = int_min(shelf.first + shelf_slots(shelf) + 1, games_count());
    scene_push_still(scene);
    for (int32_t game = int_max(shelf.first - 1, 0); game < end; game++)
        if (game != selected)
            draw_cover(shelf, game, false, scene);
    if (focused)
        scene_shadow(scene, shelf_cover_place(shelf, selected, true), UI_RADIUS, FIXED(16),
                     color_light(RGB(0xc87820)));
    draw_cover(shelf, selected, true, scene);
    scene_pop(scene);
    for (int32_t side = -1; side <= 1; side += 2)
        if (game_beyond(shelf, side) >= 0)
            ui_chevron(scene,
                       vec(box_centre(shelf.area).x + side * (shelf.area.w / 2 - FIXED(16)),
                           box_centre(shelf_cover_place(shelf, shelf.first, false)).y),
                       DEGREES(90 - side * 90), FIXED(9), INK_WHITE);
    if (shelf_slots(shelf) < games_count())
        draw_dots(shelf, selected, scene);
}
