/* records-1-full.bin was written by 1.0.0's own code: the last choice of every option, and one
 * score in each of its 87 tables, counting up from 1000. */
#include <stdio.h>
#include <string.h>

#include "app/save/picks.h"
#include "app/save/scores.h"
#include "app/save/upgrade.h"
#include "games/list.h"
#include "tests/support/check.h"

enum { FIRST_SCORE = 1000, TABLES = 87 };

static SaveData save_data;

static void load_the_old_save(void) {
    static uint8_t bytes[SAVE_MAX_BYTES];
    FILE *file = fopen("tests/fixtures/records-1-full.bin", "rb");
    assert_non_null(file);
    save_data_load(&save_data, bytes, fread(bytes, 1, sizeof bytes, file));
    fclose(file);
    save_data_upgrade(&save_data);
}

static const char *listed(void) {
    static char chars[64 * 1024];
    Text text = TEXT_IN(chars);
    scores_list(&save_data, &text);
    return chars;
}

static ScoreTable table_of(const char *id, const char *mode, int32_t players, int32_t together) {
    const Game *game = games_at(games_find(id));
    Setup setup = {.players = players, .difficulty = DIFFICULTY_HARD};
    while (strcmp(game->modes[setup.mode].name, mode) != 0)
        setup.mode++;
    for (int i = 0; i < GAME_MAX_OPTIONS && game->options[i].name; i++)
        setup.choices[i] = strcmp(game->options[i].name, "together") == 0 ? together : 0;
    ScoreTable table;
    scores_load(&table, game, &setup, &save_data);
    return table;
}

TEST(every_score_of_the_first_release_is_still_listed_once) {
    load_the_old_save();
    assert_false(save_data.changed);
    const char *lines = listed();
    for (int score = FIRST_SCORE; score < FIRST_SCORE + TABLES; score++) {
        char end[16];
        const char *found = strstr(lines, text_format(end, sizeof end, " %d\n", score));
        assert_non_null(found);
        assert_null(strstr(found + 1, end));
    }
    assert_non_null(strstr(lines, "blocks marathon hard ending=level-15 #1 ABC 1034\n"));
    assert_non_null(strstr(lines, "racer trial hard track=pass #1 ABC 0:17.95 1077\n"));
    assert_non_null(strstr(lines, "invaders classic hard team=2 #1 ABC 1059\n"));
}

TEST(one_players_scores_stay_in_the_solo_table_whatever_two_would_choose) {
    load_the_old_save();
    for (int32_t together = 0; together < 2; together++)
        assert_int_equal(table_of("breakout", "campaign", 1, together).places[0].value, 1025);
    assert_int_equal(table_of("breakout", "campaign", 2, 0).places[0].value, 1025);
    assert_int_equal(table_of("breakout", "campaign", 2, 1).places[0].value, 1026);
}

TEST(two_players_shared_score_has_a_table_of_its_own) {
    load_the_old_save();
    static const char *const SHARED[][2] = {
        {"asteroids", "classic"}, {"asteroids", "score-attack"}, {"missiles", "classic"}};
    for (int i = 0; i < COUNT_OF(SHARED); i++) {
        assert_int_equal(table_of(SHARED[i][0], SHARED[i][1], 1, 0).count, 1);
        assert_int_equal(table_of(SHARED[i][0], SHARED[i][1], 2, 0).count, 0);
    }
}

TEST(the_picks_of_the_first_release_keep_their_meaning) {
    static const struct {
        const char *game;
        int32_t option;
        const char *choice;
    } PICKED[] = {{"blocks", 0, "endless"}, {"blocks", 1, "333"},
                  {"blocks", 2, "100"},     {"breakout", 0, "20"},
                  {"breakout", 1, "co-op"}, {"invaders", 0, "co-op"},
                  {"pong", 0, "15"},        {"missiles", 0, "three-buttons"},
                  {"racer", 0, "pass"}};
    const LaunchOptions none = {
        .game = NO_GAME, .difficulty = OPTION_UNSET, .players = OPTION_UNSET, .mode = OPTION_UNSET};
    load_the_old_save();
    for (int i = 0; i < COUNT_OF(PICKED); i++) {
        int32_t index = games_find(PICKED[i].game), option = PICKED[i].option;
        int32_t choice = picks_load(index, &save_data, &none).rows[PICK_OPTION + option];
        assert_string_equal(games_at(index)->options[option].choices[choice].name,
                            PICKED[i].choice);
    }
}

TEST(a_second_upgrade_changes_nothing) {
    load_the_old_save();
    static SaveData once;
    once = save_data;
    save_data_upgrade(&save_data);
    assert_int_equal(save_data.size, once.size);
    assert_memory_equal(save_data.bytes, once.bytes, once.size);
}
