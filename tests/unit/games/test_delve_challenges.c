/* Each challenge is won by its last deed, and just missed without it. */
#include <string.h>

#include "tests/support/delve.h"

static Setup setup;

static Delve *start_on(Difficulty difficulty) {
    setup = delve_setup(1);
    setup.difficulty = difficulty;
    return play_start(&delve_game, setup);
}

static bool met(const char *name) {
    const Challenge *challenge = delve_game.challenges;
    while (strcmp(challenge->name, name) != 0)
        challenge++;
    return challenge_is_met(challenge, &setup, &played.status);
}

static void win(Delve *game, int32_t floor, RoomKind kind, bool hurt) {
    delve_go_to(game, floor, kind);
    if (hurt)
        delve_hero_hurt(game, 0, &(Cues){0});
    delve_win_fight(game);
}

TEST(fights_count_and_a_hit_ends_a_streak) {
    Delve *game = start_on(DIFFICULTY_EASY);
    for (int32_t fight = 1; fight <= 12; fight++) {
        win(game, 0, ROOM_FIGHT, fight == 6);
        assert_int_equal(met("rooms-3"), fight >= 3);
        assert_int_equal(met("streak-6"), fight == 12);
    }
}

TEST(the_fourth_shot_at_a_crack_finds_the_secret) {
    Delve *game = start_on(DIFFICULTY_EASY);
    delve_go_to(game, 0, ROOM_SECRET);
    game->journey.room = room_now(game)->doors[game->journey.entry];
    game->journey.cleared |= 1 << game->journey.room;
    delve_enter(game);
    play_idle(DOOR_TICKS);
    Direction side = delve_hidden_door(game);
    game->heroes[0].at = cell_middle(door_cell(side));
    game->heroes[0].facing = direction_angle(side);
    for (int shot = 1; shot <= 4; shot++) {
        play_tap(BUTTON_FIRE);
        play_idle(20);
        assert_int_equal(met("secret"), shot == 4);
        assert_int_equal(delve_room_behind(game, side) != NO_ROOM, shot == 4);
    }
}

TEST(thirty_bullets_must_be_dashed_through) {
    Delve *game = delve_arena(1);
    for (int bullet = 1; bullet <= 30; bullet++) {
        game->heroes[0].at = MIDDLE;
        delve_bullet_add(game, vec(MIDDLE.x + TILE, MIDDLE.y), vec(-FIXED(12), 0), 0);
        play_tap(BUTTON_ALT);
        play_idle(60);
        assert_int_equal(met("dodges-30"), bullet == 30);
    }
}

TEST(only_different_tricks_count) {
    static const char *const TAKEN[] = {"Tinder",   "Tinder",   "Needle", "Blue Flame",
                                        "Splinter", "Arc Coil", "Snuffer"};
    Delve *game = start_on(DIFFICULTY_EASY);
    for (int i = 0; i < COUNT_OF(TAKEN); i++) {
        delve_give(game, TAKEN[i]);
        play_idle(1);
        assert_int_equal(met("tricks-5"), i == COUNT_OF(TAKEN) - 1);
    }
}

TEST(bosses_count_by_their_number_the_difficulty_and_whether_they_hurt) {
    for (Difficulty difficulty = DIFFICULTY_EASY; difficulty < DIFFICULTY_COUNT; difficulty++) {
        Delve *game = start_on(difficulty);
        bool counts = difficulty != DIFFICULTY_EASY;
        assert_false(met("cuckoo"));
        for (int32_t floor = 0; floor < FLOORS; floor++) {
            win(game, floor, ROOM_BOSS, floor == 1);
            assert_true(met("cuckoo"));
            assert_int_equal(met("stoker"), floor >= 2);
            assert_int_equal(met("clean-bosses-2"), counts && floor >= 2);
            assert_int_equal(met("win"), counts && floor == 4);
            assert_int_equal(met("hard-win"), difficulty == DIFFICULTY_HARD && floor == 4);
        }
    }
}
