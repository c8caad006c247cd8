#include "games/racer/cup_gauges.h"

#include "engine/draw/group.h"
#include "engine/kit/seats.h"
#include "engine/maths/easing.h"

enum { GO_TICKS = 40, WARN_TICKS = 15 * TICKS_PER_SECOND };
enum { CAN_LEVELS = 8, EMBLEM_RADIUS = FIXED(7) };

Color racer_driver_ink(const Cup *cup, int32_t driver) {
    const Rival *rival = cup_rival(cup, driver);
    return rival ? color_bright(RGB(rival->paint), FIXED_ONE / 6) : seat_ink(driver);
}

uint64_t racer_gauge_facts(const Cup *cup, const Driver *driver) {
    const int32_t facts[] = {cup->race,
                             cup->is_party,
                             driver->position,
                             driver->moved_ticks,
                             driver->last_move,
                             driver->laps_done,
                             fixed_floor(driver->cans * CAN_LEVELS)};
    return FACTS(0, facts);
}

void racer_draw_cans(Scene *scene, Vec first, Fixed step, Fixed radius, Fixed cans) {
    for (int32_t i = 0; i < MAX_CANS; i++) {
        Vec at = vec(first.x + i * step, first.y);
        int32_t level = int_clamp(fixed_floor((cans - FIXED(i)) * CAN_LEVELS), 0, CAN_LEVELS);
        for (int32_t inner = 0; inner < 2; inner++) {
            Fixed reach = inner ? radius * level / CAN_LEVELS : radius;
            const Vec corners[] = {{at.x, at.y - reach},
                                   {at.x + reach * 3 / 4, at.y},
                                   {at.x, at.y + reach},
                                   {at.x - reach * 3 / 4, at.y}};
            Color full = level == CAN_LEVELS ? RGB(BOOST_COLOR) : RGB(0x2c78b8);
            scene_polygon(scene, corners, 4, inner ? full : INK_LINE);
        }
    }
}

int32_t racer_race_ticks(const Cup *cup, const Driver *driver) {
    return driver->finish_ticks ? driver->finish_ticks : cup->ticks;
}

void racer_draw_lap(const Cup *cup, const Driver *driver, Scene *scene, Vec at, TextStyle style) {
    int32_t laps = cup_course(cup)->laps;
    if (!cup->is_party)
        scene_textf(scene, at, style, "Lap %d/%d", int_min(driver->laps_done + 1, laps), laps);
}

void racer_draw_medal_in_reach(const Cup *cup, const Driver *driver, Scene *scene, Box line) {
    int32_t gold = cup_course(cup)->gold_ticks, ticks = racer_race_ticks(cup, driver);
    racer_draw_medal(scene, line, gold, racer_medal_in_reach(gold, ticks), ticks);
}

void racer_draw_speed(const Driver *driver, Scene *scene, Vec right, Fixed size) {
    scene_textf(scene, right,
                plain_text(size, driver->boost_ticks ? INK_ORANGE : INK_WHITE, ALIGN_RIGHT), "%d",
                speed_in_kmh(driver->car.speed));
}

void racer_draw_place(const Driver *driver, Scene *scene, Vec at, Fixed size, int32_t seat) {
    int32_t age = MOVED_TICKS - driver->moved_ticks;
    Color ink = !driver->moved_ticks ? seat_ink(seat) : driver->last_move > 0 ? INK_GREEN : INK_RED;
    size += fixed_mul(size / 5, ease_pulse(ease_time((uint32_t)age / 3, 0, 6)));
    scene_text(scene, at, heavy_text(size, ink, ALIGN_LEFT), racer_place_title(driver->position));
}

void racer_draw_name(const Cup *cup, int32_t driver, Scene *scene, Vec at, Fixed size) {
    if (driver < cup->seats)
        seat_badge_draw(scene, driver, at, size * 5 / 6);
    else
        scene_disc(scene, at, size / 2, racer_driver_ink(cup, driver));
    scene_text(scene, vec(at.x + size * 3 / 2, at.y),
               plain_text(size, driver < cup->seats ? seat_ink(driver) : INK_WHITE, ALIGN_LEFT),
               racer_cup_driver_name(cup, driver));
}

/* Pushes overlapping emblems apart. Each starts towards its own view, which settles a tie. */
static void fan_out(Vec at[], int32_t count) {
    enum { PASSES = 3, APART = 2 * EMBLEM_RADIUS - FIXED_ONE };
    for (int32_t i = 0; i < count && count > 1; i++)
        at[i] = vec_add(at[i], vec(FIXED(i % 2 * 2 - 1), FIXED(2 * i < count ? -1 : 1)));
    for (int32_t pass = 0; pass < PASSES; pass++)
        for (int32_t i = 1; i < count; i++)
            for (int32_t j = 0; j < i; j++) {
                Vec gap = vec_sub(at[i], at[j]);
                Fixed distance = vec_length(gap);
                if (distance >= APART)
                    continue;
                Vec push = vec_polar(angle_of(gap.x, gap.y), (APART - distance) / 2);
                at[i] = vec_add(at[i], push);
                at[j] = vec_sub(at[j], push);
            }
}

void racer_draw_on_map(const Racer *game, Scene *scene, Box map, int32_t drivers) {
    const Cup *cup = &game->cup;
    const Track *track = &game->track;
    int32_t seats = int_min(cup->seats, drivers);
    Box room = box_inset(map, -FIXED(4));
    Vec at[SEATS] = {0};
    for (int32_t i = drivers - 1; i >= 0; i--) {
        Fixed along = cup->drivers[i].car.place.along;
        if (cup->people > 2) /* A move shifts a whole bunch, so these move in longer steps. */
            along -= along % (2 * SLICE_LENGTH);
        if (i < seats)
            at[i] = racer_map_point(map, track, track_slice_at(track, along)->at);
        else
            racer_map_car(scene, map, track, along, racer_driver_ink(cup, i));
    }
    fan_out(at, seats);
    /* A bunch is moved in as one, so that it keeps its spacing. */
    for (int32_t i = 0; i < seats; i++) {
        Vec from = at[i];
        Vec in = {int_clamp(from.x, room.x, room.x + room.w) - from.x,
                  int_clamp(from.y, room.y, room.y + room.h) - from.y};
        for (int32_t j = 0; j < seats && (in.x || in.y); j++)
            if (vec_length(vec_sub(at[j], from)) < 4 * EMBLEM_RADIUS)
                at[j] = vec_add(at[j], in);
    }
    for (int32_t i = seats - 1; i >= 0; i--)
        seat_badge_draw(scene, i, at[i], seats > 1 ? EMBLEM_RADIUS : FIXED(6));
}

Message racer_message_for(const Cup *cup, const Driver *driver) {
    static const Message NEWS[] = {[NEWS_ROCKET_START] = {"ROCKET START", INK_ORANGE},
                                   [NEWS_DRIFT_KICK] = {"DRIFT KICK", RGB(0x68b8ff)},
                                   [NEWS_SUPER_KICK] = {"SUPER KICK", INK_YELLOW},
                                   [NEWS_BIG_AIR] = {"BIG AIR", INK_YELLOW},
                                   [NEWS_BARGE] = {"BARGE", INK_ORANGE},
                                   [NEWS_THREADED] = {"THREADED", INK_YELLOW},
                                   [NEWS_LAP] = {"LAP 2", INK_WHITE},
                                   [NEWS_LAST_LAP] = {"LAST LAP", INK_YELLOW}};
    if (cup->phase != CUP_RACING)
        return (Message){0};
    if (driver->finish_ticks) {
        Medal medal = racer_medal_for(cup_course(cup)->gold_ticks, driver->finish_ticks);
        return driver->position ? (Message){"FINISH", INK_WHITE, racer_medal_title(medal)}
                                : (Message){"WINNER", INK_YELLOW, racer_medal_title(medal)};
    }
    if (cup->flag_ticks >= CLOSING_TICKS - WARN_TICKS)
        return (Message){"HURRY", INK_RED, "The race is closing"};
    if (driver->news_ticks)
        return NEWS[driver->news];
    if (driver_is_towed(driver) && cup->people > 1) /* Alone, it shows by the cans. */
        return (Message){"SLIPSTREAM", RGB(BOOST_COLOR)};
    return (Message){cup->ticks < GO_TICKS && !cup->is_party ? "GO" : NULL, INK_GREEN};
}
