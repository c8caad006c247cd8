#include "engine/render/governor.h"

enum {
    WINDOW_FRAMES = 40,
    /* A new size repaints everything, which says nothing about the size. */
    SETTLING_FRAMES = 30,
    WINDOWS_TO_GROW = 4,
    MOST_RETREATS = 8,
    /* The next size up has up to 1.8 times the pixels. */
    ROOMY_LOAD = FIXED_RATIO(2, 5),
};
static const int32_t PERCENTS[] = {100, 80, 64, 50, 40, 32, 25};

static void resize(Governor *governor, int32_t by) {
    governor->shrinks += by;
    governor->settling_frames = SETTLING_FRAMES;
    governor->roomy_windows = 0;
}

void governor_note(Governor *governor, bool finished, Fixed load) {
    if (governor->settling_frames > 0) {
        governor->settling_frames = finished ? 0 : governor->settling_frames - 1;
        return;
    }
    governor->unfinished += !finished;
    governor->roomy += finished && load < ROOMY_LOAD;
    if (++governor->frames < WINDOW_FRAMES)
        return;
    governor->roomy_windows =
        governor->roomy >= WINDOW_FRAMES * 9 / 10 ? governor->roomy_windows + 1 : 0;
    if (governor->unfinished > WINDOW_FRAMES * 2 / 3 &&
        governor->shrinks < COUNT_OF(PERCENTS) - 1) {
        resize(governor, 1);
    } else if (governor->shrinks > 0 && governor->roomy_windows >= WINDOWS_TO_GROW
                                                                       << governor->retreats) {
        governor->retreats = int_min(governor->retreats + 1, MOST_RETREATS);
        resize(governor, -1);
    }
    governor->frames = governor->unfinished = governor->roomy = 0;
}

Fixed governor_scale(const Governor *governor) {
    return FIXED_RATIO(PERCENTS[governor->shrinks], 100);
}
