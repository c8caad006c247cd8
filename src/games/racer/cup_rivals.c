/* How fast the rivals go. Paces are in thousandths of a Swift's. */
#include "games/racer/cup.h"

enum {
    MOST_LUCK = 40,
    HOME_ADVANTAGE = 45,
    PACE_STEP = 17,        /* From one place on the grid to the next. */
    PACE_GAIN_A_RACE = 14, /* As the people tune their cars. */
    /* Rivals start this much faster and end this much slower. That strings them out, so a good
     * driver catches them one at a time, and the leader last. */
    GETAWAY = 150,
    /* For a share of the race, which is less for each place, a rival hurries when a person is near.
     */
    LEADER_DEFENDS_PERCENT = 70,
    DEFENDS_PERCENT_A_PLACE = 13,
    DEFENDED_GAP = FIXED(70),
    ROUSED_WITHIN = FIXED(20), /* One who is passed stops fading. */
    EASING_FROM = FIXED(220),
    /* In normal's first cup, they tire by this much more in the second half of a race, until they
       are caught. */
    MERCY = 90,
    MERCY_GAP = FIXED(40),
    OUT_OF_REACH = FIXED(600),
    ELASTIC_REACH = FIXED(160),
};

/* A rival far ahead of every person eases off, and a car far behind the leading person presses on.
 */
static const struct {
    int32_t leader, most_easing, most_pressing, defence;
} FIELDS[DIFFICULTY_COUNT] = {{880, 120, 30, 80}, {958, 70, 40, 130}, {998, 30, 40, 100}};

/* People start at the back, and take turns at the very back. */
void racer_cup_draw_grid(Cup *cup, int32_t positions[DRIVERS]) {
    int32_t forms[DRIVERS];
    for (int32_t i = cup->seats; i < DRIVERS; i++) {
        const Rival *rival = cup_rival(cup, i);
        forms[i] = rival->skill + random_range(&cup->rng, 0, MOST_LUCK) +
                   (rival->home == cup_course(cup)->track ? HOME_ADVANTAGE : 0);
    }
    for (int32_t i = 0; i < DRIVERS; i++) {
        positions[i] = i < cup->seats ? DRIVERS - 1 - (i + cup->race) % cup->seats : 0;
        for (int32_t other = cup->seats; i >= cup->seats && other < DRIVERS; other++)
            positions[i] += forms[other] + (other < i) > forms[i];
    }
}

static int32_t rival_pace(const Cup *cup, const Driver *driver, const Track *track, Fixed lead) {
    Fixed whole = cup_course(cup)->laps * track->length;
    int32_t getaway =
        GETAWAY - int_scale(2 * GETAWAY, int_clamp(driver->progress, 0, whole), whole);
    if (getaway < 0)
        getaway = int_scale(getaway, int_clamp(lead, 0, ROUSED_WITHIN), ROUSED_WITHIN);
    if (driver->progress <
        whole / 100 * (LEADER_DEFENDS_PERCENT - driver->grid_position * DEFENDS_PERCENT_A_PLACE))
        getaway += int_scale(FIELDS[cup->difficulty].defence,
                             int_clamp(DEFENDED_GAP - lead, 0, DEFENDED_GAP), DEFENDED_GAP);
    int32_t pace = FIELDS[cup->difficulty].leader + getaway - driver->grid_position * PACE_STEP +
                   (cup->race - cup->first_race) * PACE_GAIN_A_RACE -
                   int_scale(FIELDS[cup->difficulty].most_easing,
                             int_clamp(lead - EASING_FROM, 0, ELASTIC_REACH), ELASTIC_REACH);
    if (cup->difficulty == DIFFICULTY_NORMAL && cup->race < RACES_A_CUP && !cup->is_party &&
        driver->progress > whole / 2 && lead < OUT_OF_REACH)
        pace -= int_scale(MERCY, int_clamp(lead, 0, MERCY_GAP), MERCY_GAP);
    return int_scale(pace, racer_handlings[MODEL_SWIFT].top_speed, driver->handling.top_speed);
}

void racer_cup_set_paces(Cup *cup, const Track *track) {
    Fixed leading = INT32_MIN;
    for (int32_t seat = 0; seat < cup->seats; seat++)
        leading = int_max(leading, cup->drivers[seat].progress);
    for (int32_t i = 0; i < DRIVERS; i++) {
        Driver *driver = &cup->drivers[i];
        Fixed lead = driver->progress - leading;
        int32_t pace = cup_rival(cup, i) ? rival_pace(cup, driver, track, lead) : 1000;
        pace += int_scale(FIELDS[cup->difficulty].most_pressing, int_clamp(-lead, 0, ELASTIC_REACH),
                          ELASTIC_REACH);
        driver->pace = FIXED_RATIO(pace, 1000);
    }
}
