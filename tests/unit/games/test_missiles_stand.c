#include "tests/support/endurance.h"
#include "tests/support/missiles.h"

enum { CITY = 2, CENTRE_BASE = 4 };

static int count_of(const Missiles *game, ThreatKind kind) {
    int count = 0;
    for (int i = 0; i < MAX_THREATS; i++)
        count += game->threats[i].kind == kind;
    return count;
}

static void buy(Missiles *game, int32_t ware) {
    play_idle(TICKS_PER_SECOND);
    game->stand.offers.cursors[0] = ware;
    play_tap(BUTTON_FIRE);
}

TEST(a_magazine_holds_five_and_loads_one_a_second_or_slower_with_a_base_out) {
    Missiles *game = quiet_night();
    for (int shot = 0; shot < 7; shot++)
        click(place(600, 100), BUTTON_FIRE);
    assert_int_equal(game->launched, 5);
    assert_int_equal(cued(&MISSILES_SOUNDS.empty)->count, 2);
    play_idle(3 * TICKS_PER_SECOND);
    assert_int_equal(game->stand.gunners[0].missiles, 3);
    drop_on(game, THREAT_WARHEAD, CENTRE_BASE);
    game->stand.gunners[0] = (Gunner){0};
    play_idle(3 * TICKS_PER_SECOND);
    assert_int_equal(game->stand.gunners[0].missiles, 2);
}

TEST(the_nearest_base_fires_and_one_that_is_hit_comes_back_in_eight_seconds) {
    Missiles *game = quiet_night();
    drop_on(game, THREAT_WARHEAD, CENTRE_BASE);
    click(place(660, 100), BUTTON_FIRE);
    assert_int_equal(game->interceptors[0].flight.from.x, site_place(game, 0).x);
    play_idle(BASE_OUT_TICKS - 100 + 5);
    click(place(660, 100), BUTTON_FIRE);
    assert_int_equal(game->interceptors[0].flight.from.x, site_place(game, CENTRE_BASE).x);
}

TEST(each_link_is_worth_one_more_times_up_to_eight) {
    Missiles *game = quiet_night();
    make_chain(game, 10);
    assert_int_equal(game->score, 25 * (36 + 8 + 8));
    assert_int_equal(game->stand.funds, game->score);
    make_chain(game, 1);
    assert_int_equal(game->score, 25 * (36 + 8 + 8 + 1));
}

TEST(chains_charge_a_sunburst_of_nine_fireballs_which_does_not_charge_the_next) {
    Missiles *game = quiet_night();
    make_chain(game, 20);
    click(place(600, 300), BUTTON_ALT);
    assert_int_equal(game->blast_count, 0);
    make_chain(game, 20);
    hang(game, THREAT_WARHEAD, 600, 300);
    hang(game, THREAT_WARHEAD, 740, 300);
    click(place(600, 300), BUTTON_ALT);
    assert_int_equal(game->blast_count, 9 + 1);
    play_idle(30);
    assert_int_equal(missiles_threat_count(game), 0);
    assert_int_equal(game->stand.gunners[0].charge, 0);
}

TEST(a_city_loses_its_dome_then_burns_then_falls_and_a_meteor_flattens_one) {
    Missiles *game = quiet_night();
    const Site *city = &game->sites[CITY];
    game->sites[CITY].domed = true;
    drop_on(game, THREAT_WARHEAD, CITY);
    assert_true(city->standing && !city->domed && !city->burning);
    drop_on(game, THREAT_WARHEAD, CITY);
    assert_true(city->standing && city->burning);
    drop_on(game, THREAT_WARHEAD, CITY);
    assert_false(city->standing);
    drop_on(game, THREAT_METEOR, CITY + 1);
    assert_int_equal(missiles_city_count(game), 4);
}

TEST(a_row_that_lands_together_strikes_once_and_scores_nothing) {
    Missiles *game = quiet_night();
    for (int i = 0; i < 4; i++)
        missiles_send(game, THREAT_WARHEAD, place(300 + 42 * i, 400), site_place(game, CITY));
    play_idle(500);
    assert_true(game->sites[CITY].standing && game->sites[CITY].burning);
    assert_int_equal(game->score, 0);
}

TEST(tough_enemies_take_a_fireball_for_each_point_of_health) {
    static const ThreatKind KINDS[] = {THREAT_IRONCLAD, THREAT_LANCER, THREAT_METEOR};
    for (int i = 0; i < COUNT_OF(KINDS); i++) {
        Missiles *game = quiet_night();
        hang(game, KINDS[i], 600, 200);
        int shots = 0;
        for (; count_of(game, KINDS[i]) > 0; shots++)
            shoot(game, place(600, 170));
        assert_int_equal(shots, KINDS[i] == THREAT_METEOR ? 3 : 2);
    }
}

TEST(a_splitter_becomes_three_warheads_and_a_bomber_drops_them) {
    Missiles *game = quiet_night();
    missiles_send(game, THREAT_SPLITTER, place(600, 150), place(600, 684));
    play_idle(220);
    assert_true(count_of(game, THREAT_SPLITTER) == 0 && count_of(game, THREAT_WARHEAD) == 3);
    game = quiet_night();
    missiles_send(game, THREAT_BOMBER, place(0, 150), place(1344, 150));
    play_idle(230);
    assert_int_equal(count_of(game, THREAT_WARHEAD), 2);
}

TEST(a_faded_phantom_passes_through_fire) {
    Missiles *game = quiet_night();
    Threat *phantom = hang(game, THREAT_PHANTOM, 600, 200);
    phantom->ticks = 90;
    missiles_ignite(game, missiles_stand_blast(game, place(600, 200)));
    play_idle(60);
    assert_int_equal(phantom->kind, THREAT_PHANTOM);
    play_idle(12);
    assert_int_equal(phantom->kind, THREAT_NONE);
}

TEST(a_tanker_takes_its_whole_escort) {
    Missiles *game = quiet_night();
    missiles_send_formation(game,
                            &(WaveGroup){.kind = THREAT_TANKER, .place = FORMATION(ESCORT, 8)}, 0);
    play_idle(600);
    missiles_ignite(game, missiles_stand_blast(game, game->threats[0].flight.at));
    play_idle(20);
    assert_int_equal(game->feats[FEAT_CHAIN], 8);
}

TEST(a_lancer_a_skimmer_and_a_dart_each_strike_after_a_warning) {
    static const ThreatKind KINDS[] = {THREAT_LANCER, THREAT_SKIMMER, THREAT_DART};
    for (int i = 0; i < COUNT_OF(KINDS); i++) {
        Missiles *game = quiet_wave(stand_setup(DIFFICULTY_HARD, 1), 19);
        missiles_send_formation(
            game, &(WaveGroup){.kind = (int16_t)KINDS[i], .place = FORMATION(RAIN, 1)}, 0);
        int32_t site = game->threats[0].site, ticks = 0;
        for (; game->sites[site].flash_ticks == 0 && ticks < 1000; ticks++)
            play_idle(1);
        assert_between(ticks, 2 * TICKS_PER_SECOND, 999);
    }
}

TEST(the_relief_plane_mends_a_city_unless_it_is_shot) {
    for (int shot = 0; shot <= 1; shot++) {
        Missiles *game = quiet_night();
        game->sites[CITY].burning = true;
        missiles_send(game, THREAT_RELIEF, place(600, 300), place(700, 300));
        Blast blast = missiles_stand_blast(game, place(620, 300));
        blast.kind = shot ? BLAST_FIRED : BLAST_CHAINED;
        missiles_ignite(game, blast);
        play_idle(200);
        assert_int_equal(game->sites[CITY].burning, shot);
        assert_int_equal(game->score, shot ? 0 : 1000);
    }
}

TEST(supplies_give_a_barrage_a_sunburst_a_dome_and_a_slowdown_in_turn) {
    Missiles *game = quiet_night();
    Threat *far = hang(game, THREAT_WARHEAD, 50, 50);
    for (int turn = 0; turn < 4; turn++) {
        far->flight.speed = turn == 3 ? FIXED(1) : 1;
        hang(game, THREAT_SUPPLY, 600, 300);
        shoot(game, place(600, 300));
    }
    assert_true(game->stand.gunners[0].barrage_ticks > 0 && game->sites[3].domed);
    assert_int_equal(game->stand.gunners[0].charge, SUNBURST_CHARGE);
    assert_int_equal(far->flight.speed, FIXED(1) / 2);
}

TEST(lightning_leaps_from_a_burst_only_in_the_storm) {
    for (int wave = 7; wave <= 8; wave++) {
        Missiles *game = quiet_wave(stand_setup(DIFFICULTY_NORMAL, 1), wave);
        hang(game, THREAT_WARHEAD, 750, 300);
        shoot(game, place(600, 300));
        assert_int_equal(game->feats[FEAT_SHOT_DOWN], wave == 8);
    }
}

TEST(the_shop_takes_funds_and_never_score_and_refuses_what_is_too_dear) {
    Missiles *game = quiet_night();
    game->sites[CITY].standing = false;
    missiles_earn(game, 0, 5000);
    hold_wave(game);
    assert_int_equal(game->score, 5000 + 5 * STAND_CITY_POINTS + CLEAN_WAVE_POINTS);
    Fixed radius = missiles_stand_blast(game, place(0, 0)).widest;
    buy(game, WARE_REBUILD);
    buy(game, WARE_FIRST_UPGRADE + UPGRADE_PAYLOAD);
    buy(game, WARE_DOME);
    assert_true(missiles_city_count(game) == CITIES && !game->sites[3].domed);
    assert_int_equal(missiles_stand_blast(game, place(0, 0)).widest, radius + FIXED(5));
    assert_true(game->stand.funds == 0 && game->score == 6000);
}

TEST(harder_nights_allow_fewer_domes) {
    for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        Missiles *game = quiet_wave(stand_setup(difficulty, 1), 1);
        int domes = 0;
        while (missiles_raise_dome(game))
            domes++;
        assert_int_equal(domes, 6 - 2 * difficulty);
    }
}

TEST(flak_stops_what_slips_past) {
    Missiles *game = quiet_night();
    game->stand.levels[UPGRADE_FLAK] = MOST_LEVEL;
    missiles_send(game, THREAT_WARHEAD, place(300, 200), site_place(game, CITY));
    play_idle(600);
    assert_true(game->feats[FEAT_SHOT_DOWN] == 1 && !game->sites[CITY].burning);
}

TEST(a_checkpoint_holds_the_cities_the_upgrades_and_the_funds) {
    Missiles *game = quiet_night();
    game->sites[1].standing = false;
    game->sites[2].burning = game->sites[3].domed = true;
    game->stand.levels[UPGRADE_LOADER] = 2;
    make_chain(game, 6);
    hold_wave(game);
    leave_shop(game);
    static Missiles before;
    before = *game;
    Checkpoint saved = *played.status.checkpoint;
    Setup setup = stand_setup(DIFFICULTY_NORMAL, 1);
    setup.checkpoint = &saved;
    assert_true(missiles_accepts(&saved, &setup));
    game = play_start(&missiles_game, setup);
    assert_true(game->wave == 2 && game->stand.funds == before.stand.funds);
    assert_memory_equal(game->sites, before.sites, sizeof before.sites);
    assert_memory_equal(game->stand.gunners, before.stand.gunners, sizeof before.stand.gunners);
    assert_memory_equal(game->feats, before.feats, sizeof before.feats);
}

TEST(only_the_open_weak_point_hurts_the_airship) {
    Missiles *game = quiet_wave(stand_setup(DIFFICULTY_NORMAL, 1), AIRSHIP_WAVE);
    const Boss *boss = &game->stand.flagship.boss;
    spend_wave(game);
    play_idle(BOSS_ARRIVAL_TICKS);
    int32_t health = boss->health;
    shoot(game, missiles_weak_point(game));
    assert_int_equal(boss->health, health);
    hit_weak_point(game);
    play_idle(30);
    assert_int_equal(boss->health, health - BOSS_WEAK_FACTOR);
}

TEST(two_hits_foil_the_motherships_beam) {
    for (int hits = 1; hits <= BEAM_FOILING_HITS; hits++) {
        Missiles *game = quiet_wave(stand_setup(DIFFICULTY_NORMAL, 1), NIGHT_WAVES);
        const Boss *boss = &game->stand.flagship.boss;
        spend_wave(game);
        while (boss->phase == 0)
            hit_weak_point(game);
        game->blast_count = 0;
        for (int hit = 0; hit < hits; hit++)
            hit_weak_point(game);
        while (boss->move == 0)
            idle_in_peace(game);
        assert_int_equal(missiles_city_count(game), hits == BEAM_FOILING_HITS ? 6 : 5);
    }
}

TEST(each_odd_wave_brings_a_new_enemy) {
    uint32_t met = 0;
    for (int wave = 1; wave <= NIGHT_WAVES; wave++) {
        const NightWave *night = &MISSILES_NIGHT[wave - 1];
        uint32_t kinds = 0;
        for (const WaveGroup *group = night->plan.groups; group->count; group++)
            kinds |= 1U << group->kind;
        assert_int_equal(kinds & ~met, night->newcomer ? 1U << night->newcomer : 0);
        assert_true(wave % 2 == 0 || threat_is_harmful(night->newcomer));
        met |= kinds;
    }
}

TEST(in_the_party_round_each_seat_scores_its_own_chains_and_no_city_falls) {
    Missiles *game = play_start(&missiles_game, game_party_setup(&missiles_game, 0, 2, 2, 1));
    play_past_ready();
    game->stand.run.ticks = FAR_OFF_TICKS;
    memset(game->threats, 0, sizeof game->threats);
    hang(game, THREAT_WARHEAD, 600, 300);
    play_pads((Pad){0},
              (Pad){.pressed = BUTTON_FIRE, .pointer = place(600, 300), .pointing = true});
    drop_on(game, THREAT_METEOR, CITY);
    assert_true(played.status.score[0] == 0 && played.status.score[1] == 25);
    assert_int_equal(missiles_city_count(game), CITIES);
}

TEST(the_hard_bot_sees_the_dawn_alone_on_hard_and_in_a_team_of_four) {
    play_with_bots(&missiles_game, stand_setup(DIFFICULTY_HARD, 1), BOT_HARD, 25 * 3600);
    assert_true(played.status.over && played.status.won);
    play_with_bots(&missiles_game, stand_setup(DIFFICULTY_NORMAL, SEATS), BOT_HARD, 25 * 3600);
    assert_true(played.status.over && played.status.won);
}

TEST(a_newcomer_lasts_two_minutes_on_easy_and_less_on_each_harder_level) {
    assert_difficulties_in_order(&missiles_game, 2, 12 * 3600);
}

TEST(the_sunburst_is_not_prompted_for_until_it_is_charged_and_a_crowd_is_near) {
    for (int charged = 0; charged < 2; charged++) {
        Missiles *game = quiet_night();
        game->stand.gunners[0].charge = charged * SUNBURST_CHARGE;
        for (int crowd = 1; crowd <= 8; crowd++) {
            hang(game, THREAT_WARHEAD, 500 + 20 * crowd, 300);
            click(place(600, 300), 0);
            assert_int_equal(played.status.unneeded, charged && crowd == 8 ? 0 : BUTTON_ALT);
        }
    }
}

TEST(an_untouched_game_ends) {
    assert_idle_games_end(&missiles_game, 10 * 3600);
}
