/* A run of missions, the race, and their challenges. */
#include <string.h>

#include "tests/support/lander.h"

static bool won(const char *name) {
    const Challenge *challenge = lander_game.challenges;
    while (strcmp(challenge->name, name) != 0)
        assert_non_null((++challenge)->name);
    Setup setup = {.mode = whole_game()->mode, .difficulty = whole_game()->sortie.difficulty};
    return challenge_is_met(challenge, &setup, &played.status);
}

static void bots_fly(int players) {
    for (int seat = 0; seat < players; seat++)
        match_set_bot(&played, seat, BOT_HARD, 1);
    while (whole_game()->campaign.leg < LEG_DEBRIEF && played.ticks < 4 * 3600)
        play_idle(1);
}

TEST(the_hard_bot_flies_every_mission_on_hard_and_two_share_the_work) {
    for (int mission = 1; mission <= MISSIONS; mission++) {
        for (int players = 1; players <= 2; players++) {
            const SoftLanding *game =
                briefed(mission, players == 1 ? DIFFICULTY_HARD : DIFFICULTY_EASY, players);
            bots_fly(players);
            if (game->campaign.leg != LEG_DEBRIEF)
                fail_msg("mission %d, %d players", mission, players);
        }
    }
}

TEST(every_mission_can_earn_three_stars) {
    for (int mission = 1; mission <= MISSIONS; mission++) {
        const SoftLanding *game = briefed(mission, DIFFICULTY_NORMAL, 1);
        bots_fly(1);
        if (stars_of(&game->campaign.record, mission - 1) != STARS_PER_LEVEL)
            fail_msg("mission %d", mission);
    }
}

TEST(a_beaten_boss_falls_and_lies_on_the_ground) {
    for (int mission = 10; mission <= MISSIONS; mission += 10) {
        const Warden *warden = &briefed(mission, DIFFICULTY_EASY, 1)->sortie.warden;
        bots_fly(1);
        assert_true(warden->beaten && warden->grounded && warden->at.y > warden->home.y + 4 * CELL);
    }
}

TEST(a_newcomer_lasts_two_minutes_on_easy) {
    for (uint64_t seed = 0; seed < 3; seed++) {
        play_with_bots(&lander_game, (Setup){seed, 1, MODE_MISSIONS, DIFFICULTY_EASY}, BOT_CLUMSY,
                       2 * 3600);
        assert_true(!played.status.over && played.status.feats[FEAT_MISSIONS] >= 1);
    }
}

TEST(the_par_clock_starts_with_the_first_lift_off_or_shot_and_never_stops) {
    for (int shoots = 0; shoots < 2; shoots++) {
        Sortie *sortie = on_mission(1);
        int32_t par = lander_ticks_to_spare(sortie);
        play_hold(BUTTON_LEFT, 0, 5 * TICKS_PER_SECOND);
        assert_int_equal(lander_ticks_to_spare(sortie), par);
        play_hold(shoots ? BUTTON_ALT : BUTTON_UP, 0, 20);
        int32_t left = lander_ticks_to_spare(sortie);
        assert_true(left < par);
        lander_launch(sortie, 0);
        play_idle(100);
        assert_int_equal(lander_ticks_to_spare(sortie), left - 100);
    }
}

TEST(a_parked_craft_is_prompted_to_burn_and_not_to_tilt) {
    on_mission(1);
    assert_int_equal(played.status.unneeded & (BUTTON_LEFT | BUTTON_UP), BUTTON_LEFT);
    play_hold(BUTTON_UP, 0, 30);
    assert_int_equal(played.status.unneeded & BUTTON_LEFT, 0);
}

TEST(one_star_is_for_finishing_one_for_time_and_one_for_fuel) {
    for (int pars = 0; pars < 4; pars++) {
        Sortie *sortie = on_mission(1);
        assert_false(won("wings"));
        finish_mission(sortie, pars & 1, pars & 2);
        int stars = 1 + pars % 2 + pars / 2;
        assert_int_equal(stars_of(played.status.progress, 0), stars);
        assert_int_equal(played.status.score[0], 500 * stars);
        assert_int_equal(sortie->spares, 4 + (stars == 3));
        assert_true(won("wings"));
    }
}

TEST(a_mission_flown_again_counts_once_at_its_best) {
    Sortie *sortie = on_mission(1);
    static const uint32_t SCORES[] = {1000, 1000, 1500};
    for (int flight = 0; flight < 3; flight++) {
        finish_mission(sortie, flight != 1, flight == 2);
        assert_int_equal(played.status.score[0], SCORES[flight]);
        play_idle(70);
        play_tap(BUTTON_ALT);
        assert_int_equal(whole_game()->campaign.leg, LEG_MAP);
        await_flight();
        assert_int_equal(sortie->site, 0);
    }
}

TEST(the_first_mission_has_a_checkpoint_once_the_run_has_something_to_keep) {
    Sortie *sortie = on_mission(1);
    assert_null(played.status.checkpoint);
    finish_mission(sortie, true, false);
    play_idle(70);
    play_tap(BUTTON_ALT);
    await_flight();
    assert_non_null(played.status.checkpoint);
    Checkpoint kept = *played.status.checkpoint;
    play_start(&lander_game, (Setup){1, 1, MODE_MISSIONS, DIFFICULTY_NORMAL, .checkpoint = &kept});
    assert_true(sortie->site == 0 && played.status.score[0] == 1000);
    assert_int_equal(played.status.feats[FEAT_STARS], 2);
}

TEST(saved_stars_open_the_map_at_the_first_mission_not_yet_flown) {
    StarRecord record = {{3, 1, 2}};
    const SoftLanding *game =
        play_start(&lander_game, (Setup){1, 1, MODE_MISSIONS, .progress = &record});
    assert_true(game->campaign.leg == LEG_MAP && game->campaign.map.open == 4);
    await_flight();
    assert_int_equal(game->sortie.site, 3);
}

TEST(the_run_ends_when_the_last_spare_is_wrecked) {
    Sortie *sortie = on_mission(1);
    for (int wreck = 0; wreck <= 4; wreck++) {
        assert_false(played.status.over);
        lander_wreck(sortie, 0, &(Cues){0});
        play_idle(120);
    }
    assert_true(played.status.over && !played.status.won);
}

TEST(every_third_mission_brings_a_refit_which_a_checkpoint_keeps_with_all_else) {
    static SoftLanding before;
    Sortie *sortie = on_mission(1);
    for (int flown = 1; flown <= 3; flown++) {
        finish_mission(sortie, true, false);
        await_flight();
        int levels = 0;
        for (int refit = 0; refit < REFITS; refit++)
            levels += sortie->refits[0][refit];
        assert_int_equal(levels, flown / 3);
    }
    before = *whole_game();
    play_start(&lander_game, (Setup){1, 1, MODE_MISSIONS, DIFFICULTY_NORMAL,
                                     .checkpoint = &before.campaign.checkpoint});
    assert_true(sortie->site == 3 && played.status.score[0] == 3000);
    assert_memory_equal(sortie->refits, before.sortie.refits, sizeof sortie->refits);
    assert_memory_equal(sortie->feats, before.sortie.feats, sizeof sortie->feats);
}

TEST(a_whole_run_ends_in_a_win_and_its_medals_come_at_their_counts) {
    Sortie *sortie = &briefed(1, DIFFICULTY_HARD, 1)->sortie;
    for (int flown = 1, stars = 0; flown <= MISSIONS; flown++) {
        bool two = flown == 10 || flown == 18, one = flown == 11;
        await_flight();
        finish_mission(sortie, !one && flown != 19, !one && !two && flown != 19);
        stars += one || flown == 19 ? 1 : 3 - two;
        assert_int_equal(played.status.feats[FEAT_STARS], stars);
        assert_int_equal(won("constellation"), stars >= 30);
        assert_int_equal(won("ace"), stars >= 50);
        assert_int_equal(won("all-hands"), flown == MISSIONS);
    }
    await_flight();
    assert_true(played.status.won);
}

TEST(full_house_needs_three_in_one_trip) {
    for (int pads = 1; pads <= 2; pads++) {
        Sortie *sortie = on_mission(3);
        for (int deck = 0; deck < pads; deck++) {
            set_down(sortie, deck, 50);
            play_idle(90);
        }
        set_down(sortie, lander_home_deck(sortie), 50);
        assert_int_equal(played.status.score[0], 300 * (1 + pads));
        assert_int_equal(won("full-house"), pads == 2);
    }
}

TEST(feather_needs_five_perfect_landings_and_a_hop_is_none) {
    Sortie *sortie = on_mission(6);
    static const int DESCENTS[] = {30, 30, 45, 30, 30, 30, 30};
    for (int landing = 0; landing < COUNT_OF(DESCENTS); landing++) {
        assert_false(won("feather"));
        sortie->ships[0].phase_ticks = landing == 3 ? 60 : 200;
        set_down(sortie, 1 + landing % 2, DESCENTS[landing]);
    }
    assert_true(won("feather"));
}

TEST(white_gloves_needs_four_crates_that_were_never_knocked) {
    Sortie *sortie = on_mission(4);
    Thing *crate = first_thing(sortie, THING_CRATE);
    for (int delivery = 0; delivery < 5; delivery++) {
        assert_false(won("white-gloves"));
        *crate = (Thing){THING_CRATE, crate->home, {0, delivery == 2 ? FIXED(1) : 0},
                         crate->home, .ticks = 1,  .health = 1};
        play_idle(1);
        crate->at = vec_sub(sortie->decks[lander_home_deck(sortie)].at, vec(0, CRATE_RADIUS));
        play_idle(1);
    }
    assert_true(won("white-gloves"));
    assert_int_equal(played.status.score[0], 5 * 500 + 4 * 250);
}

TEST(needle_needs_a_good_landing_on_the_narrowest_pad_and_fumes_2000_points) {
    for (int miss = 0; miss < 3; miss++) {
        Lander *game = in_flight(DIFFICULTY_NORMAL, 1);
        game->pilots[0].score = 1750 + 45 * (miss == 1);
        hover(game, miss == 1 ? 4 : 5, 0);
        game->craft.velocity.y = PER_SECOND(miss == 2 ? 14 : 5);
        play_idle(1);
        assert_int_equal(won("needle"), !miss);
        assert_int_equal(won("fumes"), !miss);
    }
}

static Sortie *racing(int players) {
    SoftLanding *game = play_start(&lander_game, (Setup){1, players, MODE_RACE, DIFFICULTY_NORMAL});
    play_past_ready();
    return &game->sortie;
}

/* Returns what the pad paid. */
static int take_a_pad(Sortie *sortie, int seat) {
    uint32_t before = played.status.score[seat];
    int deck = first_deck(sortie, DECK_PLAIN);
    sortie->decks[deck].prize = 100;
    sortie->ships[seat].deck = deck;
    play_idle(1);
    sortie->ships[seat].deck = lander_home_deck(sortie);
    sortie->decks[deck].lit = 0;
    return (int)(played.status.score[seat] - before);
}

TEST(a_streak_pays_more_until_a_rival_lands_and_four_win_claim_jumper) {
    static const int TAKERS[] = {0, 0, 0, 1, 0, 0, 0, 0},
                     PAID[] = {100, 150, 200, 100, 100, 150, 200, 250};
    Sortie *sortie = racing(2);
    for (int i = 0; i < COUNT_OF(TAKERS); i++) {
        assert_false(won("claim-jumper"));
        assert_int_equal(take_a_pad(sortie, TAKERS[i]), PAID[i]);
    }
    assert_true(won("claim-jumper"));
}

TEST(in_the_race_a_shot_shoves_a_rival_and_does_it_no_harm) {
    Sortie *sortie = racing(2);
    Ship *rival = &sortie->ships[1];
    *rival = *fly_at(sortie, vec(FIXED(300), FIXED(50)), vec(0, 0));
    rival->at.x += FIXED(90);
    play_hold(BUTTON_ALT, 0, 20);
    assert_true(rival->velocity.x > FIXED(1) && rival->hull == 3);
}

TEST(a_race_is_four_heats_in_which_every_bot_scores_and_the_totals_decide) {
    play_with_bots(&lander_game, (Setup){1, 4, MODE_RACE, DIFFICULTY_NORMAL}, BOT_HARD, 5 * 3600);
    const Race *race = &whole_game()->race;
    assert_true(played.status.over && race->heat == 3 && played.status.winners != 0);
    for (int seat = 0; seat < SEATS; seat++)
        assert_true(race->totals[seat] >= 1000 && played.status.score[seat] == race->totals[seat]);
}
