/* Seeded runs of random input and random machines over the whole app. */
#include <string.h>

#include "tests/support/app.h"

enum { RUNS = 42, MOST_RUNS = 400, STEPS = 2500 };

static Random rng;

static void press_something(void) {
    static const uint8_t LIKELY[] = {KEY_ENTER, KEY_ENTER, KEY_ENTER, KEY_ESCAPE,
                                     KEY_UP,    KEY_UP,    KEY_UP,    KEY_DOWN,
                                     KEY_LEFT,  KEY_RIGHT, KEY_SPACE, KEY_LETTER('C')};
    uint8_t key = LIKELY[random_range(&rng, 0, COUNT_OF(LIKELY) - 1)];
    if (random_one_in(&rng, 10))
        key = (uint8_t)random_next(&rng);
    rig_key_down(&rig, key);
}

static void use_gamepad(void) {
    int32_t slot = random_range(&rng, 0, INPUT_MAX_GAMEPADS - 1);
    Gamepad *gamepad = &rig.input.gamepads[slot];
    if (!gamepad->connected) {
        rig_plug_gamepad(&rig, slot, random_range(&rng, 0, 2));
        gamepad->guessed = gamepad->model == 0;
    } else if (random_one_in(&rng, 8)) {
        *gamepad = (Gamepad){0};
        rig.input.unplugged = true;
    } else {
        gamepad->held = gamepad->pressed = 1U << random_range(&rng, 0, GAMEPAD_CONTROL_COUNT - 1);
        if (gamepad->guessed && rig.app->pager.page->at_rest && random_one_in(&rng, 4))
            wait_steps(2 * SECOND);
    }
}

static void use_pointer(void) {
    Pointer *pointer = &rig.input.pointer;
    pointer->placed = random_one_in(&rng, 2);
    pointer->on_panel.x = random_range(&rng, 0, FIXED_ONE);
    pointer->on_panel.y = random_range(&rng, 0, FIXED_ONE);
    pointer->dx = (int32_t)random_next(&rng);
    pointer->wheel = random_range(&rng, -1, 1);
    pointer->held = pointer->pressed = random_range(&rng, 0, 2);
}

static void upset_machine(void) {
    Machine *machine = &rig.machine;
    machine->storage = random_range(&rng, STORAGE_READY, STORAGE_NEWER_SAVE);
    machine->relief = (Relief){random_range(&rng, 0, 1), false, random_range(&rng, 0, 75)};
    machine->combining = (Combining)random_range(&rng, COMBINING_NEEDLESS, COMBINING_FAILED);
    machine->has_setup = random_one_in(&rng, 2);
    rig.input.keys.releases_unknown = random_one_in(&rng, 2);
    rig.input.keys.modifiers_unknown = random_one_in(&rng, 2);
    rig.input.device_count = random_range(&rng, 0, INPUT_MAX_DEVICES);
    if (random_one_in(&rng, 4))
        memset(machine->notice, 'W', sizeof machine->notice - 1);
}

/* Arrows alone would seldom reach the deepest pages. */
static void choose_any_row(void) {
    List *list = &rig.app->pager.list;
    if (list->count > 0)
        list->selected = random_range(&rng, 0, list->count - 1);
    rig_key_down(&rig, KEY_ENTER);
}

static void act_at_random(void) {
    rig.input.keys.held = (KeySet){0};
    rig.input.pointer.held = 0;
    for (int slot = 0; slot < INPUT_MAX_GAMEPADS; slot++)
        rig.input.gamepads[slot].held = 0;
    if (rig.app->deaf_ticks > 0 && !random_one_in(&rng, 20))
        return;
    /* Or a party would seldom last to its podium. */
    if (rig.app->pager.page == &party_ready_page && random_one_in(&rng, 60))
        rig.app->party.cup.rounds = rig.app->party.cup.played + 1;
    int32_t roll = random_range(&rng, 0, 199);
    if (roll < 20)
        choose_any_row();
    else if (roll < 50)
        press_something();
    else if (roll < 58)
        use_gamepad();
    else if (roll < 64)
        use_pointer();
    else if (roll < 65)
        upset_machine();
    else if (roll == 189 && rig.machine.combining == COMBINING_POSSIBLE)
        wait_steps(2 * SECOND); /* For the offer. */
    else if (roll > 190 && rig.app->pager.page == &pause_page)
        rig.app->session.match.ticks += 61 * SECOND; /* A restart then asks. */
    else if (roll < 70 && rig.app->pager.page == &play_page &&
             session_has_people(&rig.app->session))
        puppet_take_over()->status = (Status){.over = true, .score = {roll}, .ranked = {roll % 2}};
}

static uint64_t scene_digest(void) {
    const Scene *scene = drawn();
    uint64_t digest = 0;
    for (int32_t i = 0; i < scene->shape_count; i++)
        digest = digest * 31 + scene->shapes[i].digest;
    return digest;
}

#define POINT_TO_PAGE(page) &(page),

static uint32_t page_bit(const Page *page) {
    static const Page *const PAGES[] = {EACH_PAGE(POINT_TO_PAGE)};
    int number = 0;
    while (PAGES[number] != page)
        number++;
    return 1U << number;
}

TEST(random_input_reaches_every_page_and_breaks_no_promise) {
    static const Resolution SIZES[] = {{640, 480},  {1920, 1080}, {3440, 1440},
                                       {800, 1280}, {200, 200},   {8192, 200}};
    static const char *const LINES[] = {"",       "asteroids", "--safe",      "snake --play",
                                        "--demo", "party",     "party --play"};
    const uint32_t all_pages = (1U << PAGE_COUNT) - 1;
    uint32_t pages_seen = 0;
    /* Any change to a page changes where chance leads, so the walk goes on until it has seen all.
     */
    for (int run = 0; run < RUNS || (pages_seen != all_pages && run < MOST_RUNS); run++) {
        random_seed(&rng, run);
        rig_start(&rig, SIZES[run % COUNT_OF(SIZES)], LINES[run % COUNT_OF(LINES)]);
        uint64_t digest = scene_digest();
        for (int step = 0; step < STEPS; step++) {
            uint32_t picture = rig.view.picture;
            const Game *rules = rig.app->session.match.game;
            act_at_random();
            bool meddled = rig.app->session.match.game != rules;
            wait_steps(1);
            pages_seen |= page_bit(rig.app->pager.page);
            assert_true(!rig.requests.save || rig.app->pager.page != &play_page ||
                        !rig.view.in_action || rig.app->departure.exit || rig.requests.exit);
            assert_true(!rig.requests.create_slots || rig.app->saving.asked);
            uint64_t before = digest;
            digest = scene_digest();
            assert_true(digest == before || rig.view.picture != picture || meddled);
        }
    }
    assert_int_equal(pages_seen, all_pages);
}

TEST(a_screen_that_is_left_alone_needs_drawing_only_when_it_changes) {
    start("pong --play");
    TAP(KEY_ESCAPE, KEY_EQUALS);
    rig_point(&rig, vec(0, 0));
    int drawings = 0;
    uint64_t digest = scene_digest();
    for (int step = 0; step < 200 * SECOND; step++) {
        uint32_t picture = rig.view.picture;
        wait_steps(1);
        if (rig.view.picture != picture) {
            drawings++;
            digest = scene_digest();
        } else if (step % 20 == 0) {
            assert_int_equal(scene_digest(), digest);
        }
    }
    assert_true(rig.app->attention.dimmed);
    assert_between(drawings, 3, 6);
}
