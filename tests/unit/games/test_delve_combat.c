/* Upgrades, enemies and bosses. */
#include "tests/support/delve.h"

static int32_t damage_to(const Foe *foe) {
    return DUMMY_HEALTH - foe->health;
}

static void shoot_once(void) {
    play_tap(BUTTON_FIRE);
    play_idle(90);
}

TEST(a_plain_shot_does_ten_to_the_first_foe_alone) {
    Delve *game = delve_arena(1);
    Foe *first = delve_dummy(game, 150, 0), *second = delve_dummy(game, 220, 0);
    shoot_once();
    assert_true(damage_to(first) == SHOT_DAMAGE && damage_to(second) == 0);
}

/* The shot is fired away from every foe. Only the wall, then homing, then a splinter, then a chain
 * can bring fire to the last. */
static bool fire_reaches_the_last_foe(int32_t left_out) {
    static const char *const TRICKS[] = {"India Rubber", "Lodestone", "Splinter", "Arc Coil",
                                         "Tinder"};
    Delve *game = delve_arena(1);
    for (int32_t i = 0; i < COUNT_OF(TRICKS); i++)
        if (i != left_out)
            delve_give(game, TRICKS[i]);
    game->heroes[0].at.y -= FIXED(200);
    game->fight.shots[0] = (Shot){
        vec(DECK_X + DECK.w - FIXED(5), MIDDLE.y), 0, 0, 100, SHOT_UNITS_PER_TICK, 0, FIXED(330),
        game->heroes[0].traits[TRAIT_BOUNCE]};
    delve_dummy(game, 260, 45);
    delve_dummy(game, 130, 115);
    Foe *last = delve_dummy(game, 10, 140);
    play_idle(70);
    return last->burn_ticks > 0;
}

TEST(bouncing_homing_splitting_chaining_and_burning_all_work_together) {
    assert_true(fire_reaches_the_last_foe(-1));
    for (int32_t left_out = 0; left_out < 5; left_out++)
        assert_false(fire_reaches_the_last_foe(left_out));
}

TEST(folding_a_crowds_shots_keeps_each_players_damage) {
    int32_t dealt[2];
    for (int crowd = 0; crowd < 2; crowd++) {
        Delve *game = delve_arena(crowd ? 4 : 1);
        Foe *foe = delve_dummy(game, 110, 0);
        for (int level = 0; level < 3; level++) {
            delve_give(game, "Twin Wick");
            delve_give(game, "Escapement");
        }
        play_hold(BUTTON_FIRE, 0, 600);
        dealt[crowd] = damage_to(foe);
    }
    assert_near(dealt[1], dealt[0], dealt[0] / 10);
}

/* Returns what a fixed fight leaves: the same script, with shots, dashes, kills and hits. */
static uint32_t outcome_with(int32_t upgrade) {
    Delve *game = delve_arena(1);
    Hero *hero = game->heroes;
    Foe *dummies[] = {delve_dummy(game, 135, 30), delve_dummy(game, 250, -20),
                      delve_dummy(game, -150, 0), delve_dummy(game, 0, -50),
                      delve_dummy(game, 420, 0)};
    uint32_t outcome = 0;
    hero->health = 3;
    hero->oil = 17;
    if (upgrade != NOBODY)
        delve_hero_upgrade(game, 0, upgrade);
    for (int round = 0; round < 6 && hero->health > 0; round++) {
        hero->at = MIDDLE;
        hero->facing = round == 1 ? DEGREES(140) : 0;
        Foe *prey = delve_live_foe(game, FOE_SLAG, 120, 0);
        prey->health = 25;
        prey->champion = round == 0;
        delve_bullet_add(game, vec(MIDDLE.x + FIXED(200), MIDDLE.y + FIXED(14)), vec(-FIXED(2), 0),
                         0);
        play_hold(BUTTON_FIRE, 0, 110);
        play_hold(BUTTON_RIGHT | BUTTON_ALT, 0, 18);
        outcome = outcome * 31 + (uint32_t)(hero->at.x + hero->dash_rest + hero->charge +
                                            game->fight.bullet_count);
        hero->safe_ticks = round < 3;
        delve_hero_hurt(game, 0, &(Cues){0});
        play_idle(6);
        outcome = outcome * 31 + (uint32_t)hero->health;
    }
    for (int i = 0; i < COUNT_OF(dummies); i++)
        outcome = outcome * 31 + (uint32_t)(damage_to(dummies[i]) + dummies[i]->chill);
    for (int i = 0; i < MOST_PICKUPS; i++)
        outcome += (uint32_t)game->fight.pickups[i].kind;
    return outcome + (uint32_t)game->journey.cogs;
}

TEST(each_of_the_forty_upgrades_changes_how_a_fight_goes) {
    uint32_t plain = outcome_with(NOBODY);
    assert_int_equal(outcome_with(NOBODY), plain);
    for (int32_t i = 0; i < UPGRADE_COUNT; i++)
        if (outcome_with(i) == plain)
            fail_msg("%s does nothing", DELVE_UPGRADES[i].name);
}

TEST(every_foe_but_the_tinker_hurts_one_who_stands_still_and_each_attack_is_signalled) {
    for (FoeKind kind = 0; kind < FOE_KINDS; kind++) {
        Delve *game = delve_arena(1);
        Foe *foe = delve_live_foe(game, kind, 160, 160);
        foe->heading = DEGREES(225);
        int32_t warned = 0;
        while (game->heroes[0].health == 6 && played.ticks < 15 * TICKS_PER_SECOND) {
            play_idle(1);
            if (foe->stage == FOE_ATTACKING)
                assert_true(warned >= TICKS_PER_SECOND / 2);
            warned = foe->stage == FOE_ROAMING ? 0 : warned + (foe->stage == FOE_WARNING);
        }
        if ((game->heroes[0].health < 6) != (kind != FOE_TINKER))
            fail_msg("the %s", DELVE_FOES[kind].name);
    }
}

TEST(a_pincer_is_safe_from_the_front_and_a_shining_knight_sends_shots_back) {
    Delve *game = delve_arena(1);
    Foe *pincer = delve_live_foe(game, FOE_PINCER, 200, 0);
    pincer->heading = DEGREES(180);
    play_hold(BUTTON_FIRE, 0, 50);
    assert_int_equal(pincer->health, pincer->full_health);
    pincer->heading = 0;
    play_hold(BUTTON_FIRE, 0, 20);
    assert_true(pincer->health < pincer->full_health);

    game = delve_arena(1);
    Foe *knight = delve_live_foe(game, FOE_KNIGHT, 300, 0);
    knight->stage = FOE_ATTACKING;
    knight->ticks = 70;
    play_hold(BUTTON_FIRE, 0, 30);
    assert_true(knight->health == knight->full_health && game->fight.bullet_count == 1);
}

TEST(a_sludge_splits_once_and_a_tinker_mends) {
    Delve *game = delve_arena(1);
    delve_foe_break(game, delve_live_foe(game, FOE_SLUDGE, 300, 0), &(Cues){0});
    assert_int_equal(delve_foe_count(game), 1 + 3);
    delve_foe_break(game, &game->fight.foes[1], &(Cues){0});
    assert_int_equal(delve_foe_count(game), 1 + 2);

    game = delve_arena(1);
    Foe *patient = delve_dummy(game, 250, 60);
    patient->health = 1;
    delve_live_foe(game, FOE_TINKER, 250, 0);
    play_idle(150);
    assert_true(patient->health > 1);
}

TEST(a_keg_waits_and_then_hurts_foe_and_lamplighter_alike) {
    Delve *game = delve_arena(1);
    Foe *foe = delve_dummy(game, 88, 70);
    game->fight.deck.tiles[ROWS / 2 * COLUMNS + COLUMNS / 2 + 2] = TILE_KEG;
    play_tap(BUTTON_FIRE);
    play_idle(30);
    assert_true(damage_to(foe) == 0 && game->heroes[0].health == 6);
    play_idle(20);
    assert_true(damage_to(foe) > SHOT_DAMAGE && game->heroes[0].health == 5);
}

TEST(a_mallet_hurls_a_foe_into_a_pit) {
    for (int mallets = 0; mallets < 2; mallets++) {
        Delve *game = delve_arena(1);
        Foe *foe = delve_live_foe(game, FOE_SLAG, 92, 0);
        foe->stage = FOE_RESTING;
        foe->ticks = 100;
        game->fight.deck.tiles[ROWS / 2 * COLUMNS + COLUMNS / 2 + 3] = TILE_PIT;
        if (mallets)
            delve_give(game, "Mallet");
        shoot_once();
        assert_int_equal(foe->stage == FOE_ABSENT, mallets);
    }
}

TEST(each_boss_has_phases_that_all_open_its_core_and_all_hurt_one_who_stands_still) {
    for (int32_t floor = 0; floor < FLOORS; floor++) {
        Delve *game = play_start(&delve_game, delve_setup(1));
        const BossPlan *plan = &DELVE_WARDENS[floor].boss;
        Boss *boss = &game->fight.warden.boss;
        int32_t phases = 0;
        delve_go_to(game, floor, ROOM_BOSS);
        for (; boss->stage != BOSS_DYING; phases++) {
            for (int32_t hits = cued(&DELVE_SOUNDS.hurt)->count;
                 cued(&DELVE_SOUNDS.hurt)->count == hits || !boss_is_open(boss, plan);
                 play_idle(1)) {
                assert_true(played.ticks < 10000);
                game->heroes[0].health = 6;
            }
            delve_warden_hurt(game, (Blow){0, DUMMY_HEALTH, .on_core = true}, &(Cues){0});
        }
        assert_true(phases >= 3);
        delve_win_fight(game);
        assert_int_equal(delve_fixture(game), floor + 1 < FLOORS ? FIXTURE_CHEST : FIXTURE_STAIRS);
    }
}

TEST(the_oil_can_is_not_spent_on_a_fallen_hero) {
    for (int health = 0; health < 2; health++) {
        Delve *game = delve_arena(2);
        Hero *hero = game->heroes;
        delve_give(game, "Oil Can");
        game->heroes[1].at.y += FIXED(150);
        hero->oil = 17;
        Foe *foe = delve_dummy(game, 250, 0);
        foe->health = 1;
        play_tap(BUTTON_FIRE);
        hero->health = health;
        play_idle(90);
        assert_int_equal(hero->health, 2 * health);
        assert_int_equal(hero->oil, health ? 0 : 18);
    }
}
