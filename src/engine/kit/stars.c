#include "engine/kit/stars.h"

#include "engine/kit/marks.h"
#include "engine/maths/easing.h"

enum { POP_TICKS = 20 };

int32_t stars_of(const StarRecord *record, int32_t level) {
    bool known = level >= 0 && level < STARS_MAX_LEVELS && record->levels[level] <= STARS_PER_LEVEL;
    return known ? record->levels[level] : 0;
}

bool stars_award(StarRecord *record, int32_t level, int32_t stars) {
    stars = int_min(stars, STARS_PER_LEVEL);
    if (level < 0 || level >= STARS_MAX_LEVELS || stars <= stars_of(record, level))
        return false;
    record->levels[level] = (uint8_t)stars;
    return true;
}

int32_t stars_total(const StarRecord *record, int32_t levels) {
    int32_t total = 0;
    for (int32_t level = 0; level < levels; level++)
        total += stars_of(record, level);
    return total;
}

int32_t stars_levels_open(const StarRecord *record, int32_t levels) {
    int32_t open = levels;
    while (open > 1 && stars_of(record, open - 1) == 0 && stars_of(record, open - 2) == 0)
        open--;
    return open;
}

void stars_reveal(Scene *scene, Vec at, Fixed radius, int32_t won, int32_t age_ticks) {
    for (int32_t star = 0; star < STARS_PER_LEVEL; star++) {
        Vec centre = {at.x + (star - 1) * radius * 12 / 5, at.y};
        Fixed time = ease_time((uint32_t)age_ticks, (uint32_t)(star * POP_TICKS), POP_TICKS);
        if (star >= won || time < FIXED_ONE)
            prize_star_draw(scene, centre, radius, false);
        if (star < won && time > 0)
            prize_star_draw(scene, centre, fixed_mul(radius, ease_back(time)), true);
    }
}

void stars_draw(Scene *scene, Vec at, Fixed radius, int32_t won) {
    stars_reveal(scene, at, radius, won, STARS_PER_LEVEL * POP_TICKS);
}
