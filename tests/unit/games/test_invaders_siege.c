/* The siege's rules, and each challenge just missed and then won. */
#include <string.h>

#include "games/invaders/siege.h"
#include "tests/support/play.h"

static Setup setup;
static NightSwarm *whole;
static Siege *game;
static Gun *gun;
static Foe *foes;

static void begin(Setup given) {
    setup = given;
    whole = play_start(&invaders_game, setup);
    game = &whole->siege;
    gun = game->guns;
    foes = game->swarm.foes;
    play_past_ready();
}

/* Plays with no new attacks. */
static void peace(Buttons buttons, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
        game->swarm.dart_ticks = game->swarm.sally_ticks = 0;
        for (Foe *foe = foes; foe < foes + SIEGE_MAX_FOES; foe++)
            foe->warning_ticks = 0;
        play_hold(buttons, 0, 1);
    }
}

static void muster(const char *rows) {
    memset(&game->swarm, 0, sizeof game->swarm);
    siege_muster(game, &(Formation){DRILL_MARCH, rows});
    peace(0, 5 * game->swarm.size + 35);
}

static void start_at(Difficulty difficulty, const char *rows) {
    begin((Setup){1, 1, INVADERS_SIEGE, difficulty});
    peace(0, 1);
    muster(rows);
}

static void start(const char *rows) {
    start_at(DIFFICULTY_NORMAL, rows);
}

static void shoot(Vec at, int32_t weapon) {
    while (game->stop.ticks)
        peace(0, 1);
    game->shots[0] = (GunShot){true, 0, weapon, .at = at};
    peace(0, 1);
    game->shots[0].flying = false;
}

static void shoot_foes(int first, int count) {
    for (int i = first; i < first + count; i++)
        shoot(foes[i].at, GIFT_NONE);
}

static void catch_gift(int32_t gift) {
    drops_add(&game->drops, gift, vec(gun->x, GUN_Y), vec(0, 0), 60);
    peace(0, 8);
}

static void bomb_gun(void) {
    gun->safe_ticks = 0;
    siege_bomb(game, ORDNANCE_DART, vec(gun->x, GUN_Y), vec(0, 0));
    peace(0, 8);
}

static void reach_boss(int32_t district) {
    memset(&game->swarm, 0, sizeof game->swarm);
    game->wave = district * DISTRICT_WAVES + DISTRICT_WAVES - 1;
    game->monarch = (Monarch){0};
    game->formation = 0;
    game->phase = SIEGE_FIGHTING;
    while (!boss_fights(&game->monarch.boss))
        play_idle(1);
}

/* Leaves the boss dying. */
static void kill_boss(int32_t district) {
    reach_boss(district);
    while (game->monarch.boss.stage != BOSS_DYING) {
        gun->safe_ticks = 10;
        siege_hazards_clear(game);
        game->monarch.boss.health = 1;
        shoot(game->monarch.at, GIFT_NONE);
    }
}

static void beat_boss(int32_t district) {
    kill_boss(district);
    while (game->phase == SIEGE_FIGHTING)
        play_idle(1);
}

static bool won(const char *name) {
    const Challenge *challenge = INVADERS_CHALLENGES;
    while (challenge->name && strcmp(challenge->name, name) != 0)
        challenge++;
    assert_non_null(challenge->name);
    return challenge_is_met(challenge, &setup, &played.status);
}

TEST(every_formation_has_known_letters_and_stays_on_the_field) {
    start("m");
    for (int i = 0; i < 2 * SIEGE_WAVES; i++) {
        const Formation *formation = &SIEGE_WAVE_PLANS[i / 2].formations[i % 2];
        assert_int_equal(formation->rows == NULL, i / 2 % DISTRICT_WAVES == DISTRICT_WAVES - 1);
        if (!formation->rows)
            continue;
        memset(&game->swarm, 0, sizeof game->swarm);
        siege_muster(game, formation);
        const Foe *foe = foes;
        for (Recruit one = {0}; formation_next(formation->rows, &one); foe++) {
            assert_int_equal(SIEGE_BREEDS[foe->species].letter, one.letter);
            for (int ticks = 0; ticks < 3000; ticks += 50)
                assert_between(siege_place(game, foe, ticks).x, GUN_MARGIN,
                               SIEGE_WIDTH - GUN_MARGIN);
        }
    }
}

TEST(four_of_a_colour_in_a_row_leave_its_weapon_and_another_colour_starts_again) {
    start("mmmjjjje");
    shoot_foes(0, 6);
    assert_null(drops_nearest(&game->drops, vec(0, 0)));
    shoot_foes(6, 1);
    gun->x = drops_nearest(&game->drops, vec(0, 0))->at.x;
    assert_false(won("matching-set"));
    peace(0, 100);
    assert_int_equal(power_level(&gun->weapon, GIFT_LANCE), 1);
    assert_true(won("matching-set"));
    peace(0, 6 * TICKS_PER_SECOND);
    assert_int_equal(gun->weapon.level, 0);
}

TEST(a_lance_goes_through_a_column_of_knights_and_a_plain_shot_does_not) {
    start("k.m\nk\nk");
    shoot(foes[3].at, GIFT_NONE);
    shoot(foes[3].at, GIFT_NONE);
    assert_int_equal(game->swarm.living, 4);
    game->shots[0] =
        (GunShot){true, 0, GIFT_LANCE, .at = foes[3].at, .velocity.y = -GUN_SHOT_SPEED};
    peace(0, 12);
    assert_int_equal(game->swarm.living, 1);
}

TEST(lanterns_set_each_other_off_and_a_splitter_leaves_two_mites) {
    start("mxxxm..s");
    shoot_foes(1, 1);
    assert_int_equal(game->swarm.living, 1);
    shoot_foes(5, 1);
    assert_int_equal(game->swarm.living, 2);
    assert_int_equal(foes[0].species, SPECIES_MITE);
}

TEST(the_last_three_dive_and_flee_so_the_next_formation_comes) {
    start("mch");
    gun->safe_ticks = 1000;
    play_idle(600);
    assert_int_equal(game->formation, 2);
    assert_int_equal(game->city_hits, 0);
}

TEST(a_faded_ghost_cannot_be_hit) {
    start("g.m");
    game->ticks = 0;
    shoot_foes(0, 1);
    assert_int_equal(game->swarm.living, 2);
    peace(0, 100);
    shoot_foes(0, 1);
    assert_int_equal(game->swarm.living, 1);
}

TEST(every_attack_is_signalled_for_half_a_second) {
    start("mewhc");
    int warned[5] = {0}, attacks = 0;
    for (int tick = 0; tick < 1200; tick++) {
        gun->safe_ticks = 10;
        play_idle(1);
        for (int i = 0; i < 5; i++) {
            if (!foes[i].warning_ticks && warned[i]) {
                assert_true(warned[i] >= TICKS_PER_SECOND / 2);
                attacks++;
            }
            warned[i] = foes[i].warning_ticks ? warned[i] + 1 : 0;
        }
    }
    assert_true(attacks > 10);
}

TEST(a_beam_hurts_only_after_its_warning_and_ends_with_its_lancer) {
    start("l.m");
    siege_beam(game, vec(gun->x, 0), 1, &(Cues){0});
    peace(0, BEAM_WARNING_TICKS - 1);
    assert_true(gun->alive);
    peace(0, 1);
    assert_false(gun->alive);
    shoot(foes[0].at, GIFT_LANCE);
    assert_int_equal(game->beams[0].ticks_left, 0);
}

TEST(a_guard_takes_one_hit_and_the_last_cannon_ends_the_night) {
    start("m");
    catch_gift(GIFT_GUARD);
    bomb_gun();
    assert_int_equal(game->lives, 4);
    for (int lives = 3; lives >= 0; lives--) {
        bomb_gun();
        assert_int_equal(game->lives, lives);
        peace(0, 130);
    }
    assert_true(played.status.over && !played.status.won);
}

TEST(a_shell_darkens_a_block_and_the_last_light_ends_the_night) {
    start("m");
    gun->safe_ticks = 1000;
    for (int block = 0; block < CITY_MAX_BLOCKS; block++) {
        assert_int_equal(invaders_city_lit(&game->city, SIEGE_CITY), CITY_MAX_BLOCKS - block);
        siege_bomb(game, ORDNANCE_SHELL, vec(FIXED(40 + 80 * block), RAIL_Y), vec(0, FIXED(30)));
        peace(0, 1);
    }
    peace(0, 130);
    assert_true(played.status.over);
    assert_string_equal(played.status.result, "The last light is out");
}

TEST(only_a_full_flare_clears_the_bombs) {
    start("m");
    siege_bomb(game, ORDNANCE_ORB, vec(FIXED(20), FIXED(20)), vec(0, 0));
    gun->flare = FLARE_FULL - 1;
    play_tap(BUTTON_ALT);
    assert_int_equal(game->bombs[0].kind, ORDNANCE_ORB);
    gun->flare = FLARE_FULL;
    play_tap(BUTTON_ALT);
    assert_int_equal(game->bombs[0].kind, ORDNANCE_NONE);
    assert_int_equal(gun->flare, 0);
}

TEST(one_stroke_of_a_key_that_cannot_be_held_fires_for_a_second) {
    start("m");
    play_pads((Pad){BUTTON_FIRE, .releases_unknown = true}, (Pad){0});
    peace(0, 100);
    assert_int_equal(cued(&INVADERS_SOUNDS.fire)->count, 4);
}

TEST(a_refit_is_in_the_next_districts_checkpoint) {
    start("m");
    beat_boss(0);
    while (game->phase != SIEGE_REFIT)
        play_idle(1);
    game->cards[0] = game->cards[1] = game->cards[2] = REFIT_BREECH;
    while (game->phase == SIEGE_REFIT)
        play_tap(BUTTON_FIRE);
    Checkpoint saved = *played.status.checkpoint;
    begin((Setup){2, 1, INVADERS_SIEGE, .checkpoint = &saved});
    assert_int_equal(game->wave, DISTRICT_WAVES);
    assert_int_equal(gun->refits[REFIT_BREECH], 1);
    assert_int_equal(game->lives, 4);
}

TEST(a_continued_siege_remembers_its_weapons_and_untouched_districts) {
    start("m");
    catch_gift(GIFT_LANCE);
    catch_gift(GIFT_SPREAD);
    beat_boss(0);
    while (game->wave < DISTRICT_WAVES)
        play_tap(BUTTON_FIRE);
    int32_t weapons = played.status.feats[FEAT_WEAPONS]; /* The boss may have left a third. */
    Checkpoint saved = *played.status.checkpoint;
    assert_true(weapons >= 2 && siege_accepts(&saved, &setup));
    begin((Setup){2, 1, INVADERS_SIEGE, .checkpoint = &saved});
    assert_int_equal(played.status.feats[FEAT_UNTOUCHED_DISTRICTS], 1);
    catch_gift(GIFT_LANCE);
    assert_int_equal(played.status.feats[FEAT_WEAPONS], weapons);
}

static bool is_ever_dealt(int32_t refit) {
    bool dealt = false;
    for (int deal = 0; deal < 20; deal++) {
        siege_refit_open(game);
        for (int card = 0; card < REFIT_CARDS; card++)
            dealt |= game->cards[card] == refit;
    }
    return dealt;
}

TEST(reserves_are_dealt_only_with_room_for_two_cannons) {
    start("m");
    game->lives = SIEGE_MOST_LIVES - 2;
    assert_true(is_ever_dealt(REFIT_SPARES));
    game->lives++;
    assert_false(is_ever_dealt(REFIT_SPARES));
}

TEST(sandbags_are_dealt_only_with_two_waves_left_to_guard) {
    start("m");
    gun->refits[REFIT_SANDBAGS] = 1;
    assert_true(is_ever_dealt(REFIT_SANDBAGS));
    gun->refits[REFIT_SANDBAGS] = 2;
    assert_false(is_ever_dealt(REFIT_SANDBAGS));
}

TEST(reserves_are_refused_once_a_friend_has_filled_the_last_room) {
    begin((Setup){1, 2, INVADERS_SIEGE, .choices = {[INVADERS_OPTION_TEAM] = 1}});
    game->lives = SIEGE_MOST_LIVES - 2;
    siege_refit_open(game);
    game->phase = SIEGE_REFIT;
    game->cards[0] = REFIT_SPARES;
    game->cards[1] = REFIT_BREECH;
    play_idle(TICKS_PER_SECOND);
    play_hold(BUTTON_FIRE, BUTTON_FIRE, 1);
    assert_int_equal(game->lives, SIEGE_MOST_LIVES);
    assert_int_equal(game->offers.choosing, 1 << 1);
}

TEST(the_hard_bot_sees_the_dawn_and_a_newcomer_lasts_two_minutes) {
    play_with_bots(&invaders_game, (Setup){1, 1, INVADERS_SIEGE, DIFFICULTY_NORMAL}, BOT_HARD,
                   90000);
    assert_true(played.status.over && played.status.won);
    for (uint64_t seed = 1; seed <= 4; seed++) {
        play_with_bots(&invaders_game, (Setup){seed, 1, INVADERS_SIEGE}, BOT_CLUMSY, 7200);
        assert_false(played.status.over);
    }
}

TEST(in_a_party_each_seat_scores_for_itself_and_no_cannon_is_spent) {
    begin(game_party_setup(&invaders_game, 0, 2, 2, 1));
    peace(0, 1);
    muster("e.m");
    int32_t lives = game->lives;
    siege_hurt_foe(game, foes, 1, 1, &(Cues){0});
    bomb_gun();
    assert_int_equal(played.status.score[0], 0);
    assert_int_equal(played.status.score[1], 30);
    assert_true(!gun->alive && game->lives == lives);
}

TEST(swatter_takes_50_creatures_and_unbroken_100_with_no_gap) {
    static const char ROWS[] = "mmmmmmmmmmm\nmmmmmmmmmmm\nmmmmmmmmmmm\nmmmmmmmmmmm\nmmmmmmmmmmm";
    start(ROWS);
    shoot_foes(0, 49);
    assert_false(won("swatter"));
    shoot_foes(49, 1);
    assert_true(won("swatter"));
    peace(0, 101);
    assert_int_equal(gun->chain.count, 0);
    gun->chain.count = 98;
    shoot_foes(50, 1);
    assert_false(won("unbroken"));
    shoot_foes(51, 1);
    assert_true(won("unbroken"));
}

TEST(full_spectrum_takes_four_different_weapons) {
    start("m");
    for (int gift = 0; gift < 6; gift++)
        catch_gift(gift % 3);
    assert_false(won("full-spectrum"));
    catch_gift(GIFT_SPREAD);
    assert_true(won("full-spectrum"));
}

TEST(regicide_takes_the_first_boss_and_sound_sleepers_three_untouched_districts) {
    start("m");
    reach_boss(0);
    assert_false(won("regicide"));
    beat_boss(0);
    assert_true(won("regicide"));
    beat_boss(1);
    siege_strike_city(game, 0, &(Cues){0});
    siege_repair(game);
    beat_boss(2);
    assert_false(won("sound-sleepers"));
    game->city_hits = 0;
    beat_boss(3);
    assert_true(won("sound-sleepers"));
}

TEST(only_on_easy_does_every_wave_open_with_a_guard) {
    for (Difficulty difficulty = DIFFICULTY_EASY; difficulty < DIFFICULTY_COUNT; difficulty++) {
        begin((Setup){1, 1, INVADERS_SIEGE, difficulty});
        for (int32_t wave = 0; wave < 2; wave++) {
            assert_int_equal(gun->guarded, difficulty == DIFFICULTY_EASY);
            gun->guarded = false;
            game->phase = SIEGE_CLEARED;
            while (game->wave == wave)
                play_idle(1);
        }
    }
}

TEST(the_flare_is_not_prompted_for_until_it_is_full) {
    start("m");
    assert_int_equal(played.status.unneeded, BUTTON_ALT | BUTTON_UP);
    gun->flare = FLARE_FULL;
    peace(0, 1);
    assert_int_equal(played.status.unneeded, 0);
}

TEST(first_light_takes_the_last_boss_and_the_longest_night_takes_hard) {
    for (Difficulty difficulty = DIFFICULTY_NORMAL; difficulty <= DIFFICULTY_HARD; difficulty++) {
        start_at(difficulty, "m");
        beat_boss(3);
        assert_false(won("first-light"));
        beat_boss(4);
        assert_true(won("first-light"));
        assert_int_equal(won("longest-night"), difficulty == DIFFICULTY_HARD);
    }
}

TEST(jackpot_takes_the_ship_that_pays_300) {
    begin((Setup){1, 1, INVADERS_CLASSIC});
    Invaders *classic = &whole->classic;
    for (int shots = 7; shots <= 8; shots++) {
        classic->fronts[0].wave_shots = shots;
        classic->mystery_direction = 1;
        classic->mystery_x = FIXED(100);
        classic->cannons[0].shots[0] = (CannonShot){true, {FIXED(100), MYSTERY_Y}};
        play_idle(1);
        assert_int_equal(won("jackpot"), shots == 8);
    }
}

TEST(old_guard_takes_four_waves_however_late_the_first_is) {
    begin((Setup){1, 1, INVADERS_CLASSIC, DIFFICULTY_HARD});
    for (int wave = 1; wave <= 4; wave++) {
        whole->classic.fronts[0].fleet.living = 0;
        play_idle(INVADERS_CLEARED_TICKS + READY_TICKS + 2);
        assert_int_equal(won("old-guard"), wave == 4);
    }
}
