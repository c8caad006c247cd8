#include "app/widgets.h"

#include "app/controls/names.h"
#include "engine/draw/paint.h"
#include "engine/kit/lettering.h"
#include "engine/maths/easing.h"

enum { KEY_PADDING = FIXED(6), PANEL_RADIUS = FIXED(12), HEADING_LOGO_HEIGHT = FIXED(26) };

static const Color GLASS_TOP = RGB(0x1d1a4c), GLASS_BOTTOM = RGB(0x0c0c2c), RIM = RGB(0x8f8cf0);

void ui_backdrop(Scene *scene, bool with_sun) {
    scene_backdrop(scene, &app_city_sky);
    if (with_sun)
        scene_backdrop(scene, &app_city_sun);
    scene_backdrop(scene, &app_city_towers);
    scene_backdrop(scene, &app_city_floor);
}

static Fixed wordmark_width(Fixed height) {
    return int_scale(height, FIXED(100), picture_height(&app_logo, FIXED(100)));
}

void ui_wordmark(Scene *scene, Vec at, Fixed height) {
    scene_push_still(scene);
    scene_picture_fit(scene, &app_logo, box(at.x, at.y, wordmark_width(height), height), UNTINTED);
    scene_pop(scene);
}

void ui_heading(Scene *scene, Box page, const char *title) {
    Box line = ui_take_top(&page, FIXED(46));
    Box logo = ui_take_right(&line, wordmark_width(HEADING_LOGO_HEIGHT));
    line.w -= UI_GAP;
    ui_title(scene, line, ui_heavy(UI_HEADING, color_bright(UI_ACCENT, FIXED_ONE / 3), ALIGN_LEFT),
             title);
    ui_wordmark(scene, vec(logo.x, ui_middle(logo) - HEADING_LOGO_HEIGHT / 2), HEADING_LOGO_HEIGHT);
}

static void draw_glass(Scene *scene, Box area, Fixed radius, Fixed clearness) {
    if (scene_high_contrast(scene)) {
        scene_round_rect(scene, area, radius, INK_BACKGROUND);
        scene_frame(scene, area, radius, FIXED_RATIO(3, 2), INK_LINE);
        return;
    }
    scene_round_rect(scene, area, radius,
                     color_clear(scene_vertical(scene, area, GLASS_TOP, GLASS_BOTTOM), clearness));
    scene_frame(scene, area, radius, FIXED(1), color_clear(RIM, FIXED_RATIO(2, 3)));
}

void ui_panel(Scene *scene, Box area) {
    scene_push_still(scene);
    draw_glass(scene, area, PANEL_RADIUS, FIXED_ONE / 12);
    scene_pop(scene);
}

void ui_card(Scene *scene, Box area, Color ink) {
    scene_shadow(scene, box(area.x, area.y + FIXED(6), area.w, area.h), PANEL_RADIUS, FIXED(18),
                 color_clear(RGB(0x000008), FIXED_ONE / 4));
    draw_glass(scene, area, PANEL_RADIUS, 0);
    Box light = box(area.x + PANEL_RADIUS, area.y, area.w - 2 * PANEL_RADIUS, FIXED(2));
    Color clear = color_clear(ink, FIXED_ONE);
    scene_rect(scene, light,
               scene_linear(scene, vec(light.x, 0), vec(light.x + light.w, 0),
                            STOPS({0, clear}, {FIXED_ONE / 2, ink}, {FIXED_ONE, clear})));
}

void ui_well(Scene *scene, Box area) {
    scene_round_rect(scene, area, UI_RADIUS,
                     scene_high_contrast(scene) ? INK_PANEL : color_clear(KIT_DARK, FIXED_ONE / 2));
}

void ui_plate(Scene *scene, Box area, bool chosen) {
    if (!chosen) {
        draw_glass(scene, area, UI_RADIUS, FIXED_ONE / 8);
    } else if (scene_high_contrast(scene)) {
        scene_round_rect(scene, area, UI_RADIUS, UI_CHOSEN);
    } else {
        scene_round_rect(scene, area, UI_RADIUS, RGB(0xc8502c));
        area.h -= area.h / 14;
        scene_round_rect(scene, area, UI_RADIUS,
                         scene_vertical(scene, area, RGB(0xffe97a), RGB(0xffa83c)));
    }
}

void ui_focus(Scene *scene, Box area, int32_t age) {
    Fixed settled = ease_out(FIXED_RATIO(age, UI_EASE_TICKS));
    Fixed reach =
        fixed_lerp(FIXED(8), FIXED(3), scene_reduced_effects(scene) ? FIXED_ONE : settled);
    scene_frame(scene, box_inset(area, -reach), UI_RADIUS + FIXED(1), FIXED(4), UI_CHOSEN);
}

void ui_icon(Scene *scene, const Picture *icon, Vec centre, Fixed size, Color color) {
    /* To a picture, an ink of 0 means its own colour. */
    scene_picture(scene, icon, (Placing){centre, size},
                  (Tint){.ink = color == INK_BACKGROUND ? KIT_DARK : color});
}

Color ui_metal_ink(Metal metal) {
    static const Color INKS[] = {RGB(0xe8935a), RGB(0xcfdcf0), RGB(0xffc83c), RGB(0x6a70a8)};
    return INKS[metal];
}

void ui_medal(Scene *scene, Vec centre, Fixed size, Metal metal) {
    ui_icon(scene, metal == METAL_NONE ? &app_medal_missing : &app_medal_won, centre, size,
            ui_metal_ink(metal));
}

void ui_tag(Scene *scene, Vec at, Color ink, const char *word) {
    Fixed width = ui_caption_width(word) + FIXED(12);
    Box lozenge = box(at.x - width, at.y - FIXED(8), width, FIXED(16));
    scene_round_rect(scene, lozenge, lozenge.h / 2, ink);
    ui_caption(scene, box_centre(lozenge), ALIGN_CENTRE, INK_BACKGROUND, word);
}

void ui_progress(Scene *scene, Box area, int32_t part, int32_t whole, Color ink) {
    scene_round_rect(scene, area, area.h / 2, INK_LINE);
    if (part <= 0 || whole <= 0)
        return;
    area.w = int_max(area.h, int_scale(area.w, int_min(part, whole), whole));
    scene_round_rect(scene, area, area.h / 2, ink);
}

void ui_chevron(Scene *scene, Vec centre, Angle pointing, Fixed size, Color color) {
    static const Vec MODEL[] = {
        {-FIXED_ONE / 2, -FIXED_ONE}, {FIXED_ONE / 2, 0}, {-FIXED_ONE / 2, FIXED_ONE}};
    Vec points[COUNT_OF(MODEL)];
    vec_place(points, MODEL, COUNT_OF(MODEL), centre, pointing, size);
    scene_path(scene, points, COUNT_OF(points), size / 2, color);
}

void ui_cursor(Scene *scene, Vec at) {
    static const Vec ARROW[] = {
        {0, 0}, {FIXED(14), FIXED(13)}, {FIXED(6), FIXED(14)}, {0, FIXED(20)}};
    Vec placed[COUNT_OF(ARROW)];
    vec_place(placed, ARROW, COUNT_OF(ARROW), at, 0, FIXED_ONE);
    scene_outline(scene, placed, COUNT_OF(ARROW), FIXED(3), INK_BACKGROUND);
    scene_polygon(scene, placed, COUNT_OF(ARROW), INK_WHITE);
}

Fixed ui_pop(const Scene *scene, Fixed size, int32_t age) {
    if (scene_reduced_effects(scene))
        return size;
    return size + fixed_mul(size / 4, ease_pulse(FIXED_RATIO(age, UI_EASE_TICKS)));
}

static bool is_face(const char *label) {
    return label[0] >= FACE_SOUTH && label[0] <= FACE_NORTH;
}

Fixed ui_key_width(const char *label) {
    if (is_face(label))
        return UI_KEY_HEIGHT + FIXED(4);
    return int_max(UI_KEY_HEIGHT,
                   scene_text_width(ui_bold(UI_TINY, INK_WHITE, ALIGN_CENTRE), label) +
                       2 * KEY_PADDING);
}

/* Makers letter these buttons differently, but all put them in a diamond. */
static void draw_faces(Scene *scene, Box cap, int32_t face, Color ink) {
    static const Vec SIDES[] = {{0, FIXED_ONE}, {FIXED_ONE, 0}, {-FIXED_ONE, 0}, {0, -FIXED_ONE}};
    scene_disc(scene, box_centre(cap), cap.h / 2, INK_LINE);
    for (int side = 0; side < COUNT_OF(SIDES); side++) {
        Vec at = vec_add(box_centre(cap), vec_scale(SIDES[side], cap.h * 3 / 11));
        if (side == face - FACE_SOUTH)
            scene_disc(scene, at, cap.h * 2 / 11, ink);
        else
            scene_disc(scene, at, cap.h / 8, INK_BACKGROUND);
    }
}

void ui_key_label(Scene *scene, Box area, TextStyle style, const char *label) {
    /* In tenths of a letter's height: a mark's size, and how far it must drop to be centred. */
    static const struct {
        char marks[12];
        int8_t size, drop;
    } MARKS[] = {{".", 26, -8},     {",", 22, -10},  {":;", 16, -3},
                 {"'`\"^*", 20, 5}, {"-=+<", 17, 0}, {"/\\[]#", 11, -1}};
    for (int i = 0; label[0] && !label[1] && i < COUNT_OF(MARKS); i++)
        for (const char *mark = MARKS[i].marks; *mark; mark++)
            if (*mark == label[0]) {
                area.y += style.size * MARKS[i].drop / 10;
                style = (TextStyle){style.size * MARKS[i].size / 10, style.color, style.align,
                                    .heavy = true};
            }
    ui_label(scene, area, style, label);
}

void ui_key_cap(Scene *scene, Box cap, const char *label, Color ink) {
    if (is_face(label)) {
        draw_faces(scene, cap, label[0], ink);
        return;
    }
    Box top = box(cap.x, cap.y, cap.w, cap.h - cap.h / 7);
    scene_round_rect(scene, cap, cap.h / 5, color_dim(ink, FIXED_ONE / 2));
    scene_round_rect(scene, top, cap.h / 5, ink);
    TextStyle style = {cap.h * 9 / 22, ink == INK_LINE ? INK_MUTED : INK_BACKGROUND, ALIGN_CENTRE,
                       true};
    ui_key_label(scene, box_inset(top, FIXED(2)), style, label);
}

void ui_key(Scene *scene, Vec at, const char *label, bool lit) {
    ui_key_cap(scene, box(at.x, at.y - UI_KEY_HEIGHT / 2, ui_key_width(label), UI_KEY_HEIGHT),
               label, lit ? UI_CHOSEN : color_dim(INK_WHITE, FIXED_ONE / 10));
}
