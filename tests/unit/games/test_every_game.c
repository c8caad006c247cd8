/* What every game must keep to. With a game's id as its argument, it tests only that game. */
#include <err.h>
#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "engine/showcase.h"
#include "games/list.h"
#include "tests/support/play.h"
#include "tools/dev/monitor.h"
#include "tools/dev/replay.h"

enum { RANDOM_STEPS = 1000000, LONGEST_RANDOM_GAME = 20000 };

extern const Game template_game;
static const Game *game;
static Random rng;
static int32_t people;

static Setup random_setup(void) {
    Setup setup = game_default_setup(game, random_next(&rng));
    setup.mode = random_range(&rng, 0, game_mode_count(game) - 1);
    setup.players = random_range(&rng, 1, game->modes[setup.mode].max_players);
    setup.difficulty = (Difficulty)random_range(&rng, 0, DIFFICULTY_COUNT - 1);
    for (int i = 0; i < GAME_MAX_OPTIONS && game->options[i].name; i++)
        setup.choices[i] = random_range(&rng, 0, choices_count(game->options[i].choices) - 1);
    if (game->modes[setup.mode].least_seats > 1)
        setup.seats = random_range(&rng, setup.players, game->modes[setup.mode].max_players);
    setup.medals = random_range(&rng, 0, game_challenge_count(game));
    int32_t rounds = game_party_round_count(game);
    if (rounds > 0 && random_one_in(&rng, 6))
        setup = game_party_setup(game, random_range(&rng, 0, rounds - 1), SEATS, SEATS, setup.seed);
    return setup;
}

static Pad random_pad(Pad last) {
    Pad pad = last;
    if (random_one_in(&rng, 4))
        pad.held ^= 1U << random_range(&rng, 0, 6);
    pad.pressed = pad.deliberate = pad.held & ~last.held;
    pad.clicked = pad.pointing && pad.pressed & BUTTON_FIRE && random_one_in(&rng, 2);
    if (random_one_in(&rng, 100)) {
        bool stick = random_one_in(&rng, 3);
        pad.axis.x = stick * random_range(&rng, -FIXED_ONE, FIXED_ONE);
        pad.axis.y = stick * random_range(&rng, -FIXED_ONE, FIXED_ONE);
        pad.aim = vec(pad.axis.y, -pad.axis.x);
        pad.pointing = random_one_in(&rng, 4);
        pad.pointer.x = random_range(&rng, -2 * played.field.x, 3 * played.field.x);
        pad.pointer.y = random_range(&rng, -2 * played.field.y, 3 * played.field.y);
        pad.releases_unknown = random_one_in(&rng, 4);
    }
    return pad;
}

static void step_at_random(void) {
    Pad pads[SEATS];
    for (int seat = 0; seat < SEATS; seat++)
        pads[seat] = seat < people ? random_pad(played.pads[seat]) : (Pad){0};
    match_step(&played, pads, &(Cues){0});
}

static void start(Setup setup) {
    people = int_max(setup.players, 2); /* An empty seat's pad must do no harm either. */
    play_start(game, setup);
}

static void describe(Scene *scene, Display display) {
    scene_begin(scene, display, (Look){0});
    match_draw(&played, scene, box(0, 0, display_size(display).x, display_size(display).y));
    assert_false(scene->overflowed);
    assert_int_equal(scene->depth, 0);
    assert_int_equal(scene->open_groups, 0);
}

/* What a scene holds of its groups and memos must be what the game would describe now. */
static void draw_into(Scene *scene, Display display) {
    static Scene fresh;
    describe(scene, display);
    if (scene->group_count == 0 && scene->next_memo == 0)
        return;
    fresh.group_count = 0;
    memset(fresh.memo_words, 0, sizeof fresh.memo_words);
    describe(&fresh, display);
    assert_int_equal(scene->shape_count, fresh.shape_count);
    assert_int_equal(scene->kept_count, fresh.kept_count);
    for (int32_t i = 0; i < fresh.shape_count; i++)
        assert_int_equal(scene->shapes[i].digest, fresh.shapes[i].digest);
    for (int32_t i = 0; i < fresh.kept_count; i++)
        assert_int_equal(scene->kept[i].digest, fresh.kept[i].digest);
}

static void play_at_random(Setup setup, uint32_t most_steps) {
    static Scene scene;
    start(setup);
    memset(played.state + game->state_size, 0xa5, sizeof played.state - game->state_size);
    while (!played.status.over && played.ticks < most_steps) {
        step_at_random();
        if (played.ticks % 997 == 1)
            draw_into(&scene, (Display){{1280, 800}, 0});
    }
    draw_into(&scene, (Display){{1280, 800}, 0});
    for (int seat = 0; seat < SEATS; seat++)
        assert_true(played.status.score[seat] <= SCORE_MAX);
    if (played.status.over)
        assert_true(played.status.result && played.status.stats[1].label);
    for (size_t i = game->state_size; i < sizeof played.state; i += 64)
        assert_int_equal(played.state[i], 0xa5);
}

TEST(the_descriptor_is_complete) {
    assert_true(game->title && game->goal && game->controls[0].action);
    assert_true(game->held_keys.shift && game->held_keys.ctrl);
    assert_between(game->state_size, 1, GAME_MAX_STATE_BYTES);
    assert_between(game->progress_size, 0, GAME_MAX_PROGRESS_BYTES);
    for (int mode = 0; mode < game_mode_count(game); mode++) {
        assert_true(game->modes[mode].title && game->modes[mode].about);
        assert_between(game->modes[mode].max_players, 1, SEATS);
    }
}

TEST(every_option_has_a_line_of_help) {
    for (int i = 0; i < GAME_MAX_OPTIONS && game->options[i].name; i++) {
        const char *help = game->options[i].help;
        if (!help || !help[0] || strchr(help, '\n'))
            fail_msg("%s's option %s needs one line of help", game->id, game->options[i].name);
    }
}

TEST(what_it_gives_the_shell_has_the_stated_shapes_and_draws) {
    static Scene scene;
    const Box area = {0, 0, FIXED(300), FIXED(400)};
    if (game->cover)
        assert_near(picture_height(game->cover, FIXED(600)), FIXED(800), FIXED(2));
    if (game->logo)
        assert_near(picture_height(game->logo, FIXED(900)), FIXED(300), FIXED(2));
    scene_begin(&scene, (Display){{640, 480}, 0}, (Look){0});
    showcase_poster(game, &scene, area);
    showcase_cover(game, &scene, area);
    for (const KeyEntry *entry = game->key; entry && entry->name; entry++) {
        assert_true(entry->about && (entry->picture || entry->draw));
        showcase_key_picture(entry, &scene, area);
    }
    assert_false(scene.overflowed);
    assert_int_equal(scene.depth, 0);
    for (int mode = 0; mode < game_mode_count(game); mode++)
        assert_null(game_key_entry(game, mode, KEY_MAX_ENTRIES));
}

static void assert_is_a_name(const char *name) {
    assert_true(name[0] && !name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789-")]);
}

TEST(every_name_that_a_save_holds_is_one_plain_word) {
    assert_is_a_name(game->id);
    for (int mode = 0; mode < game_mode_count(game); mode++)
        assert_is_a_name(game->modes[mode].name);
    for (int i = 0; i < GAME_MAX_OPTIONS && game->options[i].name; i++) {
        assert_is_a_name(game->options[i].name);
        for (const Choice *choice = game->options[i].choices; choice->name; choice++)
            assert_is_a_name(choice->name);
    }
}

TEST(each_challenge_has_its_own_name_and_is_not_met_at_the_start) {
    int32_t count = game_challenge_count(game);
    assert_between(count, 0, GAME_MAX_CHALLENGES);
    for (const Challenge *one = game->challenges; count && one->name; one++) {
        assert_is_a_name(one->name);
        assert_true(one->title && one->task && one->goal > 0);
        assert_between(one->feat, 0, GAME_MAX_FEATS - 1);
        for (const Challenge *other = game->challenges; other < one; other++)
            assert_string_not_equal(one->name, other->name);
        Setup setup = game_default_setup(game, 1);
        setup.difficulty = DIFFICULTY_HARD;
        for (setup.mode = 0; setup.mode < game_mode_count(game); setup.mode++) {
            play_start(game, setup);
            assert_false(challenge_is_met(one, &setup, &played.status));
        }
    }
}

TEST(a_party_round_ends_within_100_seconds_with_a_score_for_every_seat) {
    for (int32_t round = 0; round < game_party_round_count(game); round++) {
        for (int32_t seats = 2; seats <= SEATS; seats++) {
            /* First nobody presses anything, and then bots play. */
            for (int32_t idle = seats; idle >= 1; idle -= seats - 1) {
                play_start(game, game_party_setup(game, round, idle, seats, random_next(&rng)));
                play_idle(100 * TICKS_PER_SECOND);
                assert_true(played.status.over);
                assert_int_equal(played.status.score_count, seats);
            }
        }
    }
}

/* Returns the first checkpoint that the hard bot reaches. */
static Checkpoint first_checkpoint(Setup setup) {
    play_with_bots(game, setup, BOT_HARD, 0);
    while (!played.status.checkpoint && !played.status.over &&
           played.ticks < 10 * 60 * TICKS_PER_SECOND)
        play_idle(1);
    assert_non_null(played.status.checkpoint);
    return played.status.checkpoint ? *played.status.checkpoint : (Checkpoint){0};
}

TEST(a_checkpoint_is_taken_up_with_its_score_and_a_damaged_one_does_no_harm) {
    Setup setup = game_default_setup(game, 1);
    for (setup.mode = 0; setup.mode < game_mode_count(game); setup.mode++) {
        if (!game->modes[setup.mode].stage_word)
            continue;
        setup.checkpoint = NULL;
        Checkpoint whole = first_checkpoint(setup), damaged;
        assert_true(whole.version >= 1 && whole.stage >= 2 && game->accepts(&whole, &setup));
        setup.checkpoint = &whole;
        play_start(game, setup);
        assert_true(played.status.ready);
        assert_int_equal(played.status.score[0], whole.score);
        setup.checkpoint = &damaged;
        static const int32_t WILD[] = {INT32_MIN, -1, 0, 1, 7, 1000, INT32_MAX};
        for (size_t at = 0; at < sizeof whole; at += sizeof *WILD) {
            for (int i = 0; i < COUNT_OF(WILD); i++) {
                damaged = whole;
                memcpy((char *)&damaged + at, &WILD[i], sizeof *WILD);
                if (damaged.score <= SCORE_MAX && game->accepts(&damaged, &setup))
                    play_at_random(setup, 150);
            }
        }
        damaged = whole;
        damaged.version = 1000;
        assert_false(game->accepts(&damaged, &setup));
    }
}

TEST(play_opens_with_a_ready_pause) {
    for (int round = 0; round < 20; round++) {
        play_start(game, random_setup());
        play_past_ready();
        assert_true(played.ticks >= READY_TICKS);
    }
}

TEST(a_million_random_steps_do_no_harm) {
    for (uint32_t steps = 0; steps < RANDOM_STEPS; steps += played.ticks)
        play_at_random(random_setup(), LONGEST_RANDOM_GAME);
}

TEST(a_damaged_record_does_no_harm) {
    static uint8_t record[GAME_MAX_PROGRESS_BYTES];
    for (int round = 0; round < 24; round++) {
        Setup setup = random_setup();
        for (size_t i = 0; i < game->progress_size; i++)
            record[i] = round == 0
                            ? 0xff
                            : (uint8_t)(random_one_in(&rng, round % 4 + 1) * random_next(&rng));
        setup.progress = record;
        for (int i = 0; i < GAME_MAX_OPTIONS; i++)
            if (game->options[i].unlocked)
                assert_between(game->options[i].unlocked(record), 1,
                               choices_count(game->options[i].choices));
        play_at_random(setup, 1000);
    }
}

TEST(groups_and_memos_follow_the_play_of_each_mode) {
    static Scene scene;
    for (int mode = 0; mode < game_mode_count(game); mode++) {
        Setup setup = random_setup();
        while ((int)setup.mode != mode)
            setup = random_setup();
        play_with_bots(game, setup, BOT_HARD, 1);
        while (!played.status.over && played.ticks < 4000) {
            play_idle(13);
            draw_into(&scene, (Display){{1280, 800}, 0});
        }
    }
}

TEST(the_damage_tracked_picture_equals_a_full_redraw) {
    for (int round = 0; round < 4; round++) {
        Display display = {{401 + 40 * round, 300}, 90 * round};
        Monitor *tracked = monitor_open(display.pixels), *full = monitor_open(display.pixels);
        play_with_bots(game, random_setup(), BOT_HARD, 400 * (uint32_t)round + 50);
        for (int frame = 1; frame <= 60; frame++) {
            play_idle(1);
            draw_into(monitor_scene(tracked), display);
            monitor_render(tracked);
            if (frame % 15)
                continue;
            render_forget(full->renderer);
            draw_into(monitor_scene(full), display);
            monitor_render(full);
            assert_int_equal(memcmp(tracked->shown, full->shown,
                                    sizeof(uint32_t) * (size_t)display.pixels.width * 300),
                             0);
        }
        monitor_close(tracked);
        monitor_close(full);
    }
}

TEST(the_replay_of_any_pads_ends_alike_even_with_the_decoration_wiped) {
    static char text[1024 * 1024];
    static Match again;
    static uint8_t progress[GAME_MAX_PROGRESS_BYTES] = {5};
    static bool kept[GAME_MAX_STATE_BYTES];
    for (size_t i = 0; i < game->state_size; i++)
        kept[i] = !match_is_decoration(game, i);
    for (int round = 0; round < 6; round++) {
        Setup setup = random_setup();
        setup.progress = round % 2 && game->progress_size ? progress : NULL;
        Recorder recorder;
        recorder_start(&recorder, TEXT_IN(text), game, &setup);
        for (start(setup); !played.status.over && played.ticks < 1500;) {
            step_at_random();
            recorder_step(&recorder, &played);
            for (size_t i = 0; played.ticks % 50 == 0 && i < game->state_size; i++)
                played.state[i] *= kept[i];
        }
        assert_true(recorder_finish(&recorder, &played));
        uint32_t expected = 0;
        assert_true(replay_play(&again, text, &expected));
        assert_int_equal(again.ticks, played.ticks);
        assert_int_equal(match_digest(&again), expected);
        again.state[0] ^= 1;
        assert_int_not_equal(match_digest(&again), expected);
    }
}

static void check_replay(const char *path) {
    static char text[256 * 1024];
    FILE *file = fopen(path, "r");
    assert_non_null(file);
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    fclose(file);
    uint32_t expected = 0;
    assert_true(replay_play(&played, text, &expected));
    assert_true(played.game == game && played.ticks > 10 * TICKS_PER_SECOND);
    assert_int_equal(match_digest(&played), expected);
}

/* They are tests/replays/GAME.replay and GAME-ANYTHING.replay. */
TEST(the_replays_reach_their_recorded_states) {
    char pattern[128];
    glob_t found;
    text_format(pattern, sizeof pattern, "tests/replays/%s[.-]*replay", game->id);
    assert_int_equal(glob(pattern, 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++)
        check_replay(found.gl_pathv[i]);
    globfree(&found);
}

int main(int count, char **words) {
    int failed = 0, tested = 0;
    for (int index = 0; index <= games_count(); index++) {
        game = index < games_count() ? games_at(index) : &template_game;
        if (count > 1 && strcmp(words[1], game->id) != 0)
            continue;
        /* A replay names a listed game, which the template is not. */
        cmocka_set_skip_filter(game == &template_game ? "the_replay*" : NULL);
        random_seed(&rng, 1);
        printf("%s\n", game->id);
        failed += tests_run(game->id);
        tested++;
    }
    if (!tested)
        errx(EXIT_FAILURE, "no game is called %s", words[1]);
    return failed ? EXIT_FAILURE : EXIT_SUCCESS;
}
