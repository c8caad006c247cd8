#include "engine/kit/lettering.h"

#include "engine/draw/paint.h"

enum { LONGEST_LINE = 120 };

void lettering_draw(Scene *scene, Vec at, TextStyle style, const char *text) {
    TextStyle edge = style;
    edge.color = KIT_DARK | (style.color & COLOR_CLEARNESS);
    scene_text(scene, vec_add(at, vec(style.size / 16, style.size / 9)), edge, text);
    scene_text(scene, at, style, text);
}

void lettering_title(Scene *scene, Vec at, TextStyle style, const char *text) {
    Color ink = style.color;
    style.heavy = true;
    if (!scene_high_contrast(scene)) {
        style.color = color_clear(KIT_DARK, FIXED_ONE / 4);
        scene_text(scene, vec(at.x, at.y + style.size / 6), style, text);
        style.color = color_dim(ink, FIXED_RATIO(11, 20));
        scene_text(scene, vec(at.x, at.y + style.size / 12), style, text);
        style.color = scene_vertical(scene, box_around(at, style.size, style.size),
                                     color_bright(ink, FIXED_RATIO(4, 5)), ink);
    }
    scene_text(scene, at, style, text);
}

TextStyle lettering_fit(TextStyle style, const char *text, Fixed width) {
    Fixed needed = scene_text_width(style, text);
    if (needed > width && width > 0) {
        style.size = int_scale(style.size, width, needed);
        style.spacing = int_scale(style.spacing, width, needed);
    }
    return style;
}

/* Copies as many words as fit, and at least one. Returns how many bytes they take. */
static int line_take(char line[LONGEST_LINE + 1], TextStyle style, Fixed width, const char *text) {
    int taken = 0;
    for (int end = 0;; end++) {
        bool last = end == LONGEST_LINE || text[end] == '\0' || text[end] == '\n';
        if (last || text[end] == ' ') {
            line[end] = '\0';
            if (taken > 0 && scene_text_width(style, line) > width)
                break;
            taken = end;
        }
        if (last)
            break;
        line[end] = text[end];
    }
    line[taken] = '\0';
    return taken;
}

int32_t lettering_wrap(Scene *scene, Vec at, TextStyle style, Fixed width, const char *text) {
    int32_t lines = 0;
    for (; *text; lines++, at.y += style.size * 7 / 4) {
        char line[LONGEST_LINE + 1];
        text += line_take(line, style, width, text);
        text += *text == ' ' || *text == '\n';
        lettering_draw(scene, at, style, line);
    }
    return lines;
}

void panel_draw(Scene *scene, Box area, Fixed radius, Color rim) {
    Color glass = INK_BACKGROUND;
    if (!scene_high_contrast(scene))
        glass = scene_vertical(scene, area, color_clear(RGB(0x1c2342), FIXED_ONE / 10),
                               color_clear(KIT_DARK, FIXED_ONE / 10));
    scene_round_rect(scene, area, radius, glass);
    scene_frame(scene, area, radius, radius / 6, rim);
}
