#include "app/ui.h"

#include "engine/base/memory.h"
#include "engine/kit/lettering.h"

enum { CAPTION_CHARS = 40 };

Box ui_take_top(Box *area, Fixed height) {
    Box strip = box(area->x, area->y, area->w, height);
    area->y += height;
    area->h -= height;
    return strip;
}

Box ui_take_left(Box *area, Fixed width) {
    Box strip = box(area->x, area->y, width, area->h);
    area->x += width;
    area->w -= width;
    return strip;
}

Box ui_take_bottom(Box *area, Fixed height) {
    area->h -= height;
    return box(area->x, area->y + area->h, area->w, height);
}

Box ui_take_right(Box *area, Fixed width) {
    area->w -= width;
    return box(area->x + area->w, area->y, width, area->h);
}

Box ui_column(Box area, int32_t index, int32_t count, Fixed gap) {
    Fixed width = (area.w - (count - 1) * gap) / count;
    return box(area.x + index * (width + gap), area.y, width, area.h);
}

static Vec anchor(Box area, Align align) {
    return vec(area.x + area.w / 2 * (int32_t)align, ui_middle(area));
}

void ui_label(Scene *scene, Box area, TextStyle style, const char *text) {
    scene_text(scene, anchor(area, style.align), lettering_fit(style, text, area.w), text);
}

void ui_title(Scene *scene, Box area, TextStyle style, const char *text) {
    lettering_title(scene, anchor(area, style.align), lettering_fit(style, text, area.w), text);
}

static const char *in_capitals(char capitals[CAPTION_CHARS], const char *text) {
    int length = 0;
    for (; text[length] && length < CAPTION_CHARS - 1; length++) {
        char letter = text[length];
        capitals[length] = (char)(letter >= 'a' && letter <= 'z' ? letter - 'a' + 'A' : letter);
    }
    capitals[length] = '\0';
    return capitals;
}

static TextStyle caption_style(Color color, Align align) {
    return (TextStyle){FIXED(9), color, align, true, FIXED_RATIO(5, 4)};
}

void ui_caption(Scene *scene, Vec at, Align align, Color color, const char *text) {
    char capitals[CAPTION_CHARS];
    scene_text(scene, at, caption_style(color, align), in_capitals(capitals, text));
}

Fixed ui_caption_width(const char *text) {
    char capitals[CAPTION_CHARS];
    return scene_text_width(caption_style(INK_WHITE, ALIGN_LEFT), in_capitals(capitals, text));
}

static bool continues_a_letter(char byte) {
    return ((uint8_t)byte & 0xc0) == 0x80;
}

static bool fits(const char *text, int length, TextStyle style, Fixed width,
                 char line[UI_LINE_CHARS]) {
    memcpy(line, text, length);
    line[length] = '\0';
    return scene_text_width(style, line) <= width;
}

/* Cuts a word that is wider than the line. It takes at least one letter. */
static int cut_word(const char *text, int length, TextStyle style, Fixed width,
                    char line[UI_LINE_CHARS]) {
    int taken = 0;
    for (int end = 1; end <= length; end++) {
        if (continues_a_letter(text[end]))
            continue;
        if (taken > 0 && !fits(text, end, style, width, line))
            break;
        taken = end;
    }
    return taken ? taken : length;
}

const char *ui_wrap(const char *text, TextStyle style, Fixed width, char line[UI_LINE_CHARS]) {
    int taken = 0;
    for (int end = 0;; end++) {
        bool ends = !text[end] || text[end] == '\n', full = end == UI_LINE_CHARS - 1;
        if (!ends && !full && text[end] != ' ')
            continue;
        bool whole_words = (ends || text[end] == ' ') && fits(text, end, style, width, line);
        if (whole_words)
            taken = end;
        else if (taken == 0)
            taken = cut_word(text, end, style, width, line);
        if (ends || full || !whole_words)
            break;
    }
    memcpy(line, text, taken);
    line[taken] = '\0';
    return text + taken + (text[taken] == ' ' || text[taken] == '\n');
}

Fixed ui_line_height(TextStyle style) {
    return style.size * 9 / 5;
}

int32_t ui_line_count(const char *text, TextStyle style, Fixed width) {
    char line[UI_LINE_CHARS];
    int32_t count = 0;
    for (; *text; count++)
        text = ui_wrap(text, style, width, line);
    return count;
}

void ui_paragraph(Scene *scene, Box area, TextStyle style, const char *text) {
    char line[UI_LINE_CHARS];
    while (*text && area.h >= ui_line_height(style)) {
        text = ui_wrap(text, style, area.w, line);
        scene_text(scene, anchor(ui_take_top(&area, ui_line_height(style)), style.align), style,
                   line);
    }
}
