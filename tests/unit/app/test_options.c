#include <stdio.h>
#include <string.h>

#include "app/controls/keymaps.h"
#include "app/options/options_table.h"
#include "games/list.h"
#include "tests/support/check.h"

static LaunchOptions options;
static char problems[4096];

/* The line is a printf format, and is cut into words at spaces. */
PRINTF_LIKE(3, 4) static bool read_bytes(const void *ini, size_t size, const char *line, ...) {
    char chars[512];
    Text text = TEXT_IN(chars);
    va_list values;
    va_start(values, line);
    text_add_list(&text, line, values);
    va_end(values);
    const char *words[40];
    int32_t count = 0;
    for (char *word = strtok(chars, " "); word; word = strtok(NULL, " "))
        words[count++] = word;
    text = TEXT_IN(problems);
    return options_read(&options, &(OptionSources){ini, size, words, count}, &text);
}
#define READ(ini, ...) read_bytes(ini, strlen(ini), __VA_ARGS__)

#define assert_says(part)                                                                          \
    do {                                                                                           \
        if (!strstr(problems, part))                                                               \
            fail_msg("\"%s\" is not in: %s", part, problems);                                      \
    } while (0)

static const char *game_line(int32_t game, int32_t mode, const char *more) {
    static char ini[256];
    return text_format(ini, sizeof ini, "mode = %s\ngame = %s\n%s",
                       games_at(game)->modes[mode].name, games_at(game)->id, more);
}

static void assert_filled_in(void) {
    assert_string_equal(problems, "");
    assert_int_equal(options.difficulty, DIFFICULTY_HARD);
    assert_int_equal(options.rotation, 270);
    assert_int_equal(options.resolution.width, 800);
    assert_int_equal(options.resolution.height, 600);
    assert_true(options.trace);
}

TEST(nothing_given_leaves_everything_unset) {
    assert_true(read_bytes(NULL, 0, " "));
    const int64_t unset[] = {options.players, options.mode,     options.difficulty,
                             options.seed,    options.frames,   options.input,
                             options.sound,   options.rotation, options.timeout_seconds,
                             options.keymap};
    for (int i = 0; i < COUNT_OF(unset); i++)
        assert_int_equal(unset[i], OPTION_UNSET);
    assert_int_equal(options.game, NO_GAME);
    assert_false(options.action || options.play || options.demo || options.safe || options.trace ||
                 options.resolution.width);
}

TEST(a_value_follows_a_space_or_an_equals_sign) {
    assert_true(READ("", "--difficulty hard --rotate=270 --resolution 800x600 --trace --players=2 "
                         "--seed 9223372036854775807 --frames=5 --input direct --sound=speaker "
                         "--timeout 0 --safe --demo --play"));
    assert_filled_in();
    assert_true(options.seed == INT64_MAX && options.safe && options.demo && options.play);
    assert_int_equal(options.players, 2);
    assert_int_equal(options.frames, 5);
    assert_int_equal(options.input, INPUT_DIRECT);
    assert_int_equal(options.sound, SOUND_SPEAKER);
    assert_int_equal(options.timeout_seconds, 0);
}

TEST(a_wrong_word_gets_one_line_that_says_what_is_right) {
    static const char *const CASES[][2] = {
        {"--players 5", "--players cannot be \"5\"; use 1"},
        {"--rotate -90", "--rotate cannot be \"-90\"; use 0, 90, 180 or 270"},
        {"--seed 9223372036854775808", "--seed cannot be \"9223372036854775808\"; use a whole"},
        {"--frames 0", "from 1 to 2147483647"},
        {"--timeout 1.5", "--timeout cannot be \"1.5\""},
        {"--resolution 800", "such as 1920x1080"},
        {"--resolution 800x9000", "from 200 to 8192"},
        {"--sound", "--sound needs a value; use auto, hda, speaker or off"},
        {"--mode=", "--mode needs a value"},
        {"--mode lives", "--mode \"lives\" needs a game"},
        {"--layout french", "--layout cannot be \"french\"; use an xkb name such as us"},
        {"--timeout on", "use off, or a whole number"},
        {"--safe=maybe", "use on or off"},
        {"--plyers 2", "unknown option \"--plyers\"; did you mean --players?"},
        {"--wobble", "unknown option \"--wobble\"; --help lists"},
        {"--scores --info", "--info cannot go with --scores"},
        {"--version=2", "takes no value"},
        {"chess --mode lives", "game cannot be \"chess\"; use "},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_false(READ("", "%s --trace", CASES[i][0]));
        assert_says(CASES[i][1]);
        assert_string_equal(strchr(problems, '\n'), "\n");
        assert_true(options.trace);
    }
    assert_false(READ("", "menu %s", games_at(0)->id));
    assert_says("second game");
}

TEST(an_action_takes_its_game_from_either_side_and_never_from_the_file) {
    const char *const forms[] = {"--add-entry %s", "%s --add-entry", "--add-entry=%s"};
    for (int i = 0; i < COUNT_OF(forms); i++) {
        assert_true(READ("", forms[i], games_at(0)->id));
        assert_int_equal(options.action, ACTION_ADD_ENTRY);
        assert_int_equal(options.game, 0);
    }
    assert_true(READ(game_line(0, 0, ""), "--bench"));
    assert_string_equal(problems, "");
    assert_int_equal(options.action, ACTION_BENCH);
    assert_int_equal(options.game, NO_GAME);
    assert_int_equal(options.mode, OPTION_UNSET);
}

TEST(every_mode_is_found_and_checked_against_the_players_in_any_order) {
    for (int32_t index = 0; index < games_count(); index++) {
        const Game *game = games_at(index);
        for (int32_t mode = 0; mode < game_mode_count(game); mode++) {
            bool fits = game->modes[mode].max_players >= 2;
            assert_int_equal(READ("", "--players 2 --mode %s %s", game->modes[mode].name, game->id),
                             fits);
            assert_int_equal(options.game, index);
            assert_int_equal(options.mode, mode);
            assert_int_equal(options.players, fits ? 2 : OPTION_UNSET);

            /* Between the two sources there is no fault: the command line wins. */
            assert_true(READ("players = 2", "%s --mode %s", game->id, game->modes[mode].name));
            assert_string_equal(problems, "");
            assert_int_equal(options.players, fits ? 2 : OPTION_UNSET);
            if (READ(game_line(index, mode, ""), "--players 2"))
                assert_true(game->modes[int_max(options.mode, 0)].max_players >= 2);
        }
        assert_false(READ("", "--mode nonsense %s", game->id));
        assert_says(game->modes[0].name);
    }
}

TEST(one_whole_word_names_a_mode_when_no_other_has_it) {
    const Game game = {.modes = {{"score-attack"}, {"wrap-around"}, {"time-attack"}, {"time"}}};
    const struct {
        const char *typed;
        int64_t mode;
    } cases[] = {
        {"Score Attack", 0}, {"SCORE_attack", 0}, {"wraparound", 1}, {"wrap", 1},   {"around", 1},
        {"time", 3},         {"attack", -1},      {"wra", -1},       {"round", -1}, {"_", -1}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        int64_t mode;
        assert_int_equal(option_parse(OPT_MODE, cases[i].typed, &game, &mode) ? mode : -1,
                         cases[i].mode);
    }
}

TEST(the_files_mode_stays_with_the_files_game) {
    for (int32_t other = NO_GAME; other < games_count(); other++) {
        assert_true(
            READ(game_line(0, 0, ""), "%s", other == NO_GAME ? "menu" : games_at(other)->id));
        assert_string_equal(problems, "");
        assert_int_equal(options.game, other);
        assert_int_equal(options.mode, other == 0 ? 0 : OPTION_UNSET);
    }
}

TEST(the_command_line_wins_and_can_turn_a_switch_off) {
    const char *const forms[] = {"--no-trace", "--trace=off", "--trace off"};
    for (int i = 0; i < COUNT_OF(forms); i++) {
        assert_true(
            READ("trace = on\ndemo = on\nseed = 1\nframes = 9", "%s --seed 2 --play", forms[i]));
        assert_true(!options.trace && !options.demo && options.seed == 2 && options.frames == 9);
    }
}

TEST(a_safe_start_leaves_out_the_files_devices_wherever_it_is_asked_for) {
#define DEVICES "resolution = 800x600\ninput = direct\nsound = hda\nrotate = 90\n"
    static const char *const WAYS[][2] = {
        {DEVICES, "--safe"}, {"safe = on\n" DEVICES, " "}, {DEVICES "safe", " "}};
    for (int way = 0; way < COUNT_OF(WAYS); way++) {
        assert_true(READ(WAYS[way][0], "%s", WAYS[way][1]));
        assert_true(options.safe && options.resolution.width == 0 && options.rotation == 90);
        assert_true(options.input == OPTION_UNSET && options.sound == OPTION_UNSET);
    }
    assert_true(READ(DEVICES "safe = on", "--no-safe"));
    assert_true(!options.safe && options.resolution.width == 800);
}

TEST(a_title_works_wherever_the_id_does_even_in_several_words) {
    static const char *const LINES[] = {"%s", "--play %s --seed 1", "--add-entry %s", "--game %s",
                                        "--trace %s"};
    static const char *const FILES[][2] = {{"game = ", ""}, {"game: \"", "\""}, {"", ""}};
    for (int32_t game = 0; game < games_count(); game++) {
        const char *title = games_at(game)->title;
        for (int i = 0; i < COUNT_OF(LINES); i++) {
            assert_true(READ("", LINES[i], title));
            assert_int_equal(options.game, game);
        }
        for (int i = 0; i < COUNT_OF(FILES); i++) {
            char ini[64];
            text_format(ini, sizeof ini, "%s%s%s", FILES[i][0], title, FILES[i][1]);
            assert_true(READ(ini, " "));
            assert_int_equal(options.game, game);
        }
    }
    assert_true(READ("", "night-swarm") && READ("", "NIGHTSWARM invaders"));
    assert_false(READ("", "night"));
    assert_false(READ("", "night swarm six cities"));
    assert_says("\"six cities\" is a second game");
}

TEST(options_take_the_words_that_people_try) {
    assert_true(READ("timeout = off\nrotation = 90\nsound = on\nlayout = FR", " "));
    assert_string_equal(problems, "");
    assert_true(options.timeout_seconds == 0 && options.rotation == 90);
    assert_int_equal(options.sound, SOUND_AUTO);
    assert_string_equal(keymap_name(options.keymap), "fr");
    assert_true(READ("timeout = 5", "--no-timeout --rotation none --sound no --layout dvorak"));
    assert_true(options.timeout_seconds == 0 && options.rotation == 0);
    assert_int_equal(options.sound, SOUND_OFF);
    assert_string_equal(keymap_name(options.keymap), "us(dvorak)");
}

TEST(the_programs_own_name_is_a_game_only_if_it_can_be_and_no_other_is_named) {
    Text text = TEXT_IN(problems);
    const char *other = games_at(1)->id;
    OptionSources sources = {.words = &other, .own_name = "arcade"};
    assert_true(options_read(&options, &sources, &text) && options.game == NO_GAME);
    sources.own_name = games_at(0)->id;
    assert_true(options_read(&options, &sources, &text) && options.game == 0);
    sources.word_count = 1;
    assert_true(options_read(&options, &sources, &text) && options.game == 1);
}

TEST(a_file_reads_the_same_however_it_was_typed_and_saved) {
    static const char *const FILES[] = {
        "difficulty = hard\nrotate = 270\nresolution = 800x600\ntrace = on\n",
        "\xEF\xBB\xBF[Firmcade]\r\nDIFFICULTY=Hard\r\n\r\n\tRotate\t=\t270 \r\nresolution=800 X "
        "600\r\ntrace=YES",
        "difficulty = \"hard\" # why\rrotate = '270';so\r\"resolution\": 800x600\rtrace\r\x1A",
        "--difficulty hard\nrotate\xC2\xA0= \xE2\x80\x9C"
        "270\xE2\x80\x9D\n# caf\xE9\n--resolution=800x600\n--trace",
        "difficulty\u3000\uFF1D\uFF48\uFF41\uFF52\uFF44\nrotate = 270\u00B0\nresolution = "
        "800\u00D7600\n"
        "\u2014trace\u200B",
    };
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        assert_true(READ(FILES[i], " "));
        assert_filled_in();
    }
    /* Half of U+4E0A is a newline's byte. */
    static const uint16_t WIDE[] =
        u"\uFEFF# \u4E0A x\r\ndifficulty=hard\r\nrotate=270\r\nresolution=800x600\r\ntrace=1";
    for (int big = 0; big < 2; big++) {
        uint8_t bytes[sizeof WIDE - 2];
        for (size_t i = 0; i < sizeof bytes; i++)
            bytes[i] = (uint8_t)(WIDE[i / 2] >> 8 * ((i + big) % 2));
        assert_true(read_bytes(bytes, sizeof bytes, " "));
        assert_filled_in();
    }
}

TEST(a_wrong_line_is_reported_by_number_and_the_rest_apply) {
    assert_true(READ(
        game_line(0, 0, "\r\nsound = loud\r\nscores = on\rtimout = 3\nmode = x\nseed = 4"), " "));
    assert_says("firmcade.ini line 4: sound cannot be \"loud\"; use auto, hda, speaker or off\n");
    assert_says("line 5: scores is only for the command line");
    assert_says("line 6: unknown option \"timout\"; did you mean timeout?");
    assert_says("line 7: mode cannot be \"x\" in ");
    assert_true(options.game == 0 && options.seed == 4 && options.action == ACTION_NONE);
}

TEST(a_file_past_a_limit_is_refused_in_few_words) {
    static char ini[INI_MAX_BYTES + 1];
    memset(ini, ' ', sizeof ini);
    memcpy(ini, "trace", sizeof "trace");
    assert_true(read_bytes(ini, INI_MAX_BYTES, " ") && options.trace);
    assert_true(read_bytes(ini, sizeof ini, " ") && !options.trace);
    assert_says("over 64 KiB");

    memset(ini, 'x', sizeof ini);
    for (size_t i = 200; i < 20001; i += 200)
        ini[i] = '\n';
    assert_false(read_bytes(ini, INI_MAX_BYTES, "--players 5"));
    assert_says("is too long");
    assert_says("93 more faults");
    assert_says("--players cannot");
}

TEST(help_names_every_option_and_game_and_fits_a_console) {
    Text help = TEXT_IN(problems);
    options_help(&help);
    char form[40];
    for (OptionId id = OPT_GAME + 1; id < OPT_COUNT; id++)
        assert_says(text_format(form, sizeof form, "\n  --%s ", OPTION_ROWS[id].name));
    for (int32_t game = 0; game < games_count(); game++)
        assert_says(games_at(game)->id);
    for (char *line = strtok(problems, "\n"); line; line = strtok(NULL, "\n"))
        assert_between(strlen(line), 1, 79);
}

static const char *file_text(const char *path) {
    static char chars[INI_MAX_BYTES];
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    chars[fread(chars, 1, sizeof chars - 1, file)] = '\0';
    fclose(file);
    return chars;
}

TEST(the_shipped_file_sets_nothing_and_has_a_right_example_of_each_option) {
    const char *ini = file_text("esp/firmcade.example.ini");
    for (const char *line = ini; *line; line = strchr(line, '\n') + 1)
        assert_true(*line == '#' || *line == '\n');
    for (OptionId id = 0; id < OPT_COUNT; id++) {
        char start[40], value[40];
        const char *line =
            strstr(ini, text_format(start, sizeof start, "\n#%s = ", OPTION_ROWS[id].name));
        assert_int_equal(line != NULL, OPTION_ROWS[id].kind != KIND_ACTION);
        int64_t parsed;
        if (line && id != OPT_GAME && id != OPT_MODE)
            assert_true(sscanf(line + strlen(start), "%39s", value) == 1 &&
                        option_parse(id, value, NULL, &parsed));
    }
}

TEST(party_goes_wherever_a_game_does) {
    assert_true(READ("game = pong\nmode = classic", "Party --players 4 --play"));
    assert_int_equal(options.game, PARTY_GAME);
    assert_int_equal(options.players, 4);
    assert_int_equal(options.mode, OPTION_UNSET);
    assert_true(READ("game = party", " "));
    assert_int_equal(options.game, PARTY_GAME);
    assert_true(READ("", "--add-entry party"));
    assert_string_equal(option_game(options.game)->id, "party");
    assert_false(READ("", "party --mode duel"));
    assert_says("party, which has no modes");
}
