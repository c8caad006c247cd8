/* Flying, errands and dangers within one mission. */
#include <string.h>

#include "tests/support/lander.h"

static const Vec SKY = {FIXED(480), FIXED(60)};

static Vec above(Vec at, int height) {
    return vec(at.x, at.y - FIXED(height));
}

TEST(every_site_has_whole_rows_a_home_and_room_for_all_that_it_names) {
    static Sortie sortie = {.seats = 1};
    for (int site = 0; site < SITES; site++) {
        const Site *plan = &LANDER_SITES[site];
        assert_int_equal(strlen(plan->map), plan->map_rows * COLUMNS);
        assert_between(plan->map_rows, 1, ROWS);
        assert_int_equal(plan->map[strspn(plan->map, " #=HBFRmcCn*fts|-gvoWX")], 0);
        lander_sortie_open(&sortie, site);
        assert_int_equal(sortie.decks[lander_home_deck(&sortie)].kind, DECK_HOME);
        assert_true(sortie.deck_count < MAX_DECKS && sortie.thing_count < MAX_THINGS - 4);
        assert_int_equal(lander_errands_left(&sortie) > 0, site < MISSIONS);
    }
}

TEST(a_landing_is_good_then_costs_hull_then_wrecks_as_it_gets_faster) {
    static const struct {
        int descent, hull;
        ShipPhase phase;
    } CASES[] = {
        {90, 3, SHIP_LANDED}, {100, 2, SHIP_FLYING}, {225, 2, SHIP_FLYING}, {235, 0, SHIP_WRECKED}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Sortie *sortie = on_mission(1);
        set_down(sortie, first_deck(sortie, DECK_BEACON), CASES[i].descent);
        assert_int_equal(sortie->ships[0].phase, CASES[i].phase);
        assert_int_equal(sortie->ships[0].hull, CASES[i].hull);
        assert_int_equal(lander_errands_left(sortie), CASES[i].phase == SHIP_LANDED ? 1 : 2);
    }
}

TEST(no_flight_at_top_speed_passes_into_the_rock) {
    for (int heading = 0; heading < 360; heading += 9) {
        Sortie *sortie = on_mission(12);
        Ship *ship = fly_at(sortie, cell_centre(19, 14),
                            vec_polar((Angle)DEGREES(heading), FIXED(2 + heading % 4)));
        ship->hull = 100;
        for (int tick = 0; tick < 150 && ship_is_out(ship); tick++) {
            play_idle(1);
            bool buried = true;
            for (int side = 0; side < 4; side++)
                buried &= lander_in_rock(
                    sortie_site(sortie),
                    vec_add(ship->at, vec_polar((Angle)(side * DEGREES(90)), FIXED(8))));
            assert_false(buried);
        }
    }
}

TEST(the_craft_rights_itself_unless_the_steering_is_manual) {
    for (int manual = 0; manual < 2; manual++) {
        Sortie *sortie = on_mission(1);
        sortie->manual = manual;
        const Ship *ship = fly_at(sortie, SKY, vec(0, 0));
        play_hold(BUTTON_RIGHT, 0, 30);
        play_idle(45);
        assert_int_equal(ship->tilt, manual ? SHIP_MOST_TILT : 0);
    }
}

TEST(without_releases_a_stroke_keeps_its_tilt_until_the_key_could_repeat_and_shoots_a_burst) {
    Sortie *sortie = on_mission(1);
    const Ship *ship = fly_at(sortie, SKY, vec(0, 0));
    play_pads((Pad){BUTTON_LEFT | BUTTON_ALT, BUTTON_LEFT | BUTTON_ALT, .releases_unknown = true},
              (Pad){0});
    for (int tick = 0; tick < 30; tick++)
        play_pads((Pad){.releases_unknown = true}, (Pad){0});
    assert_int_equal(ship->tilt, -SHIP_TURN);
    assert_int_equal(cued(&LANDER_SOUNDS.fire)->count, 3);
}

TEST(home_refuels_and_repairs_and_a_dry_craft_elsewhere_is_lost) {
    Sortie *sortie = on_mission(1);
    Ship *ship = sortie->ships;
    ship->fuel = 0;
    ship->hull = 1;
    play_idle(150);
    assert_true(ship->fuel == FIXED(400) && ship->hull == 3);
    set_down(sortie, first_deck(sortie, DECK_BEACON), 50);
    ship->fuel = 0;
    play_idle(220);
    assert_true(ship_is_home(sortie, ship) && sortie->spares == 3);
    assert_int_equal(lander_errands_left(sortie), 1);
}

TEST(three_fit_aboard_and_a_wreck_sends_them_back) {
    Sortie *sortie = on_mission(5);
    const Ship *ship = sortie->ships;
    for (int deck = 0; deck < sortie->deck_count; deck++) {
        if (sortie->decks[deck].kind == DECK_PLAIN) {
            set_down(sortie, deck, 50);
            play_idle(80);
        }
    }
    assert_int_equal(ship->crew, CABIN_SEATS);
    lander_wreck(sortie, 0, &(Cues){0});
    play_idle(150);
    assert_true(ship->crew == 0 && lander_errands_left(sortie) == 5);
}

TEST(a_crate_hangs_on_its_rope_weighs_the_craft_down_and_can_be_dropped) {
    Fixed climbs[2];
    for (int hooked = 0; hooked < 2; hooked++) {
        Sortie *sortie = on_mission(4);
        Thing *crate = &sortie->things[sortie->thing_count - 1];
        assert_int_equal(crate->kind, THING_CRATE);
        const Ship *ship = fly_at(sortie, above(crate->at, hooked ? 47 : 52), vec(0, 0));
        play_hold(BUTTON_UP, 0, 70);
        climbs[hooked] = -ship->velocity.y;
        assert_int_equal(vec_within(vec_sub(ship->at, crate->at), ROPE_LENGTH + FIXED(2)), hooked);
        play_tap(BUTTON_DOWN);
        assert_int_equal(ship->crate, NOBODY);
    }
    assert_between(climbs[1], climbs[0] * 6 / 10, climbs[0] * 8 / 10);
}

TEST(two_craft_lift_a_heavy_crate_faster_than_one) {
    Fixed climbs[2];
    for (int helped = 0; helped < 2; helped++) {
        Sortie *sortie = &briefed(4, DIFFICULTY_NORMAL, 2)->sortie;
        play_past_ready();
        Thing *crate = &sortie->things[sortie->thing_count - 1];
        crate->kind = THING_HEAVY;
        const Ship *first = fly_at(sortie, above(crate->at, 47), vec(0, 0));
        if (helped)
            sortie->ships[1] = *first;
        play_hold(BUTTON_UP, helped ? BUTTON_UP : 0, 70);
        climbs[helped] = -crate->velocity.y;
    }
    assert_true(climbs[0] > 0 && climbs[1] > climbs[0] * 5 / 4);
}

TEST(a_crate_that_hangs_beside_the_home_pad_is_delivered_when_the_craft_lands) {
    Sortie *sortie = on_mission(4);
    Thing *crate = first_thing(sortie, THING_CRATE);
    crate->at = above(sortie->ships[0].at, 45);
    set_down(sortie, lander_home_deck(sortie), -50);
    assert_false(crate->done);
    set_down(sortie, lander_home_deck(sortie), 50);
    assert_true(crate->done);
}

TEST(a_hard_knock_breaks_only_a_fragile_crate_and_another_takes_its_place) {
    for (int fragile = 0; fragile < 2; fragile++) {
        Sortie *sortie = on_mission(14);
        Thing *crate = first_thing(sortie, THING_FRAGILE);
        crate->kind = fragile ? THING_FRAGILE : THING_CRATE;
        crate->ticks = 1;
        crate->velocity.y = FIXED(1);
        play_idle(2);
        assert_int_equal(cued(&LANDER_SOUNDS.blast)->count, fragile);
        assert_int_equal(lander_errands_left(sortie), 2);
    }
}

TEST(wind_blows_in_the_open_and_not_in_a_cave) {
    const Sortie *sortie = on_mission(15);
    play_idle(200);
    assert_true(lander_forces(sortie, SKY).x > 0);
    assert_int_equal(lander_forces(sortie, cell_centre(7, 16)).x, 0);
}

TEST(a_turret_warns_before_it_fires_and_can_be_hit_only_once_it_has) {
    Sortie *sortie = on_mission(7);
    Thing *turret = first_thing(sortie, THING_TURRET);
    for (Thing *other = turret + 1; other < sortie->things + sortie->thing_count; other++)
        other->done = true;
    Vec near = above(turret->at, 110);
    hold_at(sortie, near, BUTTON_ALT, WARNING_TICKS - 1);
    assert_true(turret->health == 4 && cued(&LANDER_SOUNDS.enemy_fire)->count == 0);
    hold_at(sortie, near, BUTTON_ALT, 90);
    assert_true(turret->done && sortie->ships[0].hull == 2);
    assert_int_equal(played.status.score[0], 250);
}

TEST(a_gate_hurts_only_while_it_is_on_and_never_without_its_generator) {
    for (int state = 0; state < 3; state++) {
        Sortie *sortie = on_mission(13);
        Thing *gate = first_thing(sortie, THING_GATE),
              *generator = first_thing(sortie, THING_GENERATOR);
        gate->ticks = state ? CYCLE_TICKS - CYCLE_ON_TICKS : 0;
        while (state == 2 && !generator->done)
            lander_damage_thing(sortie, generator, &(Cues){0});
        hold_at(sortie, vec_lerp(gate->at, gate->home, FIXED_ONE / 2), 0, 5);
        assert_int_equal(sortie->ships[0].hull, state == 1 ? 2 : 3);
    }
}

TEST(icicles_and_mines_strike_only_after_their_warning) {
    for (int mine = 0; mine < 2; mine++) {
        Sortie *sortie = on_mission(mine ? 9 : 12);
        Vec near =
            above(first_thing(sortie, mine ? THING_MINE : THING_ICICLE)->at, mine ? 40 : -60);
        hold_at(sortie, near, 0, WARNING_TICKS - 1);
        assert_int_equal(sortie->ships[0].hull, 3);
        hold_at(sortie, near, 0, 40);
        assert_int_equal(sortie->ships[0].hull, 2);
    }
}

TEST(a_geyser_lifts_on_rime_and_burns_on_kiln) {
    for (int kiln = 0; kiln < 2; kiln++) {
        Sortie *sortie = on_mission(kiln ? 16 : 11);
        Thing *geyser = first_thing(sortie, THING_GEYSER);
        geyser->ticks = CYCLE_TICKS - CYCLE_ON_TICKS;
        hold_at(sortie, above(geyser->at, 80), 0, 1);
        assert_true(sortie->ships[0].velocity.y < 0);
        assert_int_equal(sortie->ships[0].hull, 3 - kiln);
    }
}

TEST(lava_rises_once_the_crate_is_lifted_and_ebbs_when_it_is_lost) {
    Sortie *sortie = on_mission(19);
    Fixed ebb = sortie->lava_y;
    Vec hover = above(first_thing(sortie, THING_CRATE)->at, 40);
    hold_at(sortie, above(hover, 30), 0, 60);
    assert_int_equal(sortie->lava_y, ebb);
    hold_at(sortie, hover, 0, 60);
    assert_true(sortie->lava_y < ebb - FIXED(8));
    hold_at(sortie, hover, 0, 150);
    fly_at(sortie, vec(FIXED(480), sortie->lava_y), vec(0, 0));
    play_idle(400);
    assert_true(sortie->spares == 3 && sortie->lava_y == ebb);
}

TEST(lava_ebbs_from_what_is_left_to_fetch_once_the_crate_is_home) {
    Sortie *sortie = on_mission(19);
    Thing *crate = first_thing(sortie, THING_CRATE);
    Fixed ebb = sortie->lava_y;
    hold_at(sortie, above(crate->at, 40), 0, 60);
    lander_launch(sortie, 0);
    crate->at = above(sortie->decks[lander_home_deck(sortie)].at, 12);
    play_idle(60);
    assert_true(crate->done && lander_errands_left(sortie) == 1 && sortie->lava_y == ebb);
}

TEST(a_delivered_crate_cannot_be_hooked_by_the_other_craft) {
    Sortie *sortie = &briefed(19, DIFFICULTY_NORMAL, 2)->sortie;
    play_past_ready();
    Thing *crate = first_thing(sortie, THING_CRATE);
    Ship *landed = sortie->ships, *flying = landed + 1;
    landed->crate = (int32_t)(crate - sortie->things);
    crate->at = above(landed->at, 30);
    flying->phase = SHIP_FLYING;
    flying->at = above(crate->at, 30);
    play_idle(1);
    assert_true(crate->done);
    assert_int_equal(flying->crate, NOBODY);
    assert_false(sortie->flooding);
}

TEST(the_core_cannot_be_hooked_while_the_heart_lives) {
    Sortie *sortie = on_mission(20);
    Vec hover = above(first_thing(sortie, THING_HEAVY)->at, 40);
    hold_at(sortie, hover, 0, 2);
    assert_int_equal(sortie->ships[0].crate, NOBODY);
    sortie->warden.beaten = true;
    hold_at(sortie, hover, 0, 1);
    assert_int_not_equal(sortie->ships[0].crate, NOBODY);
}

TEST(each_refit_does_what_its_card_says) {
    Ship flown[2];
    int shots[2], limits[2], taken[2];
    for (int level = 0; level < 2; level++) {
        Sortie *sortie = on_mission(2);
        for (int refit = 0; refit < REFITS; refit++)
            sortie->refits[0][refit] = level;
        lander_launch(sortie, 0);
        fly_at(sortie, vec(FIXED(100), FIXED(200)), vec(0, 0));
        play_hold(BUTTON_UP, 0, 60);
        flown[level] = sortie->ships[0];
        limits[level] = lander_descent_limit(sortie, sortie->ships);
        hold_at(sortie, above(first_thing(sortie, THING_CRYSTAL)->at, 60), BUTTON_ALT, 117);
        shots[level] = cued(&LANDER_SOUNDS.fire)->count;
        taken[level] = cued(&LANDER_SOUNDS.crystal)->count;
    }
    assert_true(flown[1].velocity.y < flown[0].velocity.y * 11 / 10 && flown[1].hull == 4);
    assert_near((FIXED(400) - flown[1].fuel) / 90, (FIXED(400) - flown[0].fuel) / 100, 5);
    assert_true(shots[0] == 9 && shots[1] == 13 && taken[0] == 0 && taken[1] == 1);
    assert_near(limits[1], limits[0] * 6 / 5, 1);
}
