/* A lamplighter's controls, and the run from door to door. */
#include "tests/support/delve.h"

static void hurt(Delve *game, int32_t seat) {
    game->heroes[seat].safe_ticks = 0;
    assert_true(delve_hero_hurt(game, seat, &(Cues){0}));
    play_idle(game->stop.ticks + 1);
}

TEST(movement_answers_in_the_same_step_and_is_no_faster_on_a_diagonal) {
    Hero *hero = delve_arena(1)->heroes;
    play_hold(BUTTON_RIGHT, 0, 1);
    assert_int_equal(hero->at.x - MIDDLE.x, HERO_UNITS_PER_TICK);
    Vec before = hero->at;
    play_hold(BUTTON_LEFT | BUTTON_UP, 0, 1);
    assert_near(vec_length(vec_sub(hero->at, before)), HERO_UNITS_PER_TICK, 64);
    before = hero->at;
    play_idle(1);
    assert_memory_equal(&hero->at, &before, sizeof before);
}

TEST(fire_holds_the_aim_until_it_is_let_go) {
    Hero *hero = delve_arena(1)->heroes;
    play_hold(BUTTON_UP | BUTTON_FIRE, 0, 1);
    play_hold(BUTTON_LEFT | BUTTON_FIRE, 0, 20);
    assert_int_equal(hero->aim, DEGREES(270));
    play_hold(BUTTON_LEFT, 0, 1);
    assert_int_equal(hero->aim, DEGREES(180));
}

TEST(a_foe_between_two_of_the_eight_directions_is_still_hit) {
    Foe *foe = delve_dummy(delve_arena(1), 260, 108);
    play_hold(BUTTON_FIRE, 0, 40);
    assert_true(foe->health < DUMMY_HEALTH);
}

TEST(the_right_stick_and_the_pointer_aim_freely) {
    Delve *game = delve_arena(1);
    play_pads((Pad){.aim = {FIXED_ONE, FIXED_ONE / 4}}, (Pad){0});
    assert_near(game->heroes[0].aim, DEGREES(14), 20);
    assert_int_equal(delve_shots_flying(game), 1);
    play_pads((Pad){.pointing = true, .pointer = vec_add(MIDDLE, vec(-FIXED(100), FIXED(25)))},
              (Pad){0});
    assert_near(game->heroes[0].aim, DEGREES(166), 20);
}

TEST(the_firmwares_keys_alone_shoot_the_nearest_foe_and_walk_on_until_the_key_repeats) {
    Delve *game = delve_arena(1);
    Foe *near = delve_dummy(game, -120, 60), *far = delve_dummy(game, 300, 0);
    for (int tick = 0; tick < 30; tick++)
        play_pads((Pad){.held = tick < TAP_TICKS ? BUTTON_UP : 0, .releases_unknown = true},
                  (Pad){0});
    assert_true(near->health < DUMMY_HEALTH && far->health == DUMMY_HEALTH);
    assert_true(game->heroes[0].moved.y < 0);
}

TEST(a_dash_passes_through_a_bullet_that_would_have_hurt) {
    for (int dashes = 0; dashes < 2; dashes++) {
        Delve *game = delve_arena(1);
        delve_bullet_add(game, vec(MIDDLE.x + FIXED(60), MIDDLE.y), vec(-FIXED(3), 0), 0);
        play_hold(BUTTON_RIGHT | (dashes ? BUTTON_ALT : 0), 0, 30);
        assert_int_equal(game->heroes[0].health, dashes ? 6 : 5);
        assert_int_equal(played.status.feats[FEAT_DODGES], dashes);
    }
}

TEST(a_dash_that_is_pressed_a_little_early_still_happens) {
    Hero *hero = delve_arena(1)->heroes;
    hero->dash_rest = 600;
    play_tap(BUTTON_ALT);
    play_idle(6);
    assert_true(hero->dash_ticks > 0);
}

TEST(a_dash_leaps_a_pit_and_one_that_falls_short_costs_nothing) {
    for (int32_t width = 3; width <= 7; width += 4) {
        Delve *game = delve_arena(1);
        for (int32_t x = 1; x <= width; x++)
            game->fight.deck.tiles[ROWS / 2 * COLUMNS + COLUMNS / 2 + x] = TILE_PIT;
        play_hold(BUTTON_RIGHT, 0, 20);
        Fixed brink = game->heroes[0].at.x;
        assert_near(brink, MIDDLE.x + TILE / 2 - HERO_RADIUS, FIXED(1));
        play_tap(BUTTON_ALT);
        play_idle(30);
        assert_true(width == 3 ? game->heroes[0].at.x > brink + 3 * TILE
                               : game->heroes[0].at.x == brink);
        assert_int_equal(game->heroes[0].health, 6);
    }
}

TEST(each_characters_tool_needs_a_full_charge_and_does_its_own_thing) {
    for (int32_t character = 0; character < CHARACTER_COUNT; character++) {
        Delve *game = delve_arena(1);
        Foe *foe = delve_dummy(game, 0, 150);
        delve_hero_become(game, 0, character);
        game->heroes[0].charge = FULL_CHARGE / 2;
        play_tap(BUTTON_EXTRA);
        assert_int_equal(cued(&DELVE_SOUNDS.tool)->count, 0);
        game->heroes[0].charge = FULL_CHARGE;
        play_tap(BUTTON_EXTRA);
        play_hold(BUTTON_FIRE, 0, 120);
        Tool tool = DELVE_CHARACTERS[character].tool;
        assert_int_equal(foe->health < DUMMY_HEALTH, tool == TOOL_FLARE);
        assert_int_equal(game->heroes[0].safe_ticks > 0, tool == TOOL_BULWARK);
        assert_int_equal(cued(&DELVE_SOUNDS.shot)->count > 15, tool == TOOL_OVERWIND);
        assert_int_equal(game->fight.frozen_ticks > 0, tool == TOOL_STOPWATCH);
    }
}

TEST(death_ends_the_run) {
    Delve *game = delve_arena(1);
    for (int hit = 0; hit < 6; hit++)
        hurt(game, 0);
    play_idle(FALL_TICKS);
    assert_true(played.status.over && !played.status.won);
}

TEST(a_friend_who_stands_by_for_a_second_lights_a_fallen_one) {
    Delve *game = delve_arena(2);
    game->heroes[1].health = 1;
    hurt(game, 1);
    play_idle(3 * REVIVE_TICKS);
    assert_true(game->heroes[1].health == 0 && !played.status.over);
    play_hold(BUTTON_DOWN, 0, 12);
    play_idle(REVIVE_TICKS);
    assert_int_equal(game->heroes[1].health, 2);
}

static void walk_out(Delve *game, Direction side) {
    game->heroes[0].at = cell_middle(door_cell(side));
    play_hold(direction_button(side), 0, 6);
}

TEST(doors_are_shut_during_a_fight_and_each_then_makes_a_checkpoint) {
    Delve *game = delve_arena(1);
    int32_t room = game->journey.room;
    Checkpoint before = *played.status.checkpoint;
    walk_out(game, (Direction)game->journey.entry);
    assert_int_equal(game->journey.room, room);
    delve_win_fight(game);
    walk_out(game, (Direction)game->journey.entry);
    assert_int_not_equal(game->journey.room, room);
    assert_true(played.status.ready);
    assert_memory_not_equal(played.status.checkpoint, &before, sizeof before);
}

TEST(continuing_from_any_door_gives_the_very_same_room) {
    static Match continued;
    Setup setup = delve_setup(3);
    play_with_bots(&delve_game, setup, BOT_HARD, 1);
    const Delve *game = (const Delve *)played.state, *again = (const Delve *)continued.state;
    int doors = 0;
    for (bool was_ready = true; game->journey.floor < 1 || game->journey.room == 0; play_idle(1)) {
        assert_false(played.status.over);
        if (played.status.ready && !was_ready) {
            setup.checkpoint = played.status.checkpoint;
            assert_true(delve_accepts(setup.checkpoint, &setup));
            match_start(&continued, &delve_game, &setup);
            assert_memory_equal(&again->journey, &game->journey, sizeof game->journey);
            assert_memory_equal(again->heroes, game->heroes, sizeof game->heroes);
            assert_memory_equal(&again->fight, &game->fight, sizeof game->fight);
            assert_memory_equal(&again->rng, &game->rng, sizeof game->rng);
            assert_int_equal(again->scores[0], game->scores[0]);
            doors++;
        }
        was_ready = played.status.ready;
    }
    assert_true(doors >= 9);
}

static void step_up_to_fixture(Delve *game) {
    game->heroes[0].at = vec_add(game->fight.fixture_at, vec(0, 2 * TILE));
    play_idle(CHOOSING_TICKS);
    game->heroes[0].at = game->fight.fixture_at;
    play_idle(CHOOSING_TICKS);
}

TEST(a_chest_gives_each_player_one_of_three_once) {
    Delve *game = play_start(&delve_game, delve_setup(2));
    delve_go_to(game, 0, ROOM_TREASURE);
    step_up_to_fixture(game);
    play_hold(0, BUTTON_RIGHT, 1);
    play_hold(BUTTON_FIRE, BUTTON_FIRE, 1);
    play_idle(CHOOSING_TICKS);
    for (int32_t seat = 0; seat < 2; seat++)
        for (int32_t card = 0; card < PICK_CARDS; card++)
            assert_int_equal(game->heroes[seat].levels[game->cards[card]], card == seat);
    step_up_to_fixture(game);
    assert_int_equal(game->phase, PHASE_PLAYING);
}

TEST(the_pedlar_takes_cogs_sells_a_thing_once_and_keeps_his_wares) {
    Delve *game = play_start(&delve_game, delve_setup(1));
    delve_go_to(game, 0, ROOM_SHOP);
    game->journey.cogs = 19;
    step_up_to_fixture(game);
    int32_t ware = game->cards[0];
    play_tap(BUTTON_FIRE);
    assert_int_equal(game->heroes[0].levels[ware], 0);
    game->journey.cogs = 50;
    play_tap(BUTTON_FIRE);
    play_tap(BUTTON_FIRE);
    assert_true(game->heroes[0].levels[ware] == 1 && game->journey.cogs == 30);
    play_tap(BUTTON_LEFT);
    play_tap(BUTTON_FIRE);
    play_idle(2 * CHOOSING_TICKS);
    assert_int_equal(game->phase, PHASE_PLAYING);
    step_up_to_fixture(game);
    assert_true(game->phase == PHASE_CHOOSING && game->cards[0] == ware);
}

TEST(medals_unlock_upgrades_and_the_characters_on_the_plinths) {
    for (int32_t medals = 0; medals <= 10; medals += 10) {
        Setup setup = delve_setup(1);
        setup.medals = medals;
        Delve *game = play_start(&delve_game, setup);
        uint64_t dealt = 0;
        for (int deal = 0; deal < 300; deal++) {
            delve_deal(game, game->cards);
            dealt |= 1ULL << game->cards[0];
        }
        assert_int_equal(bit_count(dealt), medals ? 40 : 32);
        play_past_ready();
        game->heroes[0].at = delve_plinth_at(3);
        play_idle(1);
        assert_int_equal(game->heroes[0].character, medals ? 3 : 0);
    }
}

TEST(in_a_party_cogs_score_for_who_takes_them_and_a_hit_spills_them) {
    Delve *game = play_start(&delve_game, game_party_setup(&delve_game, 0, 2, 2, 1));
    play_past_ready();
    game->heroes[1].at = vec(MIDDLE.x + 4 * TILE, MIDDLE.y);
    delve_drop(game, PICKUP_COG, game->heroes[1].at, 1);
    play_idle(30);
    assert_true(played.status.score[0] == 0 && played.status.score[1] == 10);
    hurt(game, 1);
    assert_int_equal(played.status.score[1], 0);
    assert_int_equal(game->heroes[1].health, 6);
}
