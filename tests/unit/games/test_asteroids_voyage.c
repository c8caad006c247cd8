/* The course of the voyage, its bosses and checkpoints, and the party round. */
#include "engine/draw/shapes.h"
#include "tests/support/asteroids.h"

enum { MINUTE = 60 * TICKS_PER_SECOND };

static Asteroids *normal_voyage(void) {
    return empty_voyage(voyage_setup(DIFFICULTY_NORMAL, 1));
}

static void take_refit(Asteroids *game, Refit refit) {
    reach_boss(game);
    wear_down_boss(game);
    finish_boss(game);
    assert_int_equal(game->voyage.leg, LEG_REFIT);
    game->voyage.cards[0] = refit;
    for (int tick = 0; tick < 200 && game->voyage.leg == LEG_REFIT; tick++)
        play_tap(BUTTON_FIRE);
}

TEST(everything_is_marked_a_second_before_it_appears_and_far_from_the_ship) {
    Asteroids *game = normal_voyage();
    for (Foe kind = 0; kind < FOE_SAUCER; kind++) {
        asteroids_announce(game, kind, VENT_NONE, &(Cues){0});
        Vec way = asteroids_offset(game, game->ships[0].body.at, game->warps[0].at);
        assert_false(vec_within(way, FIXED(200)));
        play_idle(TICKS_PER_SECOND - 1);
        assert_int_equal(asteroids_rock_count(game) + game->enemies[0].health, 0);
        play_idle(1);
        assert_int_equal(kind < FOE_MINE ? (Foe)game->rocks[0].kind : game->enemies[0].kind, kind);
        assert_true(asteroids_rock_count(game) + game->enemies[0].health > 0);
        game->rocks[0].size = ROCK_NONE;
        game->enemies[0].health = 0;
    }
}

TEST(a_lone_pilot_opens_among_six_rocks_and_wins_a_weapon_by_holding_fire) {
    for (uint64_t seed = 0; seed < 12; seed++) {
        Setup setup = voyage_setup(DIFFICULTY_EASY, 1);
        setup.seed = seed;
        Asteroids *game = play_start(&asteroids_game, setup);
        play_past_ready();
        game->ships[0].shield_ticks = MINUTE;
        play_idle(3 * TICKS_PER_SECOND);
        assert_true(rocks_of(game, ROCK_LARGE) >= 6);

        game = play_start(&asteroids_game, setup);
        play_past_ready();
        play_hold(BUTTON_FIRE, 0, 10 * TICKS_PER_SECOND);
        assert_true(game->ships[0].weapon.level > 0);
    }
}

TEST(a_lone_pilot_with_a_shield_is_never_left_another) {
    Asteroids *game = normal_voyage();
    game->ships[0].barrier = true;
    for (int i = 0; i < 100; i++) {
        game->drops = (Drops){0};
        asteroids_drop_gift(game, vec(0, 0));
        assert_int_not_equal(game->drops.list[0].kind, GIFT_SHIELD);
    }
}

TEST(every_sector_but_the_last_brings_a_new_foe_and_every_wave_a_drop) {
    uint32_t met = 0;
    for (const Sector *sector = ASTEROIDS_SECTORS; sector < ASTEROIDS_SECTORS + PLACES; sector++) {
        uint32_t before = met;
        int vents = 0;
        for (const WavePlan *wave = sector->waves; wave < sector->waves + SECTOR_WAVES; wave++) {
            uint32_t sent = 0;
            for (const WaveGroup *group = wave->groups; group->count > 0; group++) {
                sent |= 1U << group->kind;
                vents += group->place != VENT_NONE;
            }
            assert_true(sent & (1 << FOE_ORE | 1 << FOE_SAUCER | 1 << FOE_SCOUT));
            assert_true(strlen(wave->title) < AWARD_MAX_CHARS);
            met |= sent;
        }
        assert_true(vents > 0);
        assert_true(met != before || sector->tide);
    }
    assert_int_equal(met, (1 << FOE_COUNT) - 1);
}

TEST(a_vent_warns_for_a_second_pours_its_rocks_and_waits_while_the_field_is_full) {
    Asteroids *game = normal_voyage();
    game->ships[0].shield_ticks = MINUTE;
    for (int vents = 0; vents < 3; vents++)
        asteroids_announce(game, FOE_STONE, VENT_STREAM, &(Cues){0});
    play_idle(TICKS_PER_SECOND - 1);
    assert_int_equal(asteroids_rock_count(game), 0);
    play_idle(10 * TICKS_PER_SECOND);
    int first = rocks_of(game, ROCK_SMALL);
    assert_between(first, 26, MAX_ROCKS - 1);
    memset(game->rocks, 0, sizeof game->rocks);
    play_idle(10 * TICKS_PER_SECOND);
    assert_int_equal(first + asteroids_work_left(game), 3 * 26);
}

TEST(a_boss_blows_up_and_a_quiet_second_comes_before_the_refit) {
    Asteroids *game = normal_voyage();
    reach_boss(game);
    wear_down_boss(game);
    hit_boss(game, game->guardian.body.at, 1);
    assert_int_equal(game->guardian.bounty, 2000);
    play_idle(THROES_TICKS + 10);
    assert_int_equal(cued(&ASTEROIDS_SOUNDS.boss_down)->count, 1);
    while (cued(&ASTEROIDS_SOUNDS.enemy_down)->count < WRECK_PIECES && played.ticks < MINUTE)
        play_idle(1);
    play_idle(TICKS_PER_SECOND);
    assert_int_equal(game->voyage.leg, LEG_BOSS);
    play_idle(TICKS_PER_SECOND);
    assert_int_equal(game->voyage.leg, LEG_REFIT);
    assert_between(game->voyage.cards[0], REFIT_REAR_GUN, REFIT_DRONE);
}

TEST(a_worm_is_wounded_by_a_lost_segment_and_closes_the_gap) {
    Asteroids *game = normal_voyage();
    game->voyage.sector = 2;
    Boss *boss = reach_boss(game);
    const Vec *segments = game->guardian.segments;
    int32_t health = boss->health;
    hit_boss(game, segments[5], HEAVY_DAMAGE);
    assert_int_equal(boss->health, health - 4);
    hit_boss(game, segments[3], HEAVY_DAMAGE);
    assert_false(vec_within(vec_sub(segments[4], segments[2]), FIXED(60)));
    play_idle(10);
    assert_true(vec_within(vec_sub(segments[4], segments[2]), FIXED(45)));
}

TEST(the_twins_open_by_turns) {
    Asteroids *game = normal_voyage();
    game->voyage.sector = 4;
    Boss *boss = reach_boss(game);
    game->ships[0].shield_ticks = MINUTE;
    for (int turn = 0; turn < 2; turn++) {
        while (!boss_is_open(boss, &guardian_plan(game)->boss))
            play_idle(1);
        for (int hull = 0; hull < 2; hull++) {
            int32_t health = boss->health;
            hit_boss(game, vec_add(game->guardian.body.at, asteroids_hull_way(game, hull)), 1);
            assert_int_equal(health - boss->health, hull == turn ? 3 : 1);
        }
        play_idle(3 * TICKS_PER_SECOND);
    }
}

TEST(the_tide_moves_a_ship_at_rest) {
    for (int sector = PLACES - 2; sector < PLACES; sector++) {
        Asteroids *game = normal_voyage();
        game->voyage.sector = sector;
        play_idle(2 * TICKS_PER_SECOND);
        assert_int_equal(game->ships[0].body.at.x > FIXED(240), sector == PLACES - 1);
    }
}

static int32_t damage_at(Asteroids *game, int x, int y) {
    int32_t before = game->guardian.boss.health;
    Body shot = {vec_add(game->guardian.body.at, vec(FIXED(x), FIXED(y))), {FIXED(9), 0}, FIXED(2)};
    assert_true(asteroids_strike_guardian(game, &(Blow){shot, 0, 1}, &(Cues){0}));
    return before - game->guardian.boss.health;
}

TEST(a_plate_stops_three_shots_and_an_open_core_takes_triple_damage) {
    Asteroids *game = normal_voyage();
    game->voyage.sector = 1;
    Boss *boss = reach_boss(game);
    game->guardian.plate_angle = 0;
    for (int shots = 0; shots < PLATE_HEALTH; shots++)
        assert_int_equal(damage_at(game, 104, 0), 0);
    assert_int_equal(game->guardian.plates[0], 0);
    assert_int_equal(damage_at(game, -40, 0), 1);
    while (!boss_is_open(boss, &guardian_plan(game)->boss))
        play_idle(1);
    assert_int_equal(damage_at(game, -40, 0), 3);
    assert_int_equal(damage_at(game, -20, 35), 1);
}

TEST(a_blast_finds_an_open_core_from_every_side) {
    Asteroids *game = normal_voyage();
    Boss *boss = reach_boss(game);
    while (!boss_is_open(boss, &guardian_plan(game)->boss))
        play_idle(1);
    for (int side = 0; side < 4; side++) {
        int32_t before = boss->health;
        Vec way = vec_polar(DEGREES(90 * side), GUARDIAN_RADIUS + FIXED(30));
        Body blast = {.at = vec_add(game->guardian.body.at, way), .radius = FIXED(40)};
        assert_true(asteroids_strike_guardian(game, &(Blow){blast, 0, 1}, &(Cues){0}));
        assert_int_equal(before - boss->health, 3);
    }
}

/* Returns the ticks from the warning of a move until it has hit a ship that stays where it is. */
static int ticks_until_hit_by(int32_t sector, int32_t phase, Action action) {
    Asteroids *game = normal_voyage();
    game->voyage.sector = sector;
    Boss *boss = reach_boss(game);
    *boss = (Boss){BOSS_CHANGING, .phase = phase, .health = 100, .percent = 100};
    play_idle(1);
    assert_int_equal(boss_move(boss, &guardian_plan(game)->boss)->action, action);
    int ticks = 0;
    for (; game->ships[0].phase == SHIP_FLYING && boss->move == 0; ticks++)
        play_idle(1);
    assert_int_not_equal(game->ships[0].phase, SHIP_FLYING);
    return ticks;
}

TEST(a_charge_a_mortar_and_a_beam_hit_a_still_ship_after_a_second_or_more) {
    assert_true(ticks_until_hit_by(0, 2, ACT_CHARGE) >= TICKS_PER_SECOND);
    assert_true(ticks_until_hit_by(2, 1, ACT_MORTAR) >= TICKS_PER_SECOND);
    assert_true(ticks_until_hit_by(3, 1, ACT_BEAM) >= TICKS_PER_SECOND);
}

TEST(after_two_minutes_with_a_boss_only_the_boss_pays) {
    Asteroids *game = normal_voyage();
    reach_boss(game);
    game->guardian.ticks = 2 * MINUTE - 1;
    break_a_rock(game);
    break_a_rock(game);
    assert_int_equal(game->score, 100);
    wear_down_boss(game);
    finish_boss(game);
    assert_int_equal(game->score, 100 + 2000);
}

TEST(a_boss_gives_a_ship_and_a_refit_and_the_checkpoint_keeps_them) {
    Asteroids *game = normal_voyage();
    int32_t lives = game->lives;
    assert_null(played.status.checkpoint);
    take_refit(game, REFIT_SPARES);
    assert_int_equal(game->lives, lives + 1 + 2);
    play_past_ready();
    take_refit(game, REFIT_DASH_COIL);
    Checkpoint saved = *played.status.checkpoint;
    uint32_t score = game->score;
    Setup setup = voyage_setup(DIFFICULTY_NORMAL, 1);
    setup.checkpoint = &saved;
    assert_true(played.status.ready && asteroids_accepts(&saved, &setup));
    game = play_start(&asteroids_game, setup);
    assert_int_equal(game->voyage.sector, 2);
    assert_int_equal(game->score, score);
    assert_int_equal(game->lives, lives + 4);
    assert_true(asteroids_recharge_ticks(&game->ships[0]) <
                asteroids_recharge_ticks(&game->ships[1]));
}

TEST(a_checkpoint_of_version_1_opens) {
    static const Checkpoint SAVED = {
        1, 4, 123456, {3, 9000, 800, 500, 400, 77, [16] = 2, [28] = 1, [52] = 3}};
    Setup setup = voyage_setup(DIFFICULTY_NORMAL, 2);
    setup.checkpoint = &SAVED;
    assert_true(asteroids_accepts(&SAVED, &setup));
    const Asteroids *game = play_start(&asteroids_game, setup);
    assert_int_equal(game->ships[0].refits[REFIT_QUICK_GUNS], 2);
    assert_int_equal(game->ships[1].refits[REFIT_TRACTOR], 1);
    assert_int_equal(game->ships[1].refits[REFIT_DRONE], 3);
    assert_int_equal(played.status.feats[FEAT_CHAIN], 77);
    assert_memory_equal(played.status.checkpoint, &SAVED, sizeof SAVED);
}

TEST(the_guns_magazine_fuse_and_tractor_refits_do_what_their_cards_say) {
    Asteroids *game = normal_voyage();
    Ship *ship = &game->ships[0];
    for (int refit = 0; refit < REFIT_SPARES; refit++)
        ship->refits[refit] = 1;
    drops_add(&game->drops, WEAPON_LANCE, vec(FIXED(350), FIXED(300)), vec(0, 0), 100);
    play_idle(60);
    assert_int_equal(ship->weapon.ticks, 30 * TICKS_PER_SECOND);
    play_hold(BUTTON_FIRE, 0, 1);
    assert_int_equal(ship->reload_ticks, 17);
    break_a_rock(game);
    assert_int_equal(ship->chain.ticks, 150 + TICKS_PER_SECOND);
}

TEST(the_hard_bot_finishes_the_voyage_and_no_scene_overflows) {
    static Scene scene;
    const Display display = {{640, 480}, 0};
    for (int32_t players = 1; players <= SEATS; players += SEATS - 1) {
        play_with_bots(&asteroids_game,
                       voyage_setup(players == 1 ? DIFFICULTY_EASY : DIFFICULTY_HARD, players),
                       BOT_HARD, 0);
        while (!played.status.over && played.ticks < 25 * MINUTE) {
            play_idle(100);
            scene_begin(&scene, display, (Look){0});
            match_draw(&played, &scene,
                       box(0, 0, display_size(display).x, display_size(display).y));
            assert_false(scene.overflowed);
        }
        assert_true(played.status.over && played.status.won);
    }
}

TEST(a_newcomer_lasts_two_minutes_on_easy_and_an_untouched_voyage_ends) {
    for (uint64_t seed = 0; seed < 5; seed++) {
        Setup setup = voyage_setup(DIFFICULTY_EASY, 1);
        setup.seed = seed;
        play_with_bots(&asteroids_game, setup, BOT_CLUMSY, 2 * MINUTE);
        assert_false(played.status.over);
    }
    play_start(&asteroids_game, voyage_setup(DIFFICULTY_EASY, 1));
    play_idle(20 * MINUTE);
    assert_true(played.status.over && !played.status.won);
}

static Asteroids *party_field(void) {
    Asteroids *game = empty_voyage(game_party_setup(&asteroids_game, 0, 2, 2, 1));
    game->ships[1].shield_ticks = 0;
    return game;
}

TEST(in_a_party_round_points_go_to_one_seat_and_ships_always_return) {
    Asteroids *game = party_field();
    break_a_rock(game);
    assert_int_equal(played.status.score[0], 100);
    assert_int_equal(played.status.score[1], 0);
    int32_t lives = game->lives;
    asteroids_lose_ship(game, 1, &(Cues){0});
    play_idle(90);
    assert_int_equal(game->ships[1].phase, SHIP_FLYING);
    assert_int_equal(game->lives, lives);
}

TEST(a_shot_shoves_a_rival_but_passes_through_a_friend) {
    for (int party = 0; party < 2; party++) {
        Asteroids *game = party ? party_field() : empty_voyage(voyage_setup(DIFFICULTY_NORMAL, 2));
        game->ships[1].body.at = vec(FIXED(300), FIXED(300));
        game->ships[1].shield_ticks = 0;
        play_hold(BUTTON_FIRE, 0, 15);
        assert_int_equal(game->ships[1].body.velocity.x > 0, party);
        assert_int_equal(game->ships[1].phase, SHIP_FLYING);
    }
}
