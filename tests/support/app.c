#include "tests/support/app.h"

#include <string.h>

#include "tools/dev/rows.h"

Rig rig;
static Scene scene;
static Game puppet_game;

void start(const char *command_line) {
    rig.save_size = 0;
    start_again(command_line);
}

void start_again(const char *command_line) {
    rig_start(&rig, (Resolution){800, 600}, command_line);
    rig_step(&rig, 1);
}

void wait_steps(int32_t steps) {
    rig_step(&rig, steps);
}

void tap_all(const uint8_t *keys) {
    for (; *keys; keys++)
        rig_tap(&rig, *keys);
}

static int32_t row_labelled(const char *label) {
    int32_t row = row_with_label(&rig.app->pager.list, label);
    if (row == NO_ROW)
        fail_msg("%s has no row called %s", rig.view.screen, label);
    return row;
}

void select_row(const char *label) {
    for (int taps = 0; rig.app->pager.list.selected != row_labelled(label); taps++) {
        assert_true(taps < LIST_MAX_ROWS);
        TAP(key_towards_row(&rig.app->pager.list, row_labelled(label)));
    }
}

void assert_picked(const char *label, const char *choice) {
    const List *list = &rig.app->pager.list;
    int32_t row = row_with_label(list, label);
    assert_between(row, 0, list->count - 1);
    assert_string_equal(list->rows[row].value, choice);
    assert_shows(label);
    assert_shows(choice);
}

void choose_row(const char *label) {
    select_row(label);
    TAP(KEY_ENTER);
}

void click_at(Vec point) {
    rig_point(&rig, vec(fixed_div(point.x, rig.app->canvas.size.x),
                        fixed_div(point.y, rig.app->canvas.size.y)));
    rig_click(&rig, POINTER_PRIMARY);
}

void click_row(const char *label) {
    Box place = rig.app->pager.list.rows[row_labelled(label)].place;
    click_at(vec(place.x + FIXED(20), ui_middle(place)));
}

void click_hint(const char *action) {
    for (int32_t i = 0; i < rig.app->pager.list.hint_count; i++)
        if (strcmp(rig.app->pager.list.hints[i].action, action) == 0) {
            click_at(box_centre(rig.app->pager.list.hints[i].place));
            return;
        }
    fail_msg("%s has no hint called %s", rig.view.screen, action);
}

const Scene *drawn(void) {
    app_draw(rig.app, &scene);
    if (scene.overflowed)
        fail_msg("%s overflows at %dx%d: %d shapes, %d kept, %d gradients, %d pictures, %d letters",
                 rig.view.screen, scene.display.pixels.width, scene.display.pixels.height,
                 scene.shape_count, scene.kept_count, scene.gradient_count, scene.picture_count,
                 scene.char_count);
    return &scene;
}

bool shows(const char *text) {
    static char words[SCENE_MAX_CHARS + 1];
    drawn();
    for (int32_t i = 0; i < scene.char_count; i++)
        words[i] = (char)(scene.chars[i] ? scene.chars[i] : ' ');
    words[scene.char_count] = '\0';
    return strstr(words, text) != NULL;
}

bool heard(const Sound *sound) {
    for (int32_t i = 0; i < rig.cues.count; i++)
        if (rig.cues.list[i].sound == sound)
            return true;
    return false;
}

static const char *printed(void (*print)(const App *, Text *)) {
    static char chars[64 * 1024];
    Text text = TEXT_IN(chars);
    print(rig.app, &text);
    assert_true(text.length < text.capacity - 1);
    return chars;
}

const char *listed_scores(void) {
    return printed(app_list_scores);
}

const char *last_score(void) {
    return printed(app_last_score);
}

static void puppet_step(void *state, const Pad pads[SEATS], Cues *cues) {
    Puppet *puppet = state;
    memcpy(puppet->pads, pads, sizeof puppet->pads);
    puppet->steps++;
    puppet->fire_presses += (pads[0].pressed & pads[0].held & BUTTON_FIRE) != 0;
    puppet->clicks += pads[0].clicked;
    cues_add(cues, &LANDER_SOUNDS.fire);
    cues_add(cues, &LANDER_SOUNDS.engine);
}

static void puppet_draw(const void *state, Scene *onto) {
    scene_textf(onto, vec(FIXED(9), FIXED(9)), ui_plain(9, INK_WHITE, ALIGN_LEFT), "step %d",
                ((const Puppet *)state)->steps);
}

static void puppet_status(const void *state, Status *status) {
    *status = ((const Puppet *)state)->status;
}

Puppet *puppet_take_over(void) {
    Match *match = &rig.app->session.match;
    puppet_game = *match->game;
    puppet_game.step = puppet_step;
    puppet_game.draw = puppet_draw;
    puppet_game.status = puppet_status;
    match->game = &puppet_game;
    memset(match->is_bot, 0, sizeof match->is_bot);
    return memset(match->state, 0, sizeof(Puppet));
}

void wait_to_be_heard(void) {
    while (rig.app->deaf_ticks > 0)
        wait_steps(1);
}

void quit(void) {
    wait_to_be_heard();
    TAP(KEY_QUIT, KEY_QUIT);
    wait_steps(2);
}

void end_game_with(uint32_t score) {
    puppet_take_over()->status = (Status){.over = true, .score = {score}, .ranked = {true}};
    for (int steps = 0; steps < 4 && rig.app->pager.page == &play_page; steps++)
        wait_steps(1);
    wait_to_be_heard();
}
