#include "app/views/score_board.h"

#include "app/save/daily.h"

enum { HEADING_HEIGHT = FIXED(22), MARK_WIDTH = FIXED(28), MARGIN = FIXED(8) };

void score_show(uint32_t value, bool timed, Text *text) {
    if (timed)
        text_add_time(text, value);
    else
        text_add(text, "%'u", value);
}

Metal score_board_metal(const ScoreBoard *board, uint32_t score) {
    if (!board->targets[TARGET_BRONZE])
        return METAL_NONE;
    int32_t reached = scores_targets_reached(board->targets, board->table->timed, score);
    return reached ? (Metal)(reached - 1) : METAL_NONE;
}

const char *score_board_metal_name(Metal metal) {
    static const char *const NAMES[] = {"Bronze", "Silver", "Gold"};
    return NAMES[metal];
}

static void draw_value(const ScoreBoard *board, uint32_t value, Color color, Scene *scene,
                       Box line) {
    char chars[24];
    Text text = TEXT_IN(chars);
    score_show(value, board->table->timed, &text);
    line.w -= MARGIN;
    ui_label(scene, line, ui_bold(UI_BODY, color, ALIGN_RIGHT), chars);
}

static void draw_targets(const ScoreBoard *board, Scene *scene, Box area) {
    Fixed height = area.h / TARGET_COUNT;
    for (int32_t metal = TARGET_GOLD; metal >= TARGET_BRONZE; metal--) {
        Box line = ui_take_top(&area, height);
        ui_medal(scene, box_centre(ui_take_left(&line, MARK_WIDTH + 2 * MARGIN)),
                 int_min(height - FIXED(6), FIXED(32)), (Metal)metal);
        ui_label(scene, line, ui_plain(UI_BODY, ui_metal_ink((Metal)metal), ALIGN_LEFT),
                 score_board_metal_name((Metal)metal));
        draw_value(board, board->targets[metal], INK_WHITE, scene, line);
    }
}

static void draw_place(const ScoreBoard *board, int32_t place, Scene *scene, Box line) {
    const Score *score = place < board->table->count ? &board->table->places[place] : NULL;
    Color lit = board->lit[place], color = lit ? INK_BACKGROUND : score ? INK_WHITE : INK_LINE;
    if (lit)
        scene_round_rect(scene, box_inset(line, FIXED(1)), FIXED(6), lit);
    scene_textf(scene, box_centre(ui_take_left(&line, MARK_WIDTH)),
                ui_bold(UI_SMALL, lit ? color : INK_MUTED, ALIGN_CENTRE), "%d", place + 1);
    Box name = ui_take_left(&line, FIXED(score && score->slowed ? 60 : 48));
    scene_textf(scene, vec(name.x, ui_middle(name)), ui_bold(UI_BODY, color, ALIGN_LEFT), "%s%s",
                score ? score->initials.letters : "---", score && score->slowed ? " *" : "");
    if (!score)
        return;
    Metal metal = score_board_metal(board, score->value);
    Vec medal_at = box_centre(ui_take_left(&line, FIXED(22)));
    if (metal != METAL_NONE)
        ui_medal(scene, medal_at, FIXED(20), metal);
    draw_value(board, score->value, color, scene, line);
}

/* The nearest targets that nobody has met stand above the best score, while rows are free. Returns
 * how many rows they took. */
static int32_t draw_targets_above(const ScoreBoard *board, Scene *scene, Box *area, Fixed height) {
    const ScoreTable *table = board->table;
    if (!board->targets[TARGET_BRONZE])
        return 0;
    int32_t met = scores_targets_reached(board->targets, table->timed, table->places[0].value);
    int32_t count = int_min(TARGET_COUNT - met, SCORE_PLACES - table->count);
    for (int32_t metal = met + count - 1; metal >= met; metal--) {
        Box line = ui_take_top(area, height);
        Color ink = ui_metal_ink((Metal)metal);
        ui_medal(scene, box_centre(ui_take_left(&line, MARK_WIDTH)), FIXED(20), (Metal)metal);
        ui_label(scene, line, ui_plain(12, ink, ALIGN_LEFT), score_board_metal_name((Metal)metal));
        draw_value(board, board->targets[metal], UI_SOFT, scene, line);
    }
    return count;
}

void score_board_draw(const ScoreBoard *board, Color ink, Scene *scene, Box area) {
    const ScoreTable *table = board->table;
    bool targets = table->count == 0 && board->targets[TARGET_BRONZE], any_slowed = false;
    Box heading = ui_take_top(&area, HEADING_HEIGHT);
    char chars[40];
    Text words = TEXT_IN(chars);
    if (table->day != NO_DATE)
        daily_describe(table->day, &words);
    else if (targets)
        text_add(&words, "%s to beat", table->timed ? "Times" : "Scores");
    else
        text_add(&words, "Best %s", table->timed ? "times" : "scores");
    ui_caption(scene, vec(heading.x + MARGIN, ui_middle(heading)), ALIGN_LEFT, ink, chars);
    if (targets) {
        draw_targets(board, scene, area);
        return;
    }
    if (table->count == 0) {
        ui_label(scene, ui_take_bottom(&area, area.h / 3),
                 ui_plain(UI_SMALL, UI_SOFT, ALIGN_CENTRE), "Be the first");
        ui_icon(scene, &app_icons_trophy, box_centre(area), area.h * 2 / 3, INK_LINE);
        return;
    }
    Fixed height = area.h / SCORE_PLACES;
    int32_t above = draw_targets_above(board, scene, &area, height);
    for (int32_t place = 0; place < SCORE_PLACES - above; place++) {
        draw_place(board, place, scene, ui_take_top(&area, height));
        any_slowed |= place < table->count && table->places[place].slowed;
    }
    if (any_slowed)
        ui_caption(scene, vec(heading.x + heading.w - MARGIN, ui_middle(heading)), ALIGN_RIGHT,
                   INK_MUTED, "* slowed");
}
