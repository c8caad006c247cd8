#include "tests/support/doodle.h"

#include "art/sample.h"
#include "engine/draw/mesh.h"
#include "engine/draw/paint.h"
#include "engine/draw/sprite.h"

Doodle doodle_make(Random *rng) {
    Doodle doodle = {.kind = random_range(rng, 0, DOODLE_KINDS - 1)};
    doodle.color = (Color)random_range(rng, INK_MUTED, INK_COUNT - 1);
    if (random_one_in(rng, 4))
        doodle.color = color_clear(doodle.color, FIXED_ONE / 2);
    if (random_one_in(rng, 5))
        doodle.color = color_light(doodle.color);
    if (random_one_in(rng, 2))
        doodle.paint = (uint16_t)random_range(rng, 0, DOODLE_PAINTS - 1);
    if (random_one_in(rng, 2))
        doodle.plane = (uint16_t)random_range(rng, 0, DOODLE_PLANES - 1);
    doodle.centre.x = random_range(rng, FIXED(-40), FIXED(840));
    doodle.centre.y = random_range(rng, FIXED(-40), FIXED(640));
    Fixed largest = random_one_in(rng, 4) ? FIXED(400) : FIXED(50);
    doodle.size = random_range(rng, FIXED(2), largest);
    doodle.width = random_range(rng, 0, FIXED(12));
    Angle turn = (Angle)random_next(rng);
    for (int i = 0; i < DOODLE_CORNERS; i++) {
        Fixed reach = random_range(rng, doodle.size / 8, doodle.size);
        doodle.corners[i] =
            vec_add(doodle.centre, vec_polar((Angle)(turn + i * 65536 / DOODLE_CORNERS), reach));
    }
    return doodle;
}

static Color paint_of(const Doodle *doodle, Scene *scene, Box area) {
    Color last = color_clear(RGB(0x20ff60), doodle->width & 8 ? FIXED_ONE : 0), paint = 0;
    const ColorStop stops[] = {
        {FIXED_ONE / 8, doodle->color}, {FIXED_ONE / 2, RGB(0x802040)}, {FIXED_ONE, last}};
    if (doodle->paint == DOODLE_LINEAR)
        paint = scene_linear(scene, doodle->corners[1], doodle->corners[4], stops, COUNT_OF(stops));
    else if (doodle->paint == DOODLE_RADIAL)
        paint = scene_radial(scene, doodle->centre, doodle->size, stops, COUNT_OF(stops));
    else if (doodle->paint == DOODLE_VERTICAL)
        paint = scene_vertical(scene, area, doodle->color, last);
    else
        return doodle->color;
    return paint | (doodle->color & (COLOR_CLEARNESS | COLOR_IS_LIGHT));
}

static void picture_draw(const Doodle *doodle, Scene *scene, Box area) {
    static const Picture *const PICTURES[] = {&sample_ship, &sample_ship_hull, &sample_features,
                                              &sample_dusk};
    const Picture *picture = PICTURES[(uint32_t)doodle->width % COUNT_OF(PICTURES)];
    Tint tint = {doodle->color, INK_WHITE, doodle->paint * FIXED_ONE / 8,
                 doodle->color & COLOR_CLEARNESS ? FIXED_ONE / 3 : 0};
    Placing placing = {doodle->centre, doodle->width & 16 ? -doodle->size : doodle->size,
                       doodle->width & 32 ? doodle->size : 0,
                       doodle->kind == DOODLE_STAMP ? 0 : (Angle)doodle->corners[0].y,
                       .turn_steps = doodle->width & 64 ? 24 : 0};
    if (doodle->kind == DOODLE_COVER)
        scene_picture_cover(scene, picture, area, tint);
    else
        scene_picture(scene, picture, placing, tint);
}

/* Triangles between its corners, over each other. */
static void mesh_draw(const Doodle *doodle, Scene *scene, Box area) {
    Mesh mesh;
    scene_push_window(scene, area);
    mesh_begin(&mesh, scene);
    for (uint32_t i = 0; i < DOODLE_CORNERS; i++) {
        const Vec corners[] = {doodle->corners[i], doodle->corners[(i + 2) % DOODLE_CORNERS],
                               doodle->corners[(i + 3) % DOODLE_CORNERS]};
        mesh_face(&mesh, corners, 3, doodle->color * (i / 2 + 1),
                  ((uint32_t)doodle->width + i) % 3);
    }
    mesh_end(&mesh);
    scene_pop(scene);
}

static void shape_draw(const Doodle *doodle, Scene *scene) {
    const Vec *corners = doodle->corners;
    Box area = box(doodle->centre.x, doodle->centre.y, doodle->size, doodle->size / 2);
    Color color = paint_of(doodle, scene, area);
    switch (doodle->kind) {
    case DOODLE_RECT:
        scene_rect(scene, area, color);
        break;
    case DOODLE_ROUND_RECT:
        scene_round_rect(scene, area, doodle->width, color);
        break;
    case DOODLE_FRAME:
        scene_frame(scene, area, doodle->size / 8, doodle->width, color);
        break;
    case DOODLE_DISC:
        scene_disc(scene, doodle->centre, doodle->size, color);
        break;
    case DOODLE_RING:
        scene_ring(scene, doodle->centre, doodle->size, doodle->width, color);
        break;
    case DOODLE_LINE:
        scene_line(scene, corners[0], corners[3], doodle->width, color);
        break;
    case DOODLE_OUTLINE:
        scene_outline(scene, corners, DOODLE_CORNERS, doodle->width, color);
        break;
    case DOODLE_ARC:
        scene_arc(scene, doodle->centre, doodle->size, (Angle)corners[0].x, doodle->width / 12,
                  doodle->width, color);
        break;
    case DOODLE_POLYGON:
        scene_polygon(scene, corners, DOODLE_CORNERS, color);
        break;
    case DOODLE_TEXT:
        scene_textf(scene, doodle->centre,
                    (TextStyle){doodle->size / 2, color, (Align)((uint32_t)doodle->width % 3),
                                doodle->width & 4, doodle->width / 4, (doodle->width & 12) == 12},
                    "Qj@(%d) Å€" GLYPH_LEFT, doodle->width % 1000);
        break;
    case DOODLE_VIEWPORT:
        scene_push(scene, area,
                   box(corners[0].x, corners[0].y, doodle->size / 2, doodle->size / 4));
        scene_disc(scene, corners[0], doodle->size / 3, color);
        scene_pop(scene);
        break;
    case DOODLE_GLOW:
        scene_glow(scene, doodle->centre, doodle->size, doodle->color);
        break;
    case DOODLE_GLOW_PATH:
        scene_glow_path(scene, corners, 3, doodle->width, color);
        break;
    case DOODLE_SHADOW:
        scene_shadow(scene, area, doodle->size / 8, doodle->width, color);
        break;
    case DOODLE_STAMP:
    case DOODLE_TURNED_PICTURE:
    case DOODLE_COVER:
        picture_draw(doodle, scene, area);
        break;
    case DOODLE_WINDOW:
        scene_push_window(scene, area);
        scene_backdrop(scene, &sample_dusk);
        scene_disc(scene, corners[0], doodle->size / 3, color);
        scene_pop(scene);
        break;
    case DOODLE_MESH:
        mesh_draw(doodle, scene, area);
        break;
    default:
        scene_facet(scene, corners, 3, color);
    }
}

static void sprite_shapes(Scene *scene, const void *look) {
    Doodle doodle = *(const Doodle *)look;
    shape_draw(&doodle, scene);
    doodle.kind = (doodle.kind + DOODLE_KINDS / 2) % DOODLE_SPRITE;
    shape_draw(&doodle, scene);
}

/* Two other shapes, moved to the origin. */
static void sprite_draw(const Doodle *doodle, Scene *scene) {
    Doodle look = *doodle;
    look.kind = (int32_t)((uint32_t)doodle->size % DOODLE_SPRITE);
    look.centre = vec(0, 0);
    for (int i = 0; i < DOODLE_CORNERS; i++)
        look.corners[i] = vec((Fixed)((int64_t)doodle->corners[i].x - doodle->centre.x),
                              (Fixed)((int64_t)doodle->corners[i].y - doodle->centre.y));
    (doodle->width % 2 ? scene_passing_sprite : scene_sprite)(
        scene, doodle->centre, vec(doodle->size, doodle->size * 3 / 4), sprite_shapes, &look,
        sizeof look);
}

void doodle_draw(const Doodle *doodle, Scene *scene) {
    if (doodle->plane == DOODLE_STILL)
        scene_push_still(scene);
    else if (doodle->plane == DOODLE_BACKDROP)
        scene_push_backdrop(scene);
    if (doodle->kind == DOODLE_SPRITE)
        sprite_draw(doodle, scene);
    else
        shape_draw(doodle, scene);
    if (doodle->plane != DOODLE_FRONT)
        scene_pop(scene);
}
