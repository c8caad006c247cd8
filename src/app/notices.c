#include "app/notices.h"

#include "app/ui.h"
#include "engine/memory.h"

enum {
    NOTE_TICKS = 2 * TICKS_PER_SECOND,
    MESSAGE_LEAST_TICKS = 4 * TICKS_PER_SECOND,
    MESSAGE_MOST_TICKS = 20 * TICKS_PER_SECOND,
    READING_TICKS_PER_CHAR = 4,
    MESSAGE_MOST_LINES = 10,
    MESSAGE_MOST_WIDTH = FIXED(700),
    EDGE_GAP = FIXED(3),
    NOTE_Y = FIXED(88), /* Just under a heading or the status line. */
};

void notices_tell(Notices *notices, const char *lines) {
    if (!lines[0])
        return;
    int kept = notices->message_ticks > 0 ? (int)strlen(notices->message) : 0;
    if (kept > (int)sizeof notices->message / 2)
        kept = 0;
    Text text = {notices->message, sizeof notices->message, kept};
    text_add(&text, "%s%s", kept && notices->message[kept - 1] != '\n' ? "\n" : "", lines);
    notices->message_ticks =
        int_min(MESSAGE_LEAST_TICKS + text.length * READING_TICKS_PER_CHAR, MESSAGE_MOST_TICKS);
}

void notices_note(Notices *notices, const char *format, ...) {
    Text text = TEXT_IN(notices->note);
    va_list values;
    va_start(values, format);
    text_add_list(&text, format, values);
    va_end(values);
    notices->note_ticks = NOTE_TICKS;
}

static bool runs_out(int32_t *ticks) {
    return *ticks > 0 && --*ticks == 0;
}

bool notices_step(Notices *notices) {
    bool message_went = runs_out(&notices->message_ticks);
    return runs_out(&notices->note_ticks) || message_went;
}

/* Returns the card's bottom edge. */
static Fixed draw_message(const char *message, Scene *scene, Vec canvas) {
    TextStyle style = ui_plain(UI_SMALL, INK_WHITE, ALIGN_LEFT);
    Fixed width = int_min(MESSAGE_MOST_WIDTH, canvas.x - 2 * (EDGE_GAP + UI_PADDING));
    int32_t lines = ui_line_count(message, style, width);
    if (lines == 1)
        width = int_min(width, scene_text_width(style, message) + FIXED(2));
    /* On the right, a short message leaves the page's heading in view. */
    Box words = box(canvas.x - EDGE_GAP - UI_PADDING - width, EDGE_GAP + UI_PADDING, width,
                    int_min(lines, MESSAGE_MOST_LINES) * ui_line_height(style));
    ui_card(scene, box_inset(words, -UI_PADDING), INK_YELLOW);
    ui_paragraph(scene, words, style, message);
    if (lines > MESSAGE_MOST_LINES)
        ui_caption(scene, vec(words.x + words.w, words.y + words.h), ALIGN_RIGHT, INK_YELLOW,
                   "and more");
    return words.y + words.h + UI_PADDING;
}

void notices_draw(const Notices *notices, Scene *scene, Vec canvas) {
    Fixed top = notices->message_ticks > 0 ? draw_message(notices->message, scene, canvas) : 0;
    if (notices->note_ticks == 0)
        return;
    TextStyle style = ui_plain(UI_SMALL, INK_WHITE, ALIGN_CENTRE);
    Box card = box_around(vec(canvas.x / 2, int_max(top + FIXED(24), NOTE_Y)),
                          scene_text_width(style, notices->note) + 2 * UI_PADDING, FIXED(32));
    ui_card(scene, card, UI_ACCENT);
    scene_text(scene, box_centre(card), style, notices->note);
}
