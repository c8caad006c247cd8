/* When the craft meets the ground, and how well. */
#include "games/lander/lander.h"

enum { LEFT_FOOT, RIGHT_FOOT, FEET, HULL_CORNERS = 6, REACH = FIXED(10) };

/* The craft's convex outline, anticlockwise on the screen. */
static const Vec HULL[HULL_CORNERS] = {
    {-CRAFT_WIDTH / 2, CRAFT_LEGS}, {CRAFT_WIDTH / 2, CRAFT_LEGS}, {FIXED(4), -FIXED(4)},
    {FIXED(2), -FIXED(7)},          {-FIXED(2), -FIXED(7)},        {-FIXED(4), -FIXED(4)},
};
static const int32_t LIMITS[] = {
    [FAULT_DESCENT] = PER_SECOND(12), [FAULT_DRIFT] = PER_SECOND(6), [FAULT_TILT] = DEGREES(6)};
static const int32_t LIMIT_PERCENT[DIFFICULTY_COUNT] = {150, 100, 100};
static const int32_t POINTS[] = {[OUTCOME_GOOD] = 50, [OUTCOME_HARD] = 15, [OUTCOME_CRASH] = 5};

static Vec corner_of(const Craft *craft, int corner) {
    return vec_add(craft->at, vec_rotate(HULL[corner], (Angle)craft->tilt));
}

static bool corners_in_ground(const Terrain *terrain, const Craft *craft, int first, int end) {
    for (int corner = first; corner < end; corner++) {
        Vec at = corner_of(craft, corner);
        if (at.y >= lander_ground_y(terrain, at.x))
            return true;
    }
    return false;
}

static bool hull_contains(Vec point) {
    for (int i = 0; i < HULL_CORNERS; i++) {
        Vec edge = vec_sub(HULL[(i + 1) % HULL_CORNERS], HULL[i]);
        if (vec_dot(vec(edge.y, -edge.x), vec_sub(point, HULL[i])) <= 0)
            return false;
    }
    return true;
}

/* A sharp rock can reach the hull between two corners. */
static bool speared(const Terrain *terrain, const Craft *craft) {
    for (const Vec *rock = terrain->points; rock < terrain->points + TERRAIN_POINTS; rock++) {
        Vec gap = vec(int_short_way(rock->x - craft->at.x, WORLD_WIDTH), rock->y - craft->at.y);
        if (vec_within(gap, REACH) && hull_contains(vec_rotate(gap, (Angle)-craft->tilt)))
            return true;
    }
    return false;
}

bool lander_touching(const Terrain *terrain, const Craft *craft) {
    return corners_in_ground(terrain, craft, 0, HULL_CORNERS) || speared(terrain, craft);
}

int32_t lander_limit(Difficulty difficulty, Fault measure) {
    return LIMITS[measure] * LIMIT_PERCENT[difficulty] / 100;
}

Outcome lander_grade(const Craft *craft, Difficulty difficulty, Fault measure) {
    int32_t limit = lander_limit(difficulty, measure);
    int32_t value = craft_measure(craft, measure);
    if (measure != FAULT_DESCENT)
        value = int_abs(value);
    return value <= limit ? OUTCOME_GOOD : value <= 2 * limit ? OUTCOME_HARD : OUTCOME_CRASH;
}

static bool feet_on_the_flat(const Terrain *terrain, const Craft *craft) {
    int32_t piece = lander_piece_at(terrain, corner_of(craft, LEFT_FOOT).x);
    return piece == lander_piece_at(terrain, corner_of(craft, RIGHT_FOOT).x) &&
           terrain->points[piece].y == terrain->points[piece + 1].y;
}

Verdict lander_judge(const Lander *game) {
    const Terrain *terrain = &game->terrain;
    const Craft *craft = &game->craft;
    Verdict verdict = {OUTCOME_GOOD, FAULT_NONE, .multiplier = 1, .craft = *craft};
    for (Fault measure = FAULT_DESCENT; measure <= FAULT_TILT; measure++) {
        Outcome grade = lander_grade(craft, game->difficulty, measure);
        if (grade > verdict.outcome) {
            verdict.outcome = grade;
            verdict.fault = measure;
        }
    }
    bool hull_first =
        verdict.outcome != OUTCOME_CRASH && !corners_in_ground(terrain, craft, 0, FEET);
    if (hull_first || !feet_on_the_flat(terrain, craft)) {
        verdict.outcome = OUTCOME_CRASH;
        verdict.fault = FAULT_GROUND;
    }
    for (const LandingPad *pad = terrain->pads; pad < terrain->pads + PADS; pad++)
        if (pad->point == lander_piece_at(terrain, craft->at.x))
            verdict.multiplier = pad->multiplier;
    verdict.points = POINTS[verdict.outcome] * verdict.multiplier;
    return verdict;
}
