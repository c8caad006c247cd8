#include "app/views/news.h"

#include "engine/kit/lettering.h"

enum { MEDAL_SIZE = FIXED(40), FAN_STEP = FIXED(12), MOST_FANNED = 4 };

static TextStyle words_style(void) {
    return ui_bold(UI_BODY, INK_WHITE, ALIGN_LEFT);
}

static void draw_words(const News *news, Fixed line_height, Scene *scene, Box place) {
    TextStyle small = ui_plain(10, INK_WHITE, ALIGN_LEFT);
    bool is_short = ui_line_count(news->words, words_style(), place.w * 9 / 8) == 1;
    Fixed height =
        is_short ? line_height
                 : int_min(ui_line_count(news->words, small, place.w), 2) * ui_line_height(small);
    place = box_around(box_centre(place), place.w, FIXED(16) + height);
    ui_caption(scene, vec(place.x, ui_middle(ui_take_top(&place, FIXED(16)))), ALIGN_LEFT,
               news->ink, news->caption);
    if (is_short)
        ui_label(scene, place, words_style(), news->words);
    else
        ui_paragraph(scene, place, small, news->words);
}

/* Returns the room that is left for the words. */
static Box draw_medals(const News *news, Fixed medal_size, Scene *scene, Box place) {
    int32_t fanned = int_clamp(news->count, 1, MOST_FANNED);
    Vec at = box_centre(ui_take_left(&place, MEDAL_SIZE + UI_GAP));
    if (news->metal == METAL_NONE)
        ui_icon(scene, &app_icons_target, at, FIXED(28), UI_ACCENT);
    for (int32_t i = 0; news->metal != METAL_NONE && i < fanned; i++)
        ui_medal(scene, vec(at.x + i * FAN_STEP, at.y), medal_size, news->metal);
    ui_take_left(&place, (fanned - 1) * FAN_STEP);
    place.w -= FIXED(8);
    return place;
}

void news_draw(const News *news, Scene *scene, Box place) {
    draw_words(news, FIXED(22), scene, draw_medals(news, MEDAL_SIZE, scene, place));
}

Fixed news_toast_width(const News *news) {
    return MEDAL_SIZE + UI_GAP + UI_PADDING + FIXED(2) +
           int_max(scene_text_width(words_style(), news->words), ui_caption_width(news->caption));
}

void news_draw_toast(const News *news, int32_t age, Scene *scene, Box plate) {
    scene_round_rect(scene, plate, FIXED(12), color_clear(KIT_DARK, FIXED_ONE / 6));
    scene_frame(scene, plate, FIXED(12), FIXED(2), news->ink);
    Box words = draw_medals(news, ui_pop(scene, plate.h - FIXED(10), age / 2), scene, plate);
    words.h -= FIXED(4); /* For the tails of g and y. */
    draw_words(news, FIXED(16), scene, words);
}
