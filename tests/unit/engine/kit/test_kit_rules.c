/* The kit's rules: drops, bosses, waves, level maps, offers and rounds. */
#include "engine/kit/boss.h"
#include "engine/kit/choosing.h"
#include "engine/kit/deal.h"
#include "engine/kit/drops.h"
#include "engine/kit/level_map.h"
#include "engine/kit/offers.h"
#include "engine/kit/round.h"
#include "engine/kit/waves.h"
#include "tests/support/check.h"

static const Box FIELD = {0, 0, FIXED(800), FIXED(600)};
static const Vec NOWHERE = {FIXED(5), FIXED(5)};

TEST(a_deal_repeats_nothing_and_skips_what_has_no_weight) {
    Random rng = {0};
    int32_t weights[] = {1, 0, 50, 2}, dealt[4];
    assert_int_equal(deal_several(&rng, weights, 4, dealt, 4), 3);
    assert_int_equal(1 << dealt[0] | 1 << dealt[1] | 1 << dealt[2], 0xd);
}

TEST(drops_come_at_their_rate_with_no_long_wait_and_no_repeat) {
    static const DropKind KINDS[] = {{"A", 0, 5}, {"B", 0, 1}, {"C", 0, 1}, {0}};
    Drops drops = {0};
    Random rng = {0};
    int count = 0;
    for (int roll = 0, last_roll = 0, last = NO_DROP; roll < 8000; roll++) {
        int32_t kind = drops_roll(&drops, KINDS, 3, 8, &rng);
        assert_true(roll - last_roll < 16 && kind != 2);
        if (kind == NO_DROP)
            continue;
        assert_int_not_equal(kind, last);
        last = kind;
        last_roll = roll;
        count++;
    }
    assert_near(count, 1000, 60);
    for (int roll = 0; roll < 3; roll++)
        assert_int_equal(drops_roll(&drops, KINDS, 4, 1, &rng), 2);
}

TEST(a_drop_leaves_or_bounces_and_is_taken_once) {
    static const int ENDS[] = {[DROPS_LEAVE] = -1, [DROPS_BOUNCE] = 780};
    for (DropEdge edge = DROPS_LEAVE; edge <= DROPS_BOUNCE; edge++) {
        Drops drops = {0};
        drops_add(&drops, 4, vec(FIXED(790), 0), vec(FIXED(10), 0), 99);
        for (int step = 0; step < 3; step++)
            drops_step(&drops, FIELD, edge);
        assert_int_equal(drops_take(&drops, vec(FIXED(ENDS[edge]), 0), 1), edge ? 4 : NO_DROP);
        assert_int_equal(drops_take_in(&drops, box_inset(FIELD, FIXED(-99))), NO_DROP);
    }
}

TEST(a_power_levels_up_is_replaced_and_runs_out) {
    Power power = {0};
    for (int i = 0; i < 3; i++)
        power_give(&power, 0, 0, 2);
    assert_true(!power_step(&power) && power_level(&power, 0) == 2);
    power_give(&power, 1, 2, 2);
    assert_true(power_level(&power, 0) == 0 && power_level(&power, 1) == 1);
    assert_true(!power_step(&power) && power_step(&power) && power.level == 0);
}

static const BossPlan BOSS = {
    "B",
    INK_RED,
    {{10, .moves = {{7, .beats = 3, .beat_ticks = 5}, {8, .beats = 1}}},
     {10, .armoured = true, .moves = {{9, .beats = 1, .rest_ticks = 50, .opens = true}}}}};

static int ticks_until(Boss *boss, BossEvent event) {
    int ticks = 1;
    while (boss_step(boss, &BOSS) != event)
        assert_true(ticks++ < 1000);
    return ticks;
}

TEST(a_boss_warns_half_a_second_ahead_and_loops_its_moves) {
    Boss boss;
    boss_start(&boss, &BOSS, 100);
    for (int move = 0; move < 4; move++) {
        ticks_until(&boss, BOSS_WARNS);
        assert_int_equal(boss_move(&boss, &BOSS)->action, 7 + move % 2);
        for (int beat = 0; beat < boss_move(&boss, &BOSS)->beats; beat++) {
            assert_int_equal(ticks_until(&boss, BOSS_STRIKES), beat ? 5 : 30);
            assert_int_equal(boss.beat, beat);
        }
    }
}

TEST(a_boss_falls_phase_by_phase_and_armour_leaves_only_the_open_weak_point) {
    Boss boss;
    boss_start(&boss, &BOSS, 200);
    assert_int_equal(boss_hit(&boss, &BOSS, 1, true), BOSS_UNHURT);
    ticks_until(&boss, BOSS_WARNS);
    assert_int_equal(boss_hit(&boss, &BOSS, 19, true), BOSS_HURT);
    assert_int_equal(boss_hit(&boss, &BOSS, 99, false), BOSS_PHASE_BROKEN);
    assert_int_equal(boss_health_share(&boss, &BOSS), FIXED_ONE / 2);
    ticks_until(&boss, BOSS_STRIKES);
    assert_int_equal(boss_hit(&boss, &BOSS, 1, true), BOSS_UNHURT);
    boss_step(&boss, &BOSS);
    assert_int_equal(boss_hit(&boss, &BOSS, 1, false), BOSS_UNHURT);
    assert_int_equal(boss_hit(&boss, &BOSS, 6, true), BOSS_HURT_BADLY);
    assert_int_equal(boss_hit(&boss, &BOSS, 1, true), BOSS_KILLED);
    assert_int_equal(ticks_until(&boss, BOSS_GONE), BOSS_DEATH_TICKS);
}

TEST(a_fan_is_centred_on_its_aim_and_turns_with_each_beat) {
    Fan fan = {3, DEGREES(90), FIXED(2), true, .turn = DEGREES(90)};
    assert_near(fan_velocity(fan, 0, 0, DEGREES(90)).x, FIXED(2), 8);
    assert_near(fan_velocity(fan, 1, 1, DEGREES(90)).x, FIXED(-2), 8);
}

TEST(a_wave_sends_its_groups_on_time_and_waits_for_a_clear_field) {
    static const WavePlan PLAN = {"W", {{1, 5, 2, 10}, {3, 6, 1, .waits = true}}};
    static const int DUE[] = {60, 70, 80, 559};
    WaveRun run = {.extra_percent = 50};
    int sent = 0;
    for (int tick = 1; tick < 700; tick++) {
        wave_step(&run, &PLAN, tick < 500 ? sent : 0);
        for (Arrival next; wave_take(&run, &PLAN, &next); sent++)
            assert_true(sent < 4 && tick == DUE[sent] && next.group->kind == 5 + sent / 3);
        assert_int_equal(wave_left(&run, &PLAN), 4 - sent);
    }
    assert_true(wave_is_spent(&run, &PLAN));
}

TEST(a_formation_gives_each_letter_its_cell) {
    char seen[32];
    Text text = TEXT_IN(seen);
    for (Recruit one = {0}; formation_next("a.b\n\n cd", &one);)
        text_add(&text, "%c%d%d", one.letter, one.cell.x, one.cell.y);
    assert_string_equal(seen, "a00b20c12d22");
}

TEST(stars_only_rise_open_the_next_level_and_ignore_damage) {
    StarRecord record = {{[9] = 200}};
    assert_int_equal(stars_levels_open(&record, 12), 1);
    assert_true(stars_award(&record, 2, 2) && !stars_award(&record, 2, 1) &&
                !stars_award(&record, 64, 1));
    assert_int_equal(stars_levels_open(&record, 12), 4);
    assert_int_equal(stars_levels_open(&record, 3), 3);
    assert_int_equal(stars_total(&record, 12), 2);
}

static const MapPlan MAP = {{FIXED(800), FIXED(600)}, {{"A", 4}, {"B", 4}, {"C", 4}}};

static bool map_press(LevelMap *map, Pad pad) {
    return level_map_step(map, &MAP, (Pad[SEATS]){[1] = pad}, &(Cues){0});
}

static Pad resting_on(Vec at, Buttons pressed) {
    Pad pad = pad_holding(pressed, 0);
    pad.pointer = at;
    pad.pointing = true;
    return pad;
}

static Pad click_on(Vec at) {
    Pad pad = resting_on(at, BUTTON_FIRE);
    pad.clicked = true;
    return pad;
}

TEST(the_map_keeps_to_open_levels_for_pads_pointers_and_bots) {
    LevelMap map;
    level_map_open(&map, 6, 0);
    assert_false(map_press(&map, pad_holding(BUTTON_FIRE, 0)));
    map_press(&map, pad_holding(BUTTON_DOWN, 0));
    map_press(&map, pad_holding(BUTTON_DOWN, 0));
    assert_int_equal(map.cursor, 4);
    while (!map_press(&map, pad_holding(level_map_bot(&map, 11), 0)))
        continue;
    assert_true(map.cursor == 5 && map.ticks < 100);
    Pad click = click_on(map_place(&MAP, 6));
    assert_false(map_press(&map, click));
    click.pointer = map_place(&MAP, 4);
    assert_true(map_press(&map, click) && map.cursor == 4);
}

static LevelMap map_left_with_pointer_on(Vec at) {
    LevelMap map;
    level_map_open(&map, 6, 1);
    for (int step = 0; step < CHOOSING_GUARD_TICKS; step++)
        map_press(&map, resting_on(at, 0));
    return map;
}

TEST(a_click_beside_every_stop_starts_nothing_and_one_on_an_arrow_turns_the_page) {
    LevelMap map = map_left_with_pointer_on(NOWHERE);
    assert_false(map_press(&map, click_on(NOWHERE)));
    assert_true(map_press(&map, resting_on(NOWHERE, BUTTON_FIRE)) && map.cursor == 1);
    assert_true(!map_press(&map, click_on(map_arrow_place(&MAP, 1))) && map.cursor == 4);
}

TEST(a_resting_pointer_pulls_the_maps_cursor_neither_as_it_opens_nor_at_a_key) {
    Vec stop = map_place(&MAP, 3);
    LevelMap map = map_left_with_pointer_on(stop);
    assert_int_equal(map.cursor, 1);
    assert_true(map_press(&map, resting_on(stop, BUTTON_FIRE)) && map.cursor == 1);
    map_press(&map, resting_on(vec(stop.x + 1, stop.y), 0));
    assert_int_equal(map.cursor, 3);
}

static const Stall SHOP = {
    {0, 0, FIXED(800), FIXED(600)}, "S", true, 100, {{"A", .price = 10}, {"B", .price = 30}}};

static int32_t shop_press(Offers *offers, Pad pad) {
    int32_t card = offers_steer(offers, &SHOP, 0, &pad, &(Cues){0});
    offers_step(offers);
    return card;
}

static Offers shop_left_with_pointer_on(Vec at) {
    Offers offers;
    offers_open(&offers, 1);
    for (int step = 0; step < CHOOSING_GUARD_TICKS; step++)
        shop_press(&offers, resting_on(at, 0));
    return offers;
}

TEST(a_click_beside_every_card_buys_nothing_but_a_fire_key_does) {
    Offers offers = shop_left_with_pointer_on(NOWHERE);
    assert_int_equal(shop_press(&offers, click_on(NOWHERE)), NO_OFFER);
    assert_int_equal(shop_press(&offers, resting_on(NOWHERE, BUTTON_FIRE)), 0);
    assert_int_equal(shop_press(&offers, click_on(box_centre(stall_card_box(&SHOP, 1)))), 1);
}

TEST(a_resting_pointer_pulls_a_shops_cursor_neither_as_it_opens_nor_at_a_key) {
    Vec card = box_centre(stall_card_box(&SHOP, 1));
    Offers offers = shop_left_with_pointer_on(card);
    assert_int_equal(offers.cursors[0], 0);
    assert_int_equal(shop_press(&offers, resting_on(card, BUTTON_FIRE)), 0);
    shop_press(&offers, resting_on(vec(card.x + 1, card.y), 0));
    assert_int_equal(offers.cursors[0], 1);
}

/* Bots want a card each. Returns the steps until it closes. */
static int trade(Stall *stall, const int32_t wanted[2], bool idle, int taken[OFFERS_MAX]) {
    Offers offers;
    offers_open(&offers, 3);
    do {
        for (int32_t seat = 0; seat < 2; seat++) {
            Pad pad = pad_holding(idle ? 0 : offers_bot(&offers, stall, seat, wanted[seat]), 0);
            int32_t card = offers_steer(&offers, stall, seat, &pad, &(Cues){0});
            if (card != NO_OFFER) {
                taken[card]++;
                stall->cards[card].level++;
                stall->funds -= stall->cards[card].price;
            }
        }
    } while (!offers_step(&offers) && offers.ticks < 9999);
    return offers.ticks;
}

TEST(a_shop_sells_within_its_stock_and_the_shared_purse) {
    Stall shop = {FIELD, "S", true, 100, {{"A", .price = 10, .most_level = 2}, {"B", .price = 30}}};
    int taken[OFFERS_MAX] = {0};
    assert_true(trade(&shop, (int32_t[]){0, 1}, false, taken) < 300);
    assert_true(taken[0] == 2 && taken[1] == 2 && shop.funds == 20);
    assert_near(trade(&shop, (int32_t[]){0, 1}, true, taken), OFFERS_IDLE_TICKS, 60);
    assert_int_equal(shop.funds, 20);
}

TEST(each_seat_takes_one_of_a_pick_even_if_nobody_moves) {
    Stall pick = {FIELD, "P", .cards = {{"A", .refusal = "No"}, {"B"}, {"C"}}};
    int taken[OFFERS_MAX] = {0};
    trade(&pick, (int32_t[]){2, 2}, false, taken);
    trade(&pick, (int32_t[]){2, 2}, true, taken);
    assert_true(taken[0] == 0 && taken[1] == 2 && taken[2] == 2);
}

TEST(a_round_plays_its_seconds_and_names_the_winner) {
    Round round;
    Status status = {0};
    int plays = 0;
    for (round_start(&round, ROUND_SECONDS, 3); !status.over;) {
        plays += round_step(&round, &(Cues){0});
        round_status(&round, (uint32_t[SEATS]){3, 8, 5, 99}, &status);
    }
    assert_int_equal(plays, 3600);
    assert_true(status.winners == 2 && status.score_count == 3 && status.stats[1].value == 3);
}
