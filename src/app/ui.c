#include "app/ui.h"

#include "app/controls/names.h"
#include "engine/base/memory.h"

enum { CAPTION_CHARS = 40, KEY_PADDING = FIXED(6) };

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

static Vec anchor(Box area, Align align) {
    return vec(area.x + area.w / 2 * (int32_t)align, ui_middle(area));
}

void ui_label(Scene *scene, Box area, TextStyle style, const char *text) {
    Fixed width = scene_text_width(style, text);
    if (width > area.w) {
        style.size = int_scale(style.size, area.w, width);
        style.spacing = int_scale(style.spacing, area.w, width);
    }
    scene_text(scene, anchor(area, style.align), style, text);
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
    return (TextStyle){FIXED(9), color, align, false, FIXED_RATIO(3, 2)};
}

void ui_caption(Scene *scene, Vec at, Align align, Color color, const char *text) {
    char capitals[CAPTION_CHARS];
    scene_text(scene, at, caption_style(color, align), in_capitals(capitals, text));
}

Fixed ui_caption_width(const char *text) {
    char capitals[CAPTION_CHARS];
    return scene_text_width(caption_style(INK_WHITE, ALIGN_LEFT), in_capitals(capitals, text));
}

const char *ui_wrap(const char *text, TextStyle style, Fixed width, char line[UI_LINE_CHARS]) {
    int length = 0, last_space = 0;
    for (Fixed used = 0; text[length] && text[length] != '\n'; length++) {
        if (text[length] == ' ')
            last_space = length;
        used += scene_text_width(style, (char[]){text[length], '\0'});
        if ((used > width && length > 0) || length == UI_LINE_CHARS - 1) {
            length = last_space ? last_space : length;
            break;
        }
    }
    memcpy(line, text, length);
    line[length] = '\0';
    return text + length + (text[length] == ' ' || text[length] == '\n');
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

static bool is_face(const char *label) {
    return label[0] >= FACE_SOUTH && label[0] <= FACE_NORTH;
}

Fixed ui_key_width(const char *label) {
    if (is_face(label))
        return UI_KEY_HEIGHT + FIXED(4);
    return int_max(UI_KEY_HEIGHT, scene_text_width(ui_plain(10, INK_WHITE, ALIGN_CENTRE), label) +
                                      2 * KEY_PADDING);
}

/* Makers letter these buttons differently, but all put them in a diamond. */
static void draw_faces(Scene *scene, Vec centre, int32_t face, Color ink) {
    static const Vec SIDES[] = {{0, FIXED(7)}, {FIXED(7), 0}, {FIXED(-7), 0}, {0, FIXED(-7)}};
    for (int side = 0; side < COUNT_OF(SIDES); side++) {
        Vec at = vec_add(centre, SIDES[side]);
        if (side == face - FACE_SOUTH)
            scene_disc(scene, at, FIXED(4), ink);
        else
            scene_ring(scene, at, FIXED_RATIO(7, 2), FIXED(1), INK_MUTED);
    }
}

void ui_key(Scene *scene, Vec at, const char *label, bool lit) {
    Box cap = box(at.x, at.y - UI_KEY_HEIGHT / 2, ui_key_width(label), UI_KEY_HEIGHT);
    if (is_face(label)) {
        draw_faces(scene, box_centre(cap), label[0], lit ? UI_ACCENT : INK_WHITE);
        return;
    }
    scene_round_rect(scene, cap, FIXED(4), lit ? UI_ACCENT : color_dim(INK_LINE, FIXED_ONE / 3));
    scene_text(scene, box_centre(cap), ui_plain(10, lit ? INK_BACKGROUND : INK_WHITE, ALIGN_CENTRE),
               label);
}

void ui_chevron(Scene *scene, Vec centre, Angle pointing, Fixed size, Color color) {
    static const Vec MODEL[] = {
        {-FIXED_ONE / 2, -FIXED_ONE}, {FIXED_ONE / 2, 0}, {-FIXED_ONE / 2, FIXED_ONE}};
    Vec points[COUNT_OF(MODEL)];
    vec_place(points, MODEL, COUNT_OF(MODEL), centre, pointing, size);
    scene_path(scene, points, COUNT_OF(points), size * 2 / 5, color);
}

void ui_card(Scene *scene, Box area, Color ink) {
    scene_round_rect(scene, area, 2 * UI_RADIUS, INK_PANEL);
    scene_frame(scene, area, 2 * UI_RADIUS, FIXED_RATIO(3, 2), ink);
}

void ui_heading(Scene *scene, Box page, const char *title) {
    ui_label(scene, ui_take_top(&page, FIXED(40)), ui_bold(UI_HEADING, INK_WHITE, ALIGN_LEFT),
             title);
    scene_rect(scene, box(page.x, page.y + FIXED(8), page.w, FIXED(1)), INK_LINE);
    scene_rect(scene, box(page.x, page.y + FIXED(7), FIXED(64), FIXED(3)), UI_ACCENT);
}

void ui_cursor(Scene *scene, Vec at) {
    static const Vec ARROW[] = {
        {0, 0}, {FIXED(14), FIXED(13)}, {FIXED(6), FIXED(14)}, {0, FIXED(20)}};
    Vec placed[COUNT_OF(ARROW)];
    vec_place(placed, ARROW, COUNT_OF(ARROW), at, 0, FIXED_ONE);
    scene_outline(scene, placed, COUNT_OF(ARROW), FIXED(3), INK_BACKGROUND);
    scene_polygon(scene, placed, COUNT_OF(ARROW), INK_WHITE);
}

/* Each stroke is a run of x and y digits on a grid 6 high; a space lifts the pen. */
static const struct {
    const char *strokes;
    int32_t width;
    Color ink;
} WORDMARK[] = {
    {"06011040 0333", 4, INK_RED},
    {"0006", 0, INK_ORANGE},
    {"060030414233 0333 234546", 4, INK_YELLOW},
    {"0600336066", 6, INK_GREEN},
    {"401001051646", 4, INK_CYAN},
    {"060110304146 0444", 4, INK_BLUE},
    {"00304145360600", 4, INK_VIOLET},
    {"401001051646 0333", 4, INK_PINK},
};

void ui_wordmark(Scene *scene, Vec at, Fixed height) {
    Fixed unit = height / 7;
    at = vec_add(at, vec(unit / 2, unit / 2));
    for (int letter = 0; letter < COUNT_OF(WORDMARK); letter++) {
        for (const char *digits = WORDMARK[letter].strokes; *digits; digits += *digits == ' ') {
            Vec points[8];
            int count = 0;
            for (; *digits > ' '; digits += 2)
                points[count++] =
                    vec_add(at, vec((digits[0] - '0') * unit, (digits[1] - '0') * unit));
            scene_path(scene, points, count, unit, WORDMARK[letter].ink);
        }
        at.x += WORDMARK[letter].width * unit + unit * 9 / 4;
    }
}
