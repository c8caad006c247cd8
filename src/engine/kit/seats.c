#include "engine/kit/seats.h"

#include "art/engine.h"
#include "engine/draw/sprite.h"
#include "engine/kit/lettering.h"

static const struct {
    const char *name, *capitals, *wins;
    Color ink;
    const Picture *emblem;
} LOOKS[SEATS] = {
    {"Bolt", "BOLT", "Bolt wins", INK_CYAN, &engine_emblems_bolt},
    {"Sun", "SUN", "Sun wins", INK_ORANGE, &engine_emblems_sun},
    {"Clover", "CLOVER", "Clover wins", INK_LIME, &engine_emblems_clover},
    {"Moon", "MOON", "Moon wins", INK_PINK, &engine_emblems_moon},
};

const char *seat_name(int32_t seat) {
    return LOOKS[seat].name;
}

const char *seat_capitals(int32_t seat) {
    return LOOKS[seat].capitals;
}

Color seat_ink(int32_t seat) {
    return LOOKS[seat].ink;
}

const Picture *seat_emblem(int32_t seat) {
    return LOOKS[seat].emblem;
}

void seat_emblem_draw(Scene *scene, int32_t seat, Vec at, Fixed size, Color color) {
    scene_picture(scene, seat_emblem(seat), (Placing){at, size}, (Tint){.ink = color});
}

typedef struct BadgeLook {
    int32_t seat;
    Fixed radius;
} BadgeLook;

static void badge_sprite(Scene *scene, const void *look) {
    int32_t seat = ((const BadgeLook *)look)->seat;
    Fixed radius = ((const BadgeLook *)look)->radius;
    Vec at = {0};
    Color ink = seat_ink(seat);
    scene_disc(scene, at, radius, color_dim(ink, FIXED_RATIO(2, 5)));
    scene_disc(scene, vec(at.x, at.y - radius / 16), radius * 9 / 10, ink);
    seat_emblem_draw(scene, seat, vec(at.x, at.y - radius / 16), radius * 13 / 10, KIT_DARK);
}

void seat_badge_draw(Scene *scene, int32_t seat, Vec at, Fixed radius) {
    BadgeLook look = {seat, radius};
    scene_sprite(scene, at, vec(radius, radius), badge_sprite, &look, sizeof look);
}

void seat_tag_draw(Scene *scene, int32_t seat, Vec tip, Fixed radius) {
    const Vec pointer[] = {
        tip, {tip.x - radius * 2 / 3, tip.y - radius}, {tip.x + radius * 2 / 3, tip.y - radius}};
    scene_polygon(scene, pointer, 3, seat_ink(seat));
    seat_badge_draw(scene, seat, vec(tip.x, tip.y - radius * 8 / 5), radius);
}

void seat_plate_draw(Scene *scene, int32_t seat, Box area, const char *text) {
    Fixed middle = area.y + area.h / 2, left = area.x + area.h * 21 / 20;
    Fixed right = area.x + area.w - area.h / 3;
    TextStyle name = {area.h * 3 / 10, seat_ink(seat), ALIGN_LEFT, true, area.h / 40};
    TextStyle value = {area.h * 2 / 5, INK_WHITE, ALIGN_RIGHT, true};
    panel_draw(scene, area, area.h / 4, color_dim(seat_ink(seat), FIXED_RATIO(2, 5)));
    seat_badge_draw(scene, seat, vec(area.x + area.h * 11 / 20, middle), area.h * 9 / 25);
    if (text) {
        value = lettering_fit(value, text, right - left);
        scene_text(scene, vec(right, middle), value, text);
        right -= scene_text_width(value, text) + area.h / 6;
    }
    if (right - left >= area.h)
        scene_text(scene, vec(left, middle), lettering_fit(name, seat_capitals(seat), right - left),
                   seat_capitals(seat));
}

int32_t seat_place(const uint32_t scores[SEATS], int32_t count, int32_t seat) {
    int32_t place = 1;
    for (int32_t other = 0; other < count; other++)
        place += scores[other] > scores[seat];
    return place;
}

uint32_t seats_leading(const uint32_t scores[SEATS], int32_t count) {
    uint32_t leaders = 0;
    for (int32_t seat = 0; seat < count; seat++)
        leaders |= (uint32_t)(seat_place(scores, count, seat) == 1) << seat;
    return leaders;
}

int32_t seats_winner(uint32_t winners) {
    for (int32_t seat = 0; seat < SEATS; seat++)
        if (winners == 1U << seat)
            return seat;
    return -1;
}

const char *seats_result(uint32_t winners) {
    return seats_winner(winners) < 0 ? "A draw" : LOOKS[seats_winner(winners)].wins;
}
