/* The shell's measures and its text. Sizes of text are the height of a capital, in whole units.
 * widgets.h has the things that text stands on. */
#pragma once

#include "engine/draw/scene.h"

enum {
    UI_ACCENT = INK_CYAN,
    UI_CHOSEN = INK_YELLOW, /* Whatever the next press acts on. */
    UI_TINY = 9,
    UI_SMALL = 11,
    UI_BODY = 13,
    UI_LARGE = 16,
    UI_HEADING = 24,
    UI_RADIUS = FIXED(8),
    UI_PADDING = FIXED(14),
    UI_GAP = FIXED(12),
    UI_KEY_HEIGHT = FIXED(22),
    UI_LINE_CHARS = 160,
};

/* Quiet text that still reads over the backdrop. */
#define UI_SOFT color_bright(INK_MUTED, FIXED_RATIO(2, 5))

static inline TextStyle ui_plain(int32_t size, Color color, Align align) {
    return (TextStyle){FIXED(size), color, align, false, 0};
}
static inline TextStyle ui_bold(int32_t size, Color color, Align align) {
    return (TextStyle){FIXED(size), color, align, true, FIXED(size) / 32};
}
static inline TextStyle ui_heavy(int32_t size, Color color, Align align) {
    return (TextStyle){FIXED(size), color, align, false, FIXED(size) / 20, true};
}
static inline Fixed ui_middle(Box area) {
    return area.y + area.h / 2;
}
/* Each cuts a strip off one side of a box and returns it. */
Box ui_take_top(Box *area, Fixed height);
Box ui_take_bottom(Box *area, Fixed height);
Box ui_take_left(Box *area, Fixed width);
Box ui_take_right(Box *area, Fixed width);
/* Returns one of some equal columns. */
Box ui_column(Box area, int32_t index, int32_t count, Fixed gap);

/* One line in a box, aligned as the style says, and smaller if it would not fit. */
void ui_label(Scene *scene, Box area, TextStyle style, const char *text);
/* The same as a lit headline. The style is a heavy one. */
void ui_title(Scene *scene, Box area, TextStyle style, const char *text);
/* Small, spaced capitals that name the thing beside them. */
void ui_caption(Scene *scene, Vec at, Align align, Color color, const char *text);
Fixed ui_caption_width(const char *text);
/* Copies as many words as fit in a width, and returns where the next line starts. */
const char *ui_wrap(const char *text, TextStyle style, Fixed width, char line[UI_LINE_CHARS]);
Fixed ui_line_height(TextStyle style);
int32_t ui_line_count(const char *text, TextStyle style, Fixed width);
/* Wraps text from the top of a box, and leaves out the lines that fall below it. */
void ui_paragraph(Scene *scene, Box area, TextStyle style, const char *text);
