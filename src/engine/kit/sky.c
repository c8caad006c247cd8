#include "engine/kit/sky.h"

#include "engine/maths/random.h"

enum { STAR_SIZE = FIXED_RATIO(8, 5), BRIGHT_ONE_IN = 4 };

Vec sky_star_place(int32_t number, Box sky) {
    Random rng;
    random_seed(&rng, (uint64_t)number);
    uint32_t bits = random_next(&rng);
    return vec(sky.x + fixed_mul(sky.w, (Fixed)(bits >> 16)),
               sky.y + fixed_mul(sky.h, (Fixed)(bits & 0xffff)));
}

void sky_star_draw(Scene *scene, int32_t number, Vec at) {
    scene_rect(scene, box_around(at, STAR_SIZE, STAR_SIZE),
               number % BRIGHT_ONE_IN ? INK_LINE : INK_MUTED);
}

void sky_draw(Scene *scene, Box sky, int32_t count) {
    for (int32_t number = 0; number < count; number++)
        sky_star_draw(scene, number, sky_star_place(number, sky));
}
