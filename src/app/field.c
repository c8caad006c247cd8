#include "app/field.h"

#include "app/ui.h"

enum {
    STATUS_HEIGHT = FIXED(42),
    READING_LEAST_WIDTH = FIXED(116),
    EDGE_GAP = FIXED(12), /* Some displays lose their edges. */
    CORNER_SIZE = FIXED(54),
    FOOTER_HEIGHT = FIXED(18),
    MOST_READINGS = SEATS + 5,
};

typedef struct Reading {
    const char *label;
    Color label_ink, ink;
    char value[16];
} Reading;

typedef struct Readings {
    int32_t count;
    Reading list[MOST_READINGS];
} Readings;

static Box whole_place(const Canvas *canvas, const Session *session) {
    Box room = box_inset(box(0, 0, canvas->size.x, canvas->size.y), EDGE_GAP);
    ui_take_top(&room, STATUS_HEIGHT);
    room.h -= FOOTER_HEIGHT;
    return box_fit(room, session->match.field);
}

Box field_place(const Canvas *canvas, const Session *session) {
    Box whole = whole_place(canvas, session);
    return box_around(box_centre(whole), fixed_mul(whole.w, canvas->field_scale),
                      fixed_mul(whole.h, canvas->field_scale));
}

Box field_footer(const Canvas *canvas, const Session *session) {
    Box whole = whole_place(canvas, session);
    return box(EDGE_GAP, whole.y + whole.h + FIXED(2), canvas->size.x - 2 * EDGE_GAP,
               FOOTER_HEIGHT);
}

Box field_corner(const Canvas *canvas) {
    return box(canvas->size.x - CORNER_SIZE, 0, CORNER_SIZE, CORNER_SIZE);
}

Box field_card(const Canvas *canvas, const Session *session, Fixed width, Fixed height) {
    return box_around(box_centre(whole_place(canvas, session)), width, height);
}

static Text add_reading(Readings *readings, const char *label, Color label_ink, Color ink) {
    Reading *reading = &readings->list[readings->count++];
    *reading = (Reading){label, label_ink, ink};
    return TEXT_IN(reading->value);
}

static bool has_turn(const Status *status, int32_t player) {
    return status->takes_turns && status->turn == player;
}

const char *field_score_label(const Session *session, int32_t player) {
    static const char *const PLAYERS[2][SEATS] = {{"Player 1", "Player 2", "Player 3", "Player 4"},
                                                  {GLYPH_RIGHT " Player 1", GLYPH_RIGHT " Player 2",
                                                   GLYPH_RIGHT " Player 3",
                                                   GLYPH_RIGHT " Player 4"}};
    const Status *status = &session->match.status;
    if (status_score_count(status) == 1)
        return session->scores.timed ? "Time" : "Score";
    if (player >= session->setup.players)
        return "Computer";
    return PLAYERS[has_turn(status, player) && !status->over][player];
}

static void add_scores(Readings *readings, const Session *session) {
    const Status *status = &session->match.status;
    for (int player = 0; player < status_score_count(status); player++) {
        Color ink = has_turn(status, player) ? session->match.game->ink : INK_MUTED;
        Text value = add_reading(readings, field_score_label(session, player), ink, INK_WHITE);
        score_describe(status->score[player], session->scores.timed, &value);
    }
}

/* Points that are beating the best show as the best already. A time has to be finished. */
static void add_best(Readings *readings, const Session *session) {
    const Status *status = &session->match.status;
    uint32_t standing = session->scores.count ? session->scores.places[0].value : 0,
             best = standing;
    for (int player = 0; player < SEATS; player++)
        if (session->kind == SESSION_PEOPLE && !session->scores.timed && status->ranked[player] &&
            status->score[player] > best)
            best = status->score[player];
    Text value = add_reading(readings, "Best", INK_MUTED, best > standing ? INK_YELLOW : INK_WHITE);
    if (best)
        score_describe(best, session->scores.timed, &value);
    else
        text_add(&value, "-");
}

static void add_manner(Readings *readings, const Session *session) {
    if (session->kind != SESSION_PEOPLE) {
        const char *label =
            session->kind == SESSION_DEMO ? session->match.game->title : "Press a key";
        Text value = add_reading(readings, label, INK_MUTED, INK_YELLOW);
        text_add(&value, "DEMO");
    } else if (session->run.speed_percent < 100) {
        Text value = add_reading(readings, "Slowed", INK_MUTED, INK_YELLOW);
        text_add(&value, "%d%%", session->run.speed_percent);
    }
}

static void draw_status(const Canvas *canvas, const Session *session, Scene *scene, Box field) {
    const Status *status = &session->match.status;
    Readings readings;
    readings.count = 0;
    add_scores(&readings, session);
    add_best(&readings, session);
    add_manner(&readings, session);
    for (int i = 0; i < COUNT_OF(status->gauges); i++)
        if (status->gauges[i].label) {
            Text value = add_reading(&readings, status->gauges[i].label, INK_MUTED, INK_WHITE);
            stat_write(&value, status->gauges[i]);
        }
    /* The first and last keep to the field's edges, and the others stand evenly between them. */
    Fixed line_width = int_min(
        int_max(field.w, readings.count * READING_LEAST_WIDTH),
        canvas->size.x - (session_follows_pointer(session) ? 2 * CORNER_SIZE : 3 * EDGE_GAP));
    Fixed width = line_width / readings.count, margin = int_min(width, READING_LEAST_WIDTH) / 3;
    Fixed left = (canvas->size.x - line_width) / 2, top = field.y - STATUS_HEIGHT;
    for (int32_t i = 0, last = readings.count - 1; i <= last; i++) {
        const Reading *reading = &readings.list[i];
        Align align = i == 0 ? ALIGN_LEFT : i == last ? ALIGN_RIGHT : ALIGN_CENTRE;
        Fixed x =
            left + (align == ALIGN_CENTRE ? margin + int_scale(line_width - 2 * margin, i, last)
                                          : line_width / 2 * (int32_t)align);
        ui_caption(scene, vec(x, top + FIXED(10)), align, reading->label_ink, reading->label);
        ui_label(scene, box(x - width / 2 * (int32_t)align, top + FIXED(18), width, FIXED(20)),
                 ui_bold(14, reading->ink, align), reading->value);
    }
}

void field_draw(const Canvas *canvas, const Session *session, Scene *scene) {
    Box field = field_place(canvas, session);
    draw_status(canvas, session, scene, field);
    match_draw(&session->match, scene, field);
}
