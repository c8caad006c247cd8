/* The five gardens, and what lies round their mazes. */
#include "games/maze/draw.h"

enum {
    SKYLINE_WIDTH = FIXED(900),
    PROP_PITCH = FIXED(128),
    MOST_PROP_ROWS = 8,
    MOST_PROP_COLUMNS = 6,
};

// clang-format off
const MazeGarden MAZE_GARDENS[] = {
    {"Fountain Court", &maze_landmark_fountain, RGB(0x1c1858), RGB(0xf08868), RGB(0x122c30),
     RGB(0x0e1626), RGB(0x0a2c28), RGB(0x185838), RGB(0x489858), RGB(0xe8f4d8), 32},
    {"Rose Walk", &maze_landmark_gazebo, RGB(0x140c38), RGB(0x88489c), RGB(0x1c1c34),
     RGB(0x171024), RGB(0x142c30), RGB(0x2a5850), RGB(0x5c9880), RGB(0xe84878), 41},
    {"Moon Pond", &maze_landmark_pond, RGB(0x040a24), RGB(0x2860a0), RGB(0x0a1c34),
     RGB(0x070e20), RGB(0x0a2848), RGB(0x14587c), RGB(0x48a8c0), RGB(0xd0f0ff), 52},
    {"Toadstool Hollow", &maze_landmark_hollow, RGB(0x080418), RGB(0x286868), RGB(0x160e2c),
     RGB(0x0c0a1a), RGB(0x24144c), RGB(0x48308c), RGB(0x8060c8), RGB(0x60f0d8), 63},
    {"The Queen's Oak", &maze_landmark_oak, RGB(0x201040), RGB(0xd85860), RGB(0x24141c),
     RGB(0x150c16), RGB(0x40181c), RGB(0x702c24), RGB(0xb06430), RGB(0xf8c860), 72},
    [GARDEN_SUNRISE] =
    {"Sunrise", &maze_landmark_oak, RGB(0x0c1450), RGB(0xff9860), RGB(0x306038),
     RGB(0x203828), RGB(0x1c4830), RGB(0x388848), RGB(0x90d068), RGB(0xffb0c8), 50},
};
// clang-format on

static void sky_draw(Scene *scene, int32_t which, Box screen, Box board, Fixed horizon) {
    const MazeGarden *garden = &MAZE_GARDENS[which];
    bool day = which == GARDEN_SUNRISE;
    Box sky = box(screen.x, screen.y, screen.w, horizon - screen.y);
    Fixed radius = day ? FIXED(70) : FIXED(24);
    Vec moon = {board.x + board.w / 100 * garden->moon_percent, horizon - FIXED(day ? 36 : 52)};
    if (board.w < board.h) /* A tall board would hide it. */
        moon = vec(garden->moon_percent < 50 ? -FIXED(190) : board.w + FIXED(190), FIXED(50));
    scene_rect(scene, sky, scene_vertical(scene, sky, garden->sky, garden->horizon));
    Fixed width = int_max(screen.w, SKYLINE_WIDTH), height = picture_height(&maze_sky_far, width);
    Vec middle = {box_centre(screen).x, horizon - height / 2};
    for (Fixed y = middle.y; !day && y + height / 2 > screen.y; y -= height * 4 / 5)
        scene_picture(scene, &maze_sky_stars, (Placing){vec(middle.x, y), width}, UNTINTED);
    scene_glow(scene, moon, 4 * radius, color_clear(RGB(0xc8d8f0), FIXED_ONE / 2));
    scene_disc(scene, moon, radius, day ? RGB(0xfff0b0) : RGB(0xf0f8ff));
    if (!day) {
        scene_disc(scene, vec(moon.x - FIXED(7), moon.y + FIXED(5)), FIXED(6), RGB(0xc0d0e8));
        scene_disc(scene, vec(moon.x + FIXED(9), moon.y - FIXED(8)), FIXED(4), RGB(0xc0d0e8));
    }
    Placing skyline = {vec(middle.x, horizon - height * 3 / 8 + FIXED_ONE), width, height * 3 / 4};
    scene_picture(scene, &maze_sky_far, skyline,
                  (Tint){.ink = color_mix(garden->horizon, garden->sky, FIXED_RATIO(3, 5))});
    scene_picture(scene, &maze_sky_near, skyline,
                  (Tint){.ink = color_mix(garden->lawn, garden->sky, FIXED_ONE / 3)});
}

static void prop_draw(Scene *scene, const MazeGarden *garden, Vec at, uint32_t luck, bool near) {
    Fixed size = FIXED(130 + (int32_t)(luck >> 8 & 3) * 14);
    if (!near || luck % 4 == 0)
        scene_picture(scene, &maze_prop_tree, (Placing){at, luck & 64 ? size : -size},
                      (Tint){.ink = color_mix(garden->leaf, garden->shade, FIXED_ONE / 3)});
    else if (luck % 8 == 1)
        scene_picture(scene, &maze_prop_lamp, (Placing){at, FIXED(110)}, UNTINTED);
    else
        scene_picture(scene, &maze_prop_bed, (Placing){at, size * 3 / 5},
                      (Tint){.ink = color_dim(garden->blossom, FIXED_ONE / 4)});
}

static void props_draw(Scene *scene, const MazeGarden *garden, Box screen, Box board,
                       Fixed horizon) {
    bool tall = board.w < board.h;
    for (int32_t row = 0; row < MOST_PROP_ROWS; row++) {
        Fixed y = horizon + FIXED(24) + row * PROP_PITCH * 7 / 8;
        for (int32_t slot = 0; slot < 2 * MOST_PROP_COLUMNS; slot++) {
            int32_t column = slot / 2;
            uint32_t luck = (uint32_t)(row * 31 + slot + 1) * 2654435761U >> 12;
            Fixed out = FIXED(62) + column * PROP_PITCH + (column > 0) * FIXED(luck >> 4 & 31);
            Vec at = {slot % 2 ? board.x + board.w + out : board.x - out, y + FIXED(luck & 15)};
            /* Beside a tall board, a clearing is left for the landmark. */
            bool clearing = tall && column <= 1 && row >= 1 && row <= 3 && slot % 2 == 0;
            if (!clearing && box_contains(box_inset(screen, -PROP_PITCH / 2), at))
                prop_draw(scene, garden, at, column ? luck | 2 : (uint32_t)(3 * row + 5 * slot),
                          column == 0 || (tall && column == 1));
        }
    }
    /* An upright screen has room below. */
    for (int32_t i = 0; i < MOST_PROP_ROWS * MOST_PROP_COLUMNS; i++) {
        Vec at = {board.x +
                      board.w / 12 * (2 * (i % MOST_PROP_COLUMNS) + i / MOST_PROP_COLUMNS % 2),
                  board.y + board.h + FIXED(84) + i / MOST_PROP_COLUMNS * PROP_PITCH};
        if (at.y - PROP_PITCH / 2 > screen.y + screen.h)
            break;
        prop_draw(scene, garden, at, (uint32_t)i * 2654435761U >> 12, true);
    }
}

void maze_scenery_draw(Scene *scene, int32_t which, Box board, Fixed horizon) {
    const MazeGarden *garden = &MAZE_GARDENS[which];
    Box screen = scene_push_backdrop(scene);
    Box lawn = box(screen.x, horizon, screen.w, screen.y + screen.h - horizon);
    sky_draw(scene, which, screen, board, horizon);
    scene_rect(scene, lawn,
               scene_vertical(scene, lawn, color_mix(garden->lawn, garden->sky, FIXED_ONE / 3),
                              garden->lawn));
    props_draw(scene, garden, screen, board, horizon);
    scene_pop(scene);
}

void maze_landmark_draw(Scene *scene, int32_t garden, Vec at, Fixed width) {
    if (scene_high_contrast(scene))
        return;
    scene_push_still(scene);
    scene_push_screen(scene);
    scene_picture(scene, MAZE_GARDENS[garden].landmark, (Placing){at, width}, UNTINTED);
    scene_pop(scene);
    scene_pop(scene);
}
