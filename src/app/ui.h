/* The pieces that every screen is drawn from, so that they all look alike. Sizes of text are the
 * height of a capital, in whole units. */
#pragma once

#include "engine/draw/scene.h"

enum {
    UI_ACCENT = INK_CYAN,
    UI_SMALL = 11,
    UI_BODY = 13,
    UI_LARGE = 16,
    UI_HEADING = 24,
    UI_RADIUS = FIXED(6),
    UI_PADDING = FIXED(14),
    UI_KEY_HEIGHT = FIXED(22),
    UI_LINE_CHARS = 160,
};

static inline TextStyle ui_plain(int32_t size, Color color, Align align) {
    return (TextStyle){FIXED(size), color, align, false, 0};
}
static inline TextStyle ui_bold(int32_t size, Color color, Align align) {
    return (TextStyle){FIXED(size), color, align, true, FIXED(size) / 16};
}
static inline Fixed ui_middle(Box area) {
    return area.y + area.h / 2;
}
/* Cuts a strip off the top of a box and returns it. */
Box ui_take_top(Box *area, Fixed height);
Box ui_take_left(Box *area, Fixed width);

/* One line in a box, aligned as the style says, and smaller if it would not fit. */
void ui_label(Scene *scene, Box area, TextStyle style, const char *text);
/* Small, spaced capitals that name the thing beside them. */
void ui_caption(Scene *scene, Vec at, Align align, Color color, const char *text);
Fixed ui_caption_width(const char *text);
/* Copies as many words as fit in a width, and returns where the next line starts. */
const char *ui_wrap(const char *text, TextStyle style, Fixed width, char line[UI_LINE_CHARS]);
Fixed ui_line_height(TextStyle style);
int32_t ui_line_count(const char *text, TextStyle style, Fixed width);
/* Wraps text from the top of a box, and leaves out the lines that fall below it. */
void ui_paragraph(Scene *scene, Box area, TextStyle style, const char *text);

/* A key with a Label's text on it. `at` is the middle of its left side. */
void ui_key(Scene *scene, Vec at, const char *label, bool lit);
Fixed ui_key_width(const char *label);
void ui_chevron(Scene *scene, Vec centre, Angle pointing, Fixed size, Color color);
/* An opaque panel with an edge in an ink. */
void ui_card(Scene *scene, Box area, Color ink);
/* A page's name over a rule. */
void ui_heading(Scene *scene, Box page, const char *title);
void ui_cursor(Scene *scene, Vec at);
/* FIRMCADE. `at` is its top left corner. */
void ui_wordmark(Scene *scene, Vec at, Fixed height);
