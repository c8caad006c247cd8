#include "art/engine.h"
#include "engine/draw/paint.h"
#include "engine/kit/lettering.h"
#include "engine/kit/level_map.h"
#include "engine/kit/marks.h"

enum { PATH_DOTS = 9 };

static void path_draw(Scene *scene, Vec from, Vec to, Fixed unit, Color ink, bool open) {
    Fixed pull = (to.x - from.x) * 3 / 5;
    Bezier curve = {from, vec(from.x + pull, from.y), vec(to.x - pull, to.y), to};
    scene_curve(scene, curve, unit * 3 / 4, color_clear(KIT_DARK, FIXED_ONE / 3));
    if (open)
        scene_curve(scene, curve, unit / 3, ink);
    for (int dot = 1; dot < PATH_DOTS && !open; dot++)
        scene_disc(scene, curve_at(curve, FIXED_RATIO(dot, PATH_DOTS)), unit / 8, INK_MUTED);
}

static void stop_draw(Scene *scene, Vec at, Fixed radius, Color ink, int32_t number, bool open) {
    Color face = open ? ink : INK_LINE;
    scene_disc(scene, vec(at.x, at.y + radius / 10), radius * 6 / 5, KIT_DARK);
    scene_disc(scene, vec(at.x, at.y + radius / 6), radius, color_dim(face, FIXED_ONE / 2));
    scene_disc(scene, at, radius,
               scene_vertical(scene, box_around(at, radius, 2 * radius),
                              color_bright(face, open ? FIXED_ONE / 2 : 0), face));
    if (open)
        scene_textf(scene, at, (TextStyle){radius * 4 / 5, KIT_DARK, ALIGN_CENTRE, .heavy = true},
                    "%d", number);
    else
        scene_picture(scene, &engine_emblems_lock, (Placing){at, radius}, (Tint){.ink = INK_MUTED});
}

static void levels_draw(const LevelMap *map, const MapPlan *plan, const StarRecord *stars,
                        Scene *scene, int32_t index) {
    const MapWorld *world = &plan->worlds[index];
    int32_t first = map_first_level(plan, index), end = first + world->levels;
    Fixed unit = map_unit(plan), radius = unit * 7 / 5;
    for (int32_t level = first + 1; level < end; level++)
        path_draw(scene, map_place(plan, level - 1), map_place(plan, level), unit, world->ink,
                  level < map->open);
    for (int32_t level = first; level < end; level++) {
        Vec at = map_place(plan, level);
        if (world->ends_with_boss && level == end - 1) {
            star_draw(scene, at, 10, vec(radius * 19 / 10, radius * 19 / 10), FIXED_RATIO(7, 10),
                      KIT_DARK);
            star_draw(scene, at, 10, vec(radius * 7 / 4, radius * 7 / 4), FIXED_RATIO(7, 10),
                      INK_RED);
        }
        stop_draw(scene, at, radius, world->ink, level + 1, level < map->open);
        if (level < map->open)
            stars_draw(scene, vec(at.x, at.y + radius * 7 / 4), unit * 9 / 20,
                       stars_of(stars, level));
    }
}

static void heading_draw(const LevelMap *map, const MapPlan *plan, const StarRecord *stars,
                         Scene *scene, int32_t index) {
    const MapWorld *world = &plan->worlds[index];
    int32_t levels = map_first_level(plan, MAP_MAX_WORLDS);
    Fixed unit = map_unit(plan), middle = plan->field.x / 2;
    char chars[32];
    text_format(chars, sizeof chars, "WORLD %d OF %d", index + 1, map_world_of(plan, levels) + 1);
    lettering_draw(scene, vec(middle, unit * 2),
                   (TextStyle){unit * 3 / 5, INK_WHITE, ALIGN_CENTRE, true, unit / 5}, chars);
    TextStyle title = {unit * 9 / 5, world->ink, ALIGN_CENTRE, .spacing = unit / 8, .heavy = true};
    lettering_title(scene, vec(middle, unit * 4), lettering_fit(title, world->name, 20 * unit),
                    world->name);

    Box purse = box(plan->field.x - 7 * unit, unit, 6 * unit, 2 * unit);
    panel_draw(scene, purse, unit / 2, INK_LINE);
    prize_star_draw(scene, vec(purse.x + unit, 2 * unit), unit * 3 / 5, true);
    scene_textf(scene, vec(purse.x + purse.w - unit / 2, 2 * unit),
                (TextStyle){unit * 3 / 5, INK_WHITE, ALIGN_RIGHT, true}, "%d / %d",
                stars_total(stars, levels), levels * STARS_PER_LEVEL);

    TextStyle arrow = {unit, INK_WHITE, ALIGN_CENTRE, true};
    if (index > 0)
        lettering_draw(scene, map_arrow_place(plan, -1), arrow, GLYPH_LEFT);
    if (map_first_level(plan, index + 1) < map->open)
        lettering_draw(scene, map_arrow_place(plan, 1), arrow, GLYPH_RIGHT);
}

static void card_line_draw(const LevelMap *map, Scene *scene, Box line, TextStyle style,
                           void (*write)(Text *, int32_t)) {
    char chars[96];
    Text text = TEXT_IN(chars);
    if (write)
        write(&text, map->cursor);
    else if (style.heavy)
        text_add(&text, "Level %d", map->cursor + 1);
    scene_text(scene, vec(line.x, line.y), lettering_fit(style, chars, line.w), chars);
}

static void card_draw(const LevelMap *map, const MapPlan *plan, const StarRecord *stars,
                      Scene *scene, Color ink) {
    Fixed unit = map_unit(plan);
    Box card =
        box(plan->field.x / 2 - 15 * unit, plan->field.y - unit * 11 / 2, 30 * unit, unit * 9 / 2);
    Fixed right = card.x + card.w - 4 * unit, upper = card.y + unit * 3 / 2,
          lower = card.y + unit * 16 / 5;
    panel_draw(scene, card, unit * 2 / 3, ink);
    card_line_draw(map, scene, box(card.x + unit, upper, 21 * unit, 0),
                   (TextStyle){unit, ink, .heavy = true}, plan->name);
    card_line_draw(map, scene, box(card.x + unit, lower, 21 * unit, 0),
                   (TextStyle){unit * 2 / 3, INK_WHITE}, plan->about);
    stars_draw(scene, vec(right, box_centre(card).y), unit * 3 / 4, stars_of(stars, map->cursor));
}

void level_map_draw(const LevelMap *map, const MapPlan *plan, const StarRecord *stars,
                    Scene *scene) {
    int32_t index = map_world_of(plan, map->cursor);
    const MapWorld *world = &plan->worlds[index];
    Fixed unit = map_unit(plan);
    Vec at = map_place(plan, map->cursor);
    if (world->backdrop)
        scene_backdrop(scene, world->backdrop);
    heading_draw(map, plan, stars, scene, index);
    scene_glow(scene, at, 4 * unit, world->ink);
    levels_draw(map, plan, stars, scene, index);
    card_draw(map, plan, stars, scene, world->ink);

    Fixed bob = scene_reduced_effects(scene)
                    ? 0
                    : fixed_mul(unit / 5, fixed_sin((Angle)(map->ticks % 60 * DEGREES(6))));
    Fixed tip = at.y - unit * 11 / 5 + bob;
    const Vec pointer[] = {
        {at.x, tip}, {at.x - unit * 3 / 4, tip - unit}, {at.x + unit * 3 / 4, tip - unit}};
    scene_ring(scene, vec(at.x, at.y + unit / 8), unit * 37 / 20, unit / 5, INK_WHITE);
    scene_outline(scene, pointer, 3, unit / 3, KIT_DARK);
    scene_polygon(scene, pointer, 3, INK_WHITE);
}
