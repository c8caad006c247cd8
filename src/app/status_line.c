#include "app/status_line.h"

#include "app/standing.h"
#include "engine/kit/lettering.h"
#include "engine/kit/seats.h"

enum {
    MOST_READINGS = SEATS + 5,
    PADDING = FIXED(12),
    GAP = FIXED(6),
    BADGE_ROOM = FIXED(20),
    SCORE_LEAST_WIDTH = FIXED(52),
    NO_SEAT = -1,
};

typedef struct Reading {
    const char *label; /* NULL where a seat's badge says enough. */
    Color ink;
    int32_t seat;
    bool is_score, has_turn;
    char value[16];
} Reading;

typedef struct Readings {
    int32_t count, left_count;
    Reading list[MOST_READINGS];
} Readings;

static Text add_reading(Readings *readings, Reading reading) {
    Reading *added = &readings->list[readings->count++];
    *added = reading;
    return TEXT_IN(added->value);
}

static void add_scores(Readings *readings, const Session *session) {
    const Status *status = &session->match.status;
    int32_t count = status_score_count(status);
    for (int32_t seat = 0; seat < count; seat++) {
        const char *label = session->run.names[seat];
        if (!label && count <= 2)
            label = standing_score_label(session, seat);
        Text value = add_reading(
            readings, (Reading){label, INK_WHITE, count > 1 ? seat : NO_SEAT, true,
                                status->takes_turns && status->turn == seat && !status->over});
        score_show(status->score[seat], session->scores.timed, &value);
    }
}

/* Points that are beating the best show as the best already. A time has to be finished. */
static void add_best(Readings *readings, const Session *session) {
    const Status *status = &session->match.status;
    const ScoreTable *before = &session->run.before;
    if (before->count == 0 || session->kind == SESSION_PARTY || !standing_has_table(session))
        return;
    uint32_t standing = before->places[0].value, best = standing;
    for (int seat = 0; seat < session->setup.players; seat++)
        if (session->kind == SESSION_PEOPLE && !before->timed && status->ranked[seat] &&
            status->score[seat] > best)
            best = status->score[seat];
    Text value =
        add_reading(readings, (Reading){"Best", best > standing ? INK_YELLOW : UI_SOFT, NO_SEAT});
    score_show(best, before->timed, &value);
}

static void add_manner(Readings *readings, const Session *session) {
    if (!session_has_people(session)) {
        const char *label =
            session->kind == SESSION_ATTRACT ? "Press a key" : session->match.game->title;
        Text value = add_reading(readings, (Reading){label, INK_YELLOW, NO_SEAT});
        text_add(&value, "DEMO");
    } else if (session->run.speed_percent < 100) {
        Text value = add_reading(readings, (Reading){"Slowed", INK_YELLOW, NO_SEAT});
        text_add(&value, "%d%%", session->run.speed_percent);
    }
}

static void add_gauges(Readings *readings, const Status *status) {
    for (int i = 0; i < COUNT_OF(status->gauges); i++)
        if (status->gauges[i].label) {
            Text value =
                add_reading(readings, (Reading){status->gauges[i].label, INK_WHITE, NO_SEAT});
            stat_write(&value, status->gauges[i]);
        }
}

static TextStyle value_style(const Reading *reading) {
    return ui_bold(reading->is_score ? UI_LARGE : 14, reading->ink, ALIGN_RIGHT);
}

/* Widths go up in steps, so that a plate does not twitch as its figures change. */
static Fixed width_of(const Reading *reading) {
    Fixed value = scene_text_width(value_style(reading), reading->value);
    value = int_max((value / FIXED(8) + 1) * FIXED(8), reading->is_score ? SCORE_LEAST_WIDTH : 0);
    return 2 * PADDING + value + (reading->seat != NO_SEAT ? BADGE_ROOM : 0) +
           (reading->label ? ui_caption_width(reading->label) + GAP : 0);
}

static void draw_reading(const Reading *reading, Color game_ink, Scene *scene, Box place) {
    Color ink = reading->seat == NO_SEAT ? game_ink : seat_ink(reading->seat);
    Vec at = vec(place.x + PADDING, ui_middle(place));
    scene_round_rect(scene, place, place.h / 2, color_clear(KIT_DARK, FIXED_ONE / 5));
    if (reading->has_turn)
        scene_frame(scene, place, place.h / 2, FIXED(3), ink);
    else
        scene_frame(scene, place, place.h / 2, FIXED(1), color_clear(ink, FIXED_ONE / 2));
    if (reading->seat != NO_SEAT) {
        seat_badge_draw(scene, reading->seat, vec(place.x + place.h / 2, at.y), FIXED(11));
        at.x += BADGE_ROOM;
    }
    if (reading->label)
        ui_caption(scene, at, ALIGN_LEFT, color_bright(ink, FIXED_ONE / 3), reading->label);
    scene_text(scene, vec(place.x + place.w - PADDING, at.y), value_style(reading), reading->value);
}

Box status_line_draw(const Session *session, Scene *scene, Box strip, Fixed most_width,
                     Fixed gap_width) {
    Readings readings;
    Fixed widths[MOST_READINGS], left = 0, needed = gap_width ? gap_width : -GAP;
    readings.count = 0;
    add_scores(&readings, session);
    add_best(&readings, session);
    readings.left_count = readings.count;
    add_manner(&readings, session);
    add_gauges(&readings, &session->match.status);
    for (int32_t i = 0; i < readings.count; i++) {
        widths[i] = width_of(&readings.list[i]);
        needed += widths[i] + GAP;
        left += i < readings.left_count ? widths[i] + GAP : 0;
    }
    strip = box_around(box_centre(strip), int_min(int_max(strip.w, needed), most_width), strip.h);
    Box line = box(0, 0, int_max(strip.w, needed), strip.h);
    scene_push(scene, strip, line);
    Fixed spare = line.w - needed, scale = fixed_div(strip.w, line.w);
    Fixed middle = int_clamp((line.w - gap_width) / 2, left, left + spare) + gap_width / 2;
    for (int32_t i = 0; i < readings.count; i++) {
        if (i == readings.left_count)
            ui_take_left(&line, spare + (gap_width ? gap_width + GAP : 0));
        draw_reading(&readings.list[i], session->match.game->ink, scene,
                     ui_take_left(&line, widths[i]));
        ui_take_left(&line, GAP);
    }
    scene_pop(scene);
    return box_around(vec(strip.x + fixed_mul(middle, scale), ui_middle(strip)),
                      fixed_mul(gap_width, scale), fixed_mul(STATUS_GAP_HEIGHT, scale));
}
