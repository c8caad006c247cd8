/* How the cup stands: points, scores and feats, and what the console is told of them. */
#include "engine/base/memory.h"
#include "engine/kit/seats.h"
#include "games/racer/racer.h"

enum { SCORE_PER_TICK = 2 }; /* Under the bronze time. */

static int32_t standing_key(const Cup *cup, int32_t driver) {
    return cup->points[driver] * DRIVERS - cup->drivers[driver].position;
}

static int32_t standing_of(const Cup *cup, int32_t driver) {
    int32_t above = 0;
    for (int32_t other = 0; other < DRIVERS; other++)
        above += standing_key(cup, other) > standing_key(cup, driver);
    return above;
}

void racer_cup_standings(const Cup *cup, int32_t order[DRIVERS]) {
    for (int32_t driver = 0; driver < DRIVERS; driver++)
        order[standing_of(cup, driver)] = driver;
}

int32_t racer_cup_best_standing(const Cup *cup) {
    int32_t best = DRIVERS;
    for (int32_t seat = 0; seat < cup->people; seat++)
        best = int_min(best, standing_of(cup, seat));
    return best;
}

int32_t racer_cup_time_bonus(const Cup *cup, int32_t seat) {
    int32_t ticks = cup->drivers[seat].finish_ticks;
    int32_t bronze = racer_medal_ticks(cup_course(cup)->gold_ticks, MEDAL_BRONZE);
    return ticks ? int_max(bronze - ticks, 0) * SCORE_PER_TICK : 0;
}

static void feat_note(int32_t feats[FEATS], int32_t feat, int32_t value) {
    feats[feat] = int_max(feats[feat], value);
}

void racer_cup_note_feats(Cup *cup, const Driver *driver) {
    feat_note(cup->feats, FEAT_KICKS, driver->kicks);
    feat_note(cup->feats, FEAT_TOW_SECONDS, driver->towed_ticks / TICKS_PER_SECOND);
}

static void award_person(Cup *cup, int32_t seat) {
    const Driver *driver = &cup->drivers[seat];
    bool won = driver->position == 0, last = cup_ends_with_this_race(cup);
    score_add(&cup->scores[seat],
              racer_points[driver->position] * SCORE_PER_POINT + racer_cup_time_bonus(cup, seat));
    cup->wins[seat] += won;
    cup->cups_won[seat] += last && standing_of(cup, seat) == 0;
    cup->gold_times[seat] +=
        racer_medal_for(cup_course(cup)->gold_ticks, driver->finish_ticks) == MEDAL_GOLD;
    feat_note(cup->feats, FEAT_PLACES_GAINED, driver->grid_position - driver->position);
    feat_note(cup->feats, FEAT_CLEAN_WIN, won && driver->touches == 0);
    feat_note(cup->feats, FEAT_WINS, cup->wins[seat]);
    feat_note(cup->feats, FEAT_CUPS, cup->cups_won[seat]);
    feat_note(cup->feats, FEAT_GOLD_TIMES, cup->gold_times[seat]);
}

void racer_cup_award(Cup *cup) {
    for (int32_t i = 0; i < DRIVERS; i++)
        cup->points[i] += racer_points[cup->drivers[i].position];
    for (int32_t seat = 0; seat < cup->people; seat++)
        award_person(cup, seat);
}

const char *racer_cup_driver_name(const Cup *cup, int32_t driver) {
    return cup_rival(cup, driver) ? cup_rival(cup, driver)->name : seat_name(driver);
}

const char *racer_place_title(int32_t place) {
    static const char *const TITLES[DRIVERS] = {"1st", "2nd", "3rd", "4th",
                                                "5th", "6th", "7th", "8th"};
    return TITLES[place];
}

Ending racer_cup_ending(const Cup *cup) {
    static const char *const HEADLINES[CUPS][PODIUM_PLACES] = {
        {"SUN CUP CHAMPION", "SECOND IN THE SUN CUP", "THIRD IN THE SUN CUP"},
        {"MOON CUP CHAMPION", "SECOND IN THE MOON CUP", "THIRD IN THE MOON CUP"},
        {"STAR CUP CHAMPION", "SECOND IN THE STAR CUP", "THIRD IN THE STAR CUP"}};
    int32_t place = int_min(racer_cup_best_standing(cup), PODIUM_PLACES - 1);
    Ending ending = {.headline = HEADLINES[cup->race / RACES_A_CUP][place], .ink = INK_YELLOW};
    if (cup_leads_on(cup)) {
        ending.lines[0] = cup->race < RACES_A_CUP
                              ? "The sun goes down. The Moon Cup is waiting."
                              : "Two cups won. You are invited to the Star Cup.";
    } else if (cup->race < cup->last_race) {
        ending.lines[0] = "Win both cups in one run, and there is a third.";
    } else if (cup->feats[FEAT_CUPS] == CUPS) {
        ending.headline = "GRAND CHAMPION";
        ending.lines[0] = "From the atoll to the salt flats, nobody could stay with you.";
        ending.lines[1] = "Vesper leaves a note on your windscreen: \"Next year.\"";
    } else {
        ending.lines[0] =
            place ? "The top step is not far now." : "The rest saw only your tail lamps.";
    }
    return ending;
}

static const char *solo_result(const Cup *cup, bool won) {
    static const char *const OUT[CUPS] = {"Out of the Sun Cup", "Out of the Moon Cup",
                                          "Out of the Star Cup"};
    if (!won)
        return OUT[cup->race / RACES_A_CUP];
    if (cup->feats[FEAT_CUPS] == CUPS)
        return "Grand champion";
    if (racer_cup_best_standing(cup) >= PODIUM_PLACES)
        return "Champion of two cups";
    return racer_cup_best_standing(cup) == 0 ? "Cup champion" : "On the podium";
}

/* A first game teaches the drift as a bend comes, the brake before one that no drift could hold,
 * and the rest on a straight, once the start is over. */
static Buttons unneeded_buttons(const Cup *cup, const Track *track) {
    enum { LOOKS = 4, LOOK_STEP = FIXED(24), START_TICKS = 6 * TICKS_PER_SECOND };
    const Driver *driver = &cup->drivers[0];
    const Slice *sharpest = track_slice_at(track, driver->car.place.along);
    for (int32_t i = 1; i < LOOKS; i++) {
        const Slice *slice = track_slice_at(track, driver->car.place.along + i * LOOK_STEP);
        if (int_abs(slice->turn) > int_abs(sharpest->turn))
            sharpest = slice;
    }
    Buttons needed = 0;
    if (driver->drift)
        needed = BUTTON_ALT;
    else if (int_abs(sharpest->turn) > DEGREES(1))
        needed = int_abs(racer_cup_pull(cup, driver, sharpest)) > 2 * FULL_SLIDE
                     ? BUTTON_ALT | BUTTON_DOWN
                     : BUTTON_ALT;
    else if (cup->ticks >= START_TICKS)
        needed = driver->cans >= FIXED_ONE ? BUTTON_FIRE | BUTTON_EXTRA : BUTTON_EXTRA;
    return (BUTTON_ALT | BUTTON_DOWN | BUTTON_FIRE | BUTTON_EXTRA) & ~needed;
}

void racer_cup_status(const Cup *cup, const Track *track, Status *status) {
    status->unneeded = unneeded_buttons(cup, track);
    if (cup->is_party) {
        round_status(&cup->round, cup->scores, status);
        return;
    }
    int32_t standing = racer_cup_best_standing(cup);
    status->over = cup->phase == CUP_OVER;
    status->ready = cup->phase != CUP_RACING;
    status->hints = cup->phase == CUP_TUNING ? OFFERS_HINTS : NULL;
    /* Losing the third cup does not undo the two that led to it. */
    status->won = status->over && (standing < PODIUM_PLACES || cup->feats[FEAT_CUPS] >= OPEN_CUPS);
    status->score_count = cup->people;
    for (int32_t seat = 0; seat < cup->people; seat++) {
        status->score[seat] = cup->scores[seat];
        status->ranked[seat] = true;
    }
    status->gauges[0] = (Stat){"Race", cup->race - cup->first_race + 1, STAT_NUMBER};
    status->result = solo_result(cup, status->won);
    if (cup->people > 1 && status->over) {
        status->winners = seats_leading(cup->scores, cup->people);
        status->result = seats_result(status->winners);
    }
    status->stats[0] = (Stat){"Place in the cup", standing + 1, STAT_NUMBER};
    status->stats[1] = (Stat){"Races won", cup->feats[FEAT_WINS], STAT_NUMBER};
    status->stats[2] = (Stat){"Gold times", cup->feats[FEAT_GOLD_TIMES], STAT_NUMBER};
    status->checkpoint = cup->race > cup->first_race ? &cup->checkpoint : NULL;
    memcpy(status->feats, cup->feats, sizeof cup->feats);
}
