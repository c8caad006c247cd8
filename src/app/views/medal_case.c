#include "app/views/medal_case.h"

#include "engine/draw/paint.h"
#include "engine/kit/lettering.h"
#include "engine/showcase.h"

enum {
    MARGIN = FIXED(10),
    CARD_GAP = FIXED(6),
    CARD_ROWS = MEDAL_CASE_CARDS / 2,
    BANNER_HEIGHT = FIXED(68),
    UNLOCKS_HEIGHT = FIXED(30),
    MOST_UNLOCKS = 4,
};

static void draw_banner(const MedalCase *shown, Scene *scene, Box banner) {
    const Game *game = shown->game;
    int32_t won = medals_count(shown->won), all = game_challenge_count(game);
    scene_push_still(scene);
    if (!scene_high_contrast(scene)) {
        showcase_poster(game, scene, banner);
        scene_rect(scene, banner,
                   scene_linear(scene, vec(banner.x, 0), vec(banner.x + banner.w, 0),
                                STOPS({FIXED_ONE / 3, color_clear(KIT_DARK, FIXED_RATIO(4, 5))},
                                      {FIXED_ONE, color_clear(KIT_DARK, FIXED_ONE / 6)})));
    }
    scene_frame(scene, banner, FIXED(2), FIXED(1), game->ink);
    banner = box_inset(banner, FIXED(8));
    showcase_logo(game, scene, ui_take_left(&banner, 3 * banner.h));
    scene_pop(scene);
    if (all == 0)
        return;
    char count[24];
    Box tally = ui_take_right(&banner, FIXED(140));
    tally.w -= FIXED(8);
    ui_label(scene, ui_take_top(&tally, FIXED(40)),
             ui_heavy(20, won == all ? ui_metal_ink(METAL_GOLD) : INK_WHITE, ALIGN_RIGHT),
             text_format(count, sizeof count, "%d of %d", won, all));
    Box bar = ui_take_top(&tally, FIXED(6));
    ui_progress(scene, bar, won, all, ui_metal_ink(METAL_GOLD));
    for (int32_t index = 0; medals_unlock(game, 0, all, index).option; index++) {
        int32_t price = medals_unlock(game, 0, all, index).choice->medals;
        Vec mark = vec(bar.x + int_scale(bar.w, price, all), ui_middle(bar));
        scene_disc(scene, mark, FIXED(8), INK_BACKGROUND);
        ui_icon(scene, won >= price ? &app_icons_star : &app_icons_lock, mark, FIXED(12),
                won >= price ? ui_metal_ink(METAL_GOLD) : UI_SOFT);
    }
}

static void draw_challenge(const MedalCase *shown, int32_t index, Scene *scene, Box card) {
    const Challenge *challenge = &shown->game->challenges[index];
    bool won = shown->won >> index & 1;
    Metal metal = (Metal)medal_metal(shown->game, index);
    Color ink = ui_metal_ink(metal);
    ui_well(scene, card);
    if (won && !scene_high_contrast(scene))
        scene_round_rect(scene, card, UI_RADIUS,
                         scene_linear(scene, vec(card.x, 0), vec(card.x + card.w, 0),
                                      STOPS({0, color_clear(ink, FIXED_RATIO(2, 3))},
                                            {FIXED_ONE, color_clear(ink, FIXED_RATIO(19, 20))})));
    if (won)
        scene_frame(scene, card, UI_RADIUS, FIXED(1), color_clear(ink, FIXED_ONE / 3));
    Vec mark = box_centre(ui_take_left(&card, FIXED(46)));
    /* The place for a medal has no ribbon above it, and so is raised to the middle. */
    if (won)
        ui_medal(scene, mark, FIXED(40), metal);
    else
        ui_icon(scene, &app_medal_missing, vec(mark.x, mark.y - FIXED(5)), FIXED(40),
                color_dim(ink, FIXED_ONE / 3));
    card.w -= FIXED(8);
    TextStyle task = ui_plain(UI_TINY, won ? INK_WHITE : UI_SOFT, ALIGN_LEFT);
    while (task.size > FIXED(8) && ui_line_count(challenge->task, task, card.w) > 2)
        task.size -= FIXED_ONE / 2;
    Fixed lines = int_min(ui_line_count(challenge->task, task, card.w), 2) * ui_line_height(task);
    card = box_around(box_centre(card), card.w, FIXED(18) + lines);
    ui_label(scene, ui_take_top(&card, FIXED(18)),
             ui_bold(12, won ? INK_WHITE : UI_SOFT, ALIGN_LEFT), challenge->title);
    ui_paragraph(scene, card, task, challenge->task);
}

static void draw_unlock(Unlock unlock, int32_t won, Scene *scene, Box place) {
    bool open = won >= unlock.choice->medals;
    char words[48];
    ui_icon(scene, open ? &app_icons_star : &app_icons_lock,
            box_centre(ui_take_left(&place, FIXED(26))), FIXED(18),
            open ? ui_metal_ink(METAL_GOLD) : INK_MUTED);
    ui_label(scene, ui_take_top(&place, place.h / 2), ui_bold(UI_SMALL, INK_WHITE, ALIGN_LEFT),
             unlock.choice->title);
    text_format(words, sizeof words, open ? "%s, unlocked" : "%s, at %d medal%s",
                unlock.option->title, unlock.choice->medals, unlock.choice->medals > 1 ? "s" : "");
    ui_label(scene, place, ui_plain(UI_TINY, UI_SOFT, ALIGN_LEFT), words);
}

/* Of more than fit, the last to be opened show, and those that come next. */
static void draw_unlocks(const MedalCase *shown, int32_t count, Scene *scene, Box strip) {
    int32_t won = medals_count(shown->won), opened = 0, columns = int_min(count, MOST_UNLOCKS);
    while (medals_unlock(shown->game, 0, won, opened).option)
        opened++;
    int32_t first = int_clamp(opened - 1, 0, count - columns);
    for (int32_t column = 0; column < columns; column++)
        draw_unlock(medals_unlock(shown->game, 0, GAME_MAX_CHALLENGES, first + column), won, scene,
                    ui_column(strip, column, columns, CARD_GAP));
}

void medal_case_draw(const MedalCase *shown, Scene *scene, Box area) {
    int32_t unlocks = 0, count = game_challenge_count(shown->game) - shown->first;
    while (medals_unlock(shown->game, 0, GAME_MAX_CHALLENGES, unlocks).option)
        unlocks++;
    ui_panel(scene, area);
    area = box_inset(area, MARGIN);
    draw_banner(shown, scene, ui_take_top(&area, BANNER_HEIGHT));
    ui_take_top(&area, MARGIN);
    if (unlocks > 0)
        draw_unlocks(shown, unlocks, scene, ui_take_bottom(&area, UNLOCKS_HEIGHT));
    else
        area.h += CARD_GAP;
    if (count == 0)
        ui_label(scene, area, ui_plain(UI_BODY, UI_SOFT, ALIGN_CENTRE),
                 "This game has no challenges.");
    Fixed pitch = area.h / CARD_ROWS;
    for (int32_t card = 0; card < int_min(count, MEDAL_CASE_CARDS); card++) {
        Box column = ui_column(area, card / CARD_ROWS, 2, CARD_GAP);
        draw_challenge(
            shown, shown->first + card, scene,
            box(column.x, column.y + card % CARD_ROWS * pitch, column.w, pitch - CARD_GAP));
    }
}
