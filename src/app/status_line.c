#include "app/status_line.h"

#include "app/standing.h"
#include "engine/base/memory.h"
#include "engine/draw/group.h"
#include "engine/kit/lettering.h"
#include "engine/kit/seats.h"

enum {
    PADDING = FIXED(12),
    GAP = FIXED(6),
    BADGE_ROOM = FIXED(20),
    SCORE_LEAST_WIDTH = FIXED(52),
};

static TextStyle value_style(const Reading *reading) {
    return ui_bold(reading->kind == READING_SCORE ? UI_LARGE : 14, reading->ink, ALIGN_RIGHT);
}

/* Widths go up in steps, so that a plate does not twitch as its figures change. */
static Fixed width_of(const Reading *reading, const char *value) {
    Fixed width = (scene_text_width(value_style(reading), value) / FIXED(8) + 1) * FIXED(8);
    width = int_max(width, reading->kind == READING_SCORE ? SCORE_LEAST_WIDTH : 0);
    return 2 * PADDING + width + (reading->seat != READING_OF_ALL ? BADGE_ROOM : 0) +
           (reading->stat.label ? ui_caption_width(reading->stat.label) + GAP : 0);
}

static void add_reading(Readings *readings, Reading reading) {
    int32_t at = readings->count++;
    if (memcmp(&readings->list[at], &reading, sizeof reading) == 0)
        return;
    readings->list[at] = reading;
    Text value = TEXT_IN(readings->values[at]);
    if (reading.kind == READING_DEMO)
        text_add(&value, "DEMO");
    else if (reading.kind == READING_GAUGE)
        stat_write(&value, reading.stat);
    else
        score_show((uint32_t)reading.stat.value, reading.stat.format == STAT_TIME, &value);
    readings->widths[at] = width_of(&reading, value.chars);
    readings->digest = FACTS(FACTS(readings->digest, at), reading);
    if (reading.stat.label) /* Another round's names may lie at the same place. */
        readings->digest =
            facts_add(readings->digest, reading.stat.label, strlen(reading.stat.label));
}

static Stat score_stat(const char *label, uint32_t score, bool timed) {
    return (Stat){label, (int32_t)score, timed ? STAT_TIME : STAT_NUMBER};
}

static void add_scores(Readings *readings, const Session *session) {
    const Status *status = &session->match.status;
    int32_t count = status_score_count(status);
    for (int32_t seat = 0; seat < count; seat++) {
        const char *label = session->run.names[seat];
        if (!label && count <= 2)
            label = standing_score_label(session, seat);
        add_reading(readings,
                    (Reading){score_stat(label, status->score[seat], session->scores.timed),
                              READING_SCORE, INK_WHITE, count > 1 ? seat : READING_OF_ALL,
                              status->takes_turns && status->turn == seat && !status->over});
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
    add_reading(readings, (Reading){score_stat("Best", best, before->timed), READING_BEST,
                                    best > standing ? INK_YELLOW : UI_SOFT, READING_OF_ALL});
}

static void add_manner(Readings *readings, const Session *session) {
    if (!session_has_people(session)) {
        const char *label =
            session->kind == SESSION_ATTRACT ? "Press a key" : session->match.game->title;
        add_reading(readings, (Reading){{label}, READING_DEMO, INK_YELLOW, READING_OF_ALL});
    } else if (session->run.speed_percent < 100) {
        add_reading(readings, (Reading){{"Slowed", session->run.speed_percent, STAT_PERCENT},
                                        READING_GAUGE,
                                        INK_YELLOW,
                                        READING_OF_ALL});
    }
}

void status_line_follow(Session *session) {
    Readings *readings = &session->run.readings;
    const Status *status = &session->match.status;
    readings->count = 0;
    add_scores(readings, session);
    add_best(readings, session);
    readings->left_count = readings->count;
    add_manner(readings, session);
    for (int i = 0; i < COUNT_OF(status->gauges); i++)
        if (status->gauges[i].label)
            add_reading(readings,
                        (Reading){status->gauges[i], READING_GAUGE, INK_WHITE, READING_OF_ALL});
}

static void draw_reading(const Reading *reading, const char *value, Color game_ink, Scene *scene,
                         Box place) {
    Color ink = reading->seat == READING_OF_ALL ? game_ink : seat_ink(reading->seat);
    Vec at = vec(place.x + PADDING, ui_middle(place));
    scene_round_rect(scene, place, place.h / 2, color_clear(KIT_DARK, FIXED_ONE / 5));
    if (reading->has_turn)
        scene_frame(scene, place, place.h / 2, FIXED(3), ink);
    else
        scene_frame(scene, place, place.h / 2, FIXED(1), color_clear(ink, FIXED_ONE / 2));
    if (reading->seat != READING_OF_ALL) {
        seat_badge_draw(scene, reading->seat, vec(place.x + place.h / 2, at.y), FIXED(11));
        at.x += BADGE_ROOM;
    }
    if (reading->stat.label)
        ui_caption(scene, at, ALIGN_LEFT, color_bright(ink, FIXED_ONE / 3), reading->stat.label);
    scene_text(scene, vec(place.x + place.w - PADDING, at.y), value_style(reading), value);
}

Box status_line_draw(const Session *session, Scene *scene, Box strip, Fixed most_width,
                     Fixed gap_width) {
    const Readings *readings = &session->run.readings;
    Fixed left = 0, needed = gap_width ? gap_width : -GAP;
    for (int32_t i = 0; i < readings->count; i++) {
        needed += readings->widths[i] + GAP;
        left += i < readings->left_count ? readings->widths[i] + GAP : 0;
    }
    strip = box_around(box_centre(strip), int_min(int_max(strip.w, needed), most_width), strip.h);
    Box line = box(0, 0, int_max(strip.w, needed), strip.h);
    Fixed spare = line.w - needed, scale = fixed_div(strip.w, line.w);
    Fixed middle = int_clamp((line.w - gap_width) / 2, left, left + spare) + gap_width / 2;
    const int32_t layout[] = {strip.x,
                              strip.y,
                              strip.w,
                              strip.h,
                              line.w,
                              gap_width,
                              readings->left_count,
                              (int32_t)session->match.game->ink,
                              readings->count};
    if (scene_memo_begin(scene, FACTS(readings->digest, layout))) {
        scene_push(scene, strip, line);
        for (int32_t i = 0; i < readings->count; i++) {
            if (i == readings->left_count)
                ui_take_left(&line, spare + (gap_width ? gap_width + GAP : 0));
            draw_reading(&readings->list[i], readings->values[i], session->match.game->ink, scene,
                         ui_take_left(&line, readings->widths[i]));
            ui_take_left(&line, GAP);
        }
        scene_pop(scene);
        scene_memo_end(scene);
    }
    return box_around(vec(strip.x + fixed_mul(middle, scale), ui_middle(strip)),
                      fixed_mul(gap_width, scale), fixed_mul(STATUS_GAP_HEIGHT, scale));
}
