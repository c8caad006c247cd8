/* The clock, the stages, the pace and the score of rush and chase. */
#include "games/maze/night.h"

#include "engine/base/memory.h"
#include "engine/kit/seats.h"

enum {
    WATCH_SECONDS = 60,
    CHASE_TURN_SECONDS = 32,

    CONTEST_PACE = 12,
    SLOW_PERCENT = 35,
    EXTRA_LIFE_SCORE = 250000,
    DAWN_LIFE_POINTS = 5000,
    LIGHTS_OUT_TICKS = 110,
    GRACE_TICKS = 60,
    HEAD_START_TICKS = 3 * TICKS_PER_SECOND,
    PROMPT_REACH = FIXED(8),

    BY_DUSK = WITH_SLEEPERS,
    BY_TEN = BY_DUSK | WITH_LANTERNS,
    BY_MIDNIGHT = BY_TEN | WITH_WEBS | WITH_MORE_SLEEPERS,
    BY_TWO = BY_MIDNIGHT | WITH_BATS,
};

// clang-format off
static const NightRules RULES[DIFFICULTY_COUNT] = {
    /* lives, flashes, more chasers, pace, speeds, closing, chasers, fright, slow, bats, queen */
    {7, 5, -1,  1, 74, 130, 14, 62, 480, 40, 420,  50},
    {5, 4,  0,  1, 88, 170, 30, 74, 360, 28, 300, 100},
    {3, 3,  1, 15, 92, 185, 40, 82, 300, 14, 200, 150},
};

static const NightStage WATCHES[NIGHT_WATCHES] = {
    {"DUSK", "Wake the moths. Eat a flower, then turn on them.", BY_DUSK, 1},
    {"MOONRISE", "Eat a golden lantern moth to win a flash.", BY_TEN, 2},
    {"MIDNIGHT", "Webs slow you down, and more moths sleep here.", BY_MIDNIGHT, 3},
    {"SMALL HOURS", "Bats sweep the lanes. Leave the red track.", BY_TWO, 3},
    {"BEFORE DAWN", "A flower brings the Queen down. Bite her!",
     BY_MIDNIGHT | WITH_QUEEN | WITH_MORE_FLOWERS, 2},
};

/* Every seat has a turn in each. */
static const NightStage CHASE_LAPS[] = {
    {"FIRST LAP", "Everyone else: catch it!", WITH_MORE_FLOWERS, 3},
    {"SECOND LAP", "Now the moths and the spiders join in.", BY_TEN | WITH_WEBS | WITH_MORE_FLOWERS, 3},
    {"LAST LAP", "And the bats are out.", BY_TWO | WITH_MORE_FLOWERS, 3},
};

static const NightStage PARTY_RUSH = {"", "Eat a flower, and then anyone's moths.",
                                      BY_TEN | WITH_MORE_SLEEPERS, 2};
// clang-format on

const NightRules *night_rules(const Night *night) {
    return &RULES[night->difficulty];
}

const NightStage *night_stage(const Night *night) {
    if (night->chase)
        return &CHASE_LAPS[night->stage / night->seats];
    return night->party ? &PARTY_RUSH : &WATCHES[night->stage];
}

int32_t night_place(const Night *night) {
    return (night->stage + night->party) % NIGHT_WATCHES;
}

Fixed night_speed(const Night *night) {
    const NightRules *rules = night_rules(night);
    int32_t tenths = rules->least_speed + int_scale(rules->top_speed - rules->least_speed,
                                                    night->pace, NIGHT_MOST_PACE * PACE_STEPS);
    Fixed speed = FIXED_RATIO(tenths, 10 * TICKS_PER_SECOND);
    return night->slow_ticks > 0 ? speed * SLOW_PERCENT / 100 : speed;
}

void night_earn(Night *night, int32_t seat, int32_t points, Cues *cues) {
    if (!night_is_team(night)) {
        score_add(&night->scores[seat], points);
    } else if (score_earn(&night->scores[0], points, EXTRA_LIFE_SCORE) && night->lives > 0) {
        night->lives++;
        show_word(&night->show, night_on_field(night->flies[seat].body.at), "EXTRA LIFE",
                  INK_GREEN);
        cues_add(cues, &STOCK.extra_life);
    }
}

void night_change_pace(Night *night, int32_t steps) {
    if (night->chase) /* Every turn must be as hard as the others. */
        return;
    /* A team gathers faster, which is no sign of more skill. */
    night->pace = int_clamp(night->pace + steps * 3 / (night->seats + 2), PACE_STEPS,
                            NIGHT_MOST_PACE * PACE_STEPS);
    night->top_pace = int_max(night->top_pace, night_pace(night));
}

static void chase_turn_start(Night *night) {
    int32_t firefly = night->stage % night->seats;
    memset(night->flies, 0, sizeof night->flies);
    memset(night->bats, 0, sizeof night->bats);
    night->feast = (Feast){0};
    night->halves_laid = night->gems = night->streak = 0;
    night->bat_ticks = 0;
    effects_clear(&night->show.effects);
    night_garden_start(night);
    night_fly_start(night, firefly);
    night->flies[firefly].flashes = 1;
    for (ChaserName name = CHASER_BURR; name <= CHASER_COG; name++) {
        int32_t others = (int32_t)name + 1;
        night_chaser_start(night, name,
                           others < night->seats ? (firefly + others) % night->seats : -1);
    }
}

static void watch_start(Night *night) {
    int32_t chasers = night_stage(night)->chasers + night_rules(night)->more_chasers;
    chasers = int_clamp(chasers + (night->seats > 2 && chasers < 3), 1, MAZE_CHASERS);
    memset(night->chasers, 0, sizeof night->chasers);
    memset(night->bats, 0, sizeof night->bats);
    for (int32_t name = 0; name < chasers; name++)
        night_chaser_start(night, (ChaserName)name, -1);
    for (NightFly *fly = night->flies; fly < night->flies + night->seats; fly++) {
        fly->shield_ticks = int_max(fly->shield_ticks, GRACE_TICKS);
        fly->flashes = int_min(fly->flashes + (night->stage > 0), NIGHT_MOST_FLASHES);
    }
    if (night_stage(night)->with & WITH_QUEEN)
        night_queen_start(night);
}

static void stage_start(Night *night) {
    night->show.scars.added = 0;
    if (night->chase)
        chase_turn_start(night);
    else
        watch_start(night);
}

void night_start(Night *night, const Setup *setup, bool chase, int32_t glow) {
    random_seed(&night->rng, setup->seed);
    night->difficulty = setup->difficulty;
    night->chase = chase;
    night->party = setup->party_round > 0;
    night->seats = setup->seats;
    night->people = setup->players;
    night->glow = glow;
    const NightRules *rules = night_rules(night);
    int32_t seconds = night->party ? ROUND_SECONDS : WATCH_SECONDS;
    night->stage_count = night->party ? 1 : NIGHT_WATCHES;
    if (chase) {
        seconds = night->party ? ROUND_SECONDS / night->seats : CHASE_TURN_SECONDS;
        night->stage_count = night->seats * (night->party ? 1 : night->seats == 2 ? 3 : 2);
    }
    night->stage_ticks = seconds * TICKS_PER_SECOND;
    round_start(&night->round, seconds * night->stage_count, night->seats);
    night->lives = rules->lives + 2 * (night->seats - 1);
    night->top_pace = night_is_team(night) ? rules->first_pace : CONTEST_PACE;
    night->pace = night->top_pace * PACE_STEPS;
    night->first_half = 3 * random_range(&night->rng, 0, NIGHT_HALF_COUNT / 3 - 1);
    night_garden_start(night);
    for (int32_t seat = 0; seat < night->seats; seat++) {
        night_fly_start(night, seat);
        night->flies[seat].flashes = night->party ? 1 : rules->flashes;
    }
    stage_start(night);
    if (night_is_team(night))
        night_chasers_keep_home(night);
}

Ending night_ending(const Night *night) {
    return (Ending){
        .headline = "SUNRISE",
        .lines = {night->queen.beaten ? "The Queen has fallen, and the hedges are yours."
                                      : "The Queen slips away. She will be back tonight.",
                  "The little light has lasted until morning."},
        .tally = {{"Gems", night->gems},
                  {"Longest train eaten", night->longest_feast},
                  {"Top pace", night->top_pace},
                  {"Bonus for lives", night->lives * DAWN_LIFE_POINTS}},
        .ink = LANTERN_INK,
    };
}

static void music_step(const Night *night, Cues *cues) {
    bool last = night->chase ? night->stage >= night->stage_count - night->seats && !night->party
                             : night_stage(night)->with & WITH_QUEEN;
    int32_t intensity = night_is_team(night)
                            ? 15 + night_pace(night) + 3 * night_moth_count(night) / 2
                            : round_intensity(&night->round);
    if (night->feast.ticks > 0)
        intensity = INTENSITY_MAX;
    cues_music(cues, last ? &MAZE_QUEEN_THEME : &MAZE_MAIN_THEME,
               int_min(intensity, INTENSITY_MAX));
}

/* Turns can be asked for before play begins. */
static void steer_all(Night *night, const Pad pads[SEATS]) {
    for (int32_t seat = 0; seat < night->seats; seat++)
        flier_steer(&night->flies[seat].body, &pads[seat]);
    for (NightChaser *chaser = night->chasers; chaser < night->chasers + MAZE_CHASERS; chaser++)
        if (chaser->present && chaser->seat >= 0)
            flier_steer(&chaser->body, &pads[chaser->seat]);
}

/* Chasers that are kept at home come out soon after somebody steers a firefly. */
static void release_chasers(Night *night, const Pad pads[SEATS]) {
    Buttons held = 0;
    for (int32_t seat = 0; seat < night->seats; seat++)
        if (fly_is_flying(&night->flies[seat]) || !night_is_team(night))
            held |= pads[seat].held | pads[seat].pressed;
    for (int32_t name = 0; name < MAZE_CHASERS && held & DIRECTIONS; name++)
        night->chasers[name].away_ticks =
            int_min(night->chasers[name].away_ticks, HEAD_START_TICKS);
}

static void play_step(Night *night, const Pad pads[SEATS], Cues *cues) {
    night->slow_ticks -= night->slow_ticks > 0;
    night->slow_rest_ticks -= night->slow_rest_ticks > 0;
    for (int32_t seat = 0; seat < night->seats; seat++)
        night_fly_step(night, seat, &pads[seat], cues);
    for (int32_t seat = 0; seat < night->seats; seat++)
        night_train_step(night, seat, cues);
    night_chasers_step(night, pads, cues);
    night_sky_step(night, cues);
    night_feast_step(night, cues);
    int32_t left = round_ticks_left(&night->round);
    if (left > 0 && left % night->stage_ticks == 0 && night->lives > 0) {
        night->stage++;
        night->pause_ticks = NIGHT_PAUSE_TICKS;
        stage_start(night);
        cues_add(cues, &MAZE_SOUNDS.stage);
    } else if (night_is_dawn(night)) {
        score_add(&night->scores[0], night->lives * DAWN_LIFE_POINTS);
    }
}

void night_step(Night *night, const Pad given[SEATS], Cues *cues) {
    if (night_is_dawn(night)) {
        night->show.ticks++;
        night->over = ending_step(night_ending(night), &night->ending_ticks, given, cues);
        return;
    }
    if (night->lives > 0)
        music_step(night, cues);
    Pad pads[SEATS];
    if (hit_stop_holds(&night->stop, given, pads))
        return;
    show_step(&night->show);
    night_regrowth_step(night);
    steer_all(night, pads);
    release_chasers(night, pads);
    if (night->lives == 0) {
        night->over = ++night->ending_ticks >= LIGHTS_OUT_TICKS;
    } else if (night->pause_ticks > 0) {
        if (--night->pause_ticks == 0)
            cues_add(cues, &STOCK.go);
    } else if (round_step(&night->round, cues)) {
        play_step(night, pads, cues);
    }
}

static bool flash_would_help(const Night *night, const NightFly *fly) {
    if (train_closes(&fly->train))
        return fly->flashes > 0;
    for (const NightChaser *one = night->chasers; one < night->chasers + MAZE_CHASERS; one++)
        if (night_chaser_is_out(one) && !one->frightened &&
            night_near(one->body.at, fly->body.at, PROMPT_REACH))
            return fly_is_flying(fly) && fly->flashes > 0;
    return false;
}

void night_status(const Night *night, Status *status) {
    round_status(&night->round, night->scores, status);
    if (night->flies[0].present && !flash_would_help(night, &night->flies[0]))
        status->unneeded = BUTTON_FIRE;
    status->ready |= night->pause_ticks > 0;
    if (night->chase) {
        int32_t left = round_ticks_left(&night->round) -
                       (night->stage_count - 1 - night->stage) * night->stage_ticks;
        status->gauges[0].value = seconds_in(left);
        status->gauges[1] = (Stat){"Turns left", night->stage_count - 1 - night->stage};
        for (int32_t seat = 0; seat < night->people; seat++)
            status->ranked[seat] = !night->party;
        status->won = (status->winners & ((1U << night->people) - 1)) != 0;
    } else if (night_is_team(night)) {
        status->over = night->over;
        status->won = night_is_dawn(night);
        status->winners = 0;
        status->score_count = 1;
        status->ranked[0] = true;
        status->result = status->won ? "You saw the sunrise" : "Lights out";
        status->gauges[1] = (Stat){"Lives", night->lives};
        status->gauges[2] = (Stat){"Pace", night_pace(night)};
        status->stats[0] = (Stat){"Gems", night->gems};
        status->stats[1] = (Stat){"Longest train", night->longest_feast};
        status->stats[2] = (Stat){"Top pace", night->top_pace};
    }
}
