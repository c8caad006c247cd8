#include "app/notices.h"

#include "app/widgets.h"
#include "engine/base/memory.h"

enum {
    NOTE_TICKS = 2 * TICKS_PER_SECOND,
    MESSAGE_LEAST_TICKS = 4 * TICKS_PER_SECOND,
    MESSAGE_MOST_TICKS = 20 * TICKS_PER_SECOND,
    READING_TICKS_PER_CHAR = 4,
    MESSAGE_MOST_LINES = 10,
    MESSAGE_MOST_WIDTH = FIXED(872),
    NOTE_HEIGHT = FIXED(24),
    EDGE_GAP = FIXED(16),
    MESSAGE_PADDING = FIXED(8), /* Above and below. */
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
    notices->shown_ticks = 0;
    notices->revision++;
}

void notices_dismiss(Notices *notices) {
    if (notices->shown_ticks >= NOTE_TICKS)
        notices->message_ticks = 0;
    notices->revision++;
}

void notices_note(Notices *notices, const char *format, ...) {
    Text text = TEXT_IN(notices->note);
    va_list values;
    va_start(values, format);
    text_add_list(&text, format, values);
    va_end(values);
    notices->note_ticks = NOTE_TICKS;
    notices->revision++;
}

void notices_drop_note(Notices *notices) {
    notices->note_ticks = 0;
    notices->revision++;
}

void notices_show_saving(Notices *notices, bool saving) {
    notices->revision += saving != notices->saving;
    notices->saving = saving;
}

static bool runs_out(int32_t *ticks) {
    return *ticks > 0 && --*ticks == 0;
}

void notices_step(Notices *notices) {
    notices->shown_ticks += notices->message_ticks > 0;
    notices->revision += runs_out(&notices->message_ticks);
    notices->revision += runs_out(&notices->note_ticks);
}

static TextStyle message_style(void) {
    return ui_plain(UI_SMALL, INK_WHITE, ALIGN_LEFT);
}

static Fixed message_width(Vec screen) {
    return int_min(MESSAGE_MOST_WIDTH, screen.x - 2 * (EDGE_GAP + UI_PADDING));
}

Fixed notices_message_height(const Notices *notices, Vec screen) {
    if (notices->message_ticks == 0)
        return 0;
    int32_t lines = ui_line_count(notices->message, message_style(), message_width(screen));
    return int_min(lines, MESSAGE_MOST_LINES) * ui_line_height(message_style()) +
           2 * MESSAGE_PADDING + EDGE_GAP;
}

void notices_draw_message(const Notices *notices, Scene *scene, Vec screen) {
    Fixed height = notices_message_height(notices, screen), width = message_width(screen);
    if (height == 0)
        return;
    Box card = box((screen.x - width) / 2 - UI_PADDING, screen.y - height, width + 2 * UI_PADDING,
                   height - EDGE_GAP);
    Box words = box_around(box_centre(card), width, card.h - 2 * MESSAGE_PADDING);
    TextStyle style = message_style();
    int32_t lines = ui_line_count(notices->message, style, width);
    if (lines == 1)
        style.align = ALIGN_CENTRE;
    ui_panel(scene, card);
    scene_frame(scene, card, FIXED(12), FIXED_RATIO(3, 2), INK_YELLOW);
    if (lines > MESSAGE_MOST_LINES) {
        words.h -= ui_line_height(style);
        ui_label(scene, box(words.x, words.y + words.h, width, ui_line_height(style)),
                 ui_plain(UI_SMALL, INK_YELLOW, ALIGN_LEFT), "and more");
    }
    ui_paragraph(scene, words, style, notices->message);
}

static TextStyle note_style(Align align) {
    return ui_bold(UI_SMALL, UI_ACCENT, align);
}

static const char *note_shown(const Notices *notices) {
    if (notices->saving)
        return "Saving";
    return notices->note_ticks > 0 ? notices->note : NULL;
}

Fixed notices_note_width(const Notices *notices) {
    return note_shown(notices) ? scene_text_width(note_style(ALIGN_LEFT), note_shown(notices)) : 0;
}

void notices_draw_note(const Notices *notices, Scene *scene, Box strip, Align align,
                       bool over_game) {
    if (!note_shown(notices))
        return;
    Fixed width = int_min(notices_note_width(notices), strip.w);
    Vec centre =
        vec(strip.x + width / 2 + (strip.w - width) / 2 * (int32_t)align, ui_middle(strip));
    Box plate = box_around(centre, width + 2 * UI_GAP, NOTE_HEIGHT);
    if (over_game)
        ui_plate(scene, plate, false);
    else
        ui_panel(scene, plate);
    ui_label(scene, strip, note_style(align), note_shown(notices));
}
