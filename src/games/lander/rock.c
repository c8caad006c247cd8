/* The shape of a site's rock. The rules and the picture both take it from here. */
#include "games/lander/site.h"

enum { SWELL = FIXED(5), CAST_STEP = FIXED(3), SIGHT_STEP = FIXED(10) };

char lander_letter(const Site *site, int32_t column, int32_t row) {
    int32_t line = int_clamp(row, 0, ROWS - 1) - (ROWS - site->map_rows);
    return (char)(line < 0 ? ' ' : site->map[line * COLUMNS + int_clamp(column, 0, COLUMNS - 1)]);
}

static bool is_pad(char letter) {
    return letter == 'H' || letter == '=' || letter == 'B' || letter == 'F';
}

bool lander_is_rock(const Site *site, int32_t column, int32_t row) {
    char letter = lander_letter(site, column, row);
    return letter == '#' || is_pad(letter);
}

/* The rows swell and sink together, which makes the strata wave. */
static Vec node(int32_t column, int32_t row) {
    uint32_t noise = random_at(column, row);
    Fixed swell = fixed_mul(SWELL, fixed_sin((Angle)(column * DEGREES(37) + row * DEGREES(23))));
    return vec_add(cell_centre(column, row), vec(FIXED((int32_t)(noise % 11) - 5),
                                                 FIXED((int32_t)(noise / 16 % 5) - 2) + swell));
}

/* Returns where the surface passes between a cell of rock and one of air. */
static Vec crossing(const Site *site, int32_t column, int32_t row, int32_t air_column,
                    int32_t air_row) {
    int32_t percent = 30 + (int32_t)(random_at(column + air_column, 7 * (row + air_row)) / 8 % 36);
    if (is_pad(lander_letter(site, column, row)))
        percent = 12; /* The pad's deck covers it. */
    return vec_lerp(node(column, row), node(air_column, air_row), percent * (FIXED_ONE / 100));
}

Patch lander_patch(const Site *site, int32_t column, int32_t row) {
    const int32_t x[] = {column, column + 1, column + 1, column};
    const int32_t y[] = {row, row, row + 1, row + 1};
    bool rock[4];
    for (int i = 0; i < 4; i++)
        rock[i] = lander_is_rock(site, x[i], y[i]);
    Patch patch = {0};
    for (int i = 0; i < 4; i++) {
        int next = (i + 1) % 4;
        if (rock[i])
            patch.corners[patch.count++] = node(x[i], y[i]);
        if (rock[i] && !rock[next]) {
            patch.faces |= 1U << patch.count;
            patch.corners[patch.count++] = crossing(site, x[i], y[i], x[next], y[next]);
        } else if (rock[next] && !rock[i]) {
            patch.corners[patch.count++] = crossing(site, x[next], y[next], x[i], y[i]);
        }
    }
    return patch;
}

static int32_t cell_of(Fixed place) {
    return (place + 16 * CELL) / CELL - 16;
}

static bool has_surface(const Site *site, int32_t column, int32_t row) {
    int32_t rocks = lander_is_rock(site, column, row) + lander_is_rock(site, column + 1, row) +
                    lander_is_rock(site, column, row + 1) +
                    lander_is_rock(site, column + 1, row + 1);
    return rocks % 4 != 0;
}

static void touch_face(Vec from, Vec to, Vec at, Fixed radius, Touch *deepest) {
    Vec along = vec_sub(to, from);
    int64_t square = vec_dot(along, along) / FIXED_ONE + 1;
    int64_t share = vec_dot(vec_sub(at, from), along) / square;
    Vec nearest = share <= 0 ? from : share >= FIXED_ONE ? to : vec_lerp(from, to, (Fixed)share);
    Vec away = vec_sub(at, nearest);
    if (!vec_within(away, radius))
        return;
    Fixed depth = radius - vec_length(away);
    if (depth > deepest->depth)
        *deepest = (Touch){vec_with_length(away, FIXED_ONE), depth};
}

bool lander_rock_touch(const Site *site, Vec at, Fixed radius, Touch *touch) {
    Fixed reach = radius + FIXED(7);
    int32_t left = cell_of(at.x - CELL / 2 - reach), right = cell_of(at.x - CELL / 2 + reach);
    int32_t top = cell_of(at.y - CELL / 2 - reach), bottom = cell_of(at.y - CELL / 2 + reach);
    *touch = (Touch){0};
    for (int32_t row = int_max(top, ROWS - site->map_rows - 1); row <= bottom; row++) {
        for (int32_t column = left; column <= right; column++) {
            if (!has_surface(site, column, row))
                continue;
            Patch patch = lander_patch(site, column, row);
            for (int32_t i = 0; i < patch.count; i++)
                if (patch.faces >> i & 1)
                    touch_face(patch.corners[i], patch.corners[(i + 1) % patch.count], at, radius,
                               touch);
        }
    }
    return touch->depth > 0;
}

bool lander_in_rock(const Site *site, Vec at) {
    return lander_is_rock(site, cell_of(at.x), cell_of(at.y));
}

bool lander_in_sight(const Site *site, Vec from, Vec to) {
    int32_t steps = vec_length(vec_sub(to, from)) / SIGHT_STEP;
    for (int32_t step = 2; step < steps - 1; step++)
        if (lander_in_rock(site, vec_lerp(from, to, FIXED_ONE * step / steps)))
            return false;
    return true;
}

Vec lander_cast(const Site *site, Vec from, Vec direction, Fixed reach) {
    Touch touch;
    for (Fixed gone = 0; gone < reach; gone += CAST_STEP) {
        Vec at = vec_add(from, vec_scale(direction, gone));
        if (lander_rock_touch(site, at, CAST_STEP, &touch))
            return vec_add(at, vec_scale(direction, CAST_STEP - touch.depth));
    }
    return vec_add(from, vec_scale(direction, reach));
}
