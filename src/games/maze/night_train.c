/* Woken moths follow the light that woke them, in a train. They sting only that firefly, but on a
 * flower any firefly can eat them. */
#include "engine/base/memory.h"
#include "engine/maths/easing.h"
#include "games/maze/night.h"

enum {
    CELL_ALONG = CRUMBS_PER_CELL * CRUMB,
    GAP_ALONG = 7 * CELL_ALONG / 2, /* Within this of its firefly, a train slows down. */
    SPACING_ALONG = CELL_ALONG * 8 / 10,
    TEAM_SPACING_ALONG = CELL_ALONG * 6 / 10,

    CLOSE_ALONG = GAP_ALONG - 3 * CRUMB / 2,
    LEARNER_SLOWNESS = 3,

    STRETCH = 10,
    HURRY_PERCENT = 140,

    MOTH_FRIGHT_TICKS = 4, /* Each one that is eaten draws the flower out. */
    MOTH_TOUCH = FIXED_RATIO(3, 5),
};

void train_start(Train *train, Vec at) {
    train->crumbs[0] = at;
    train->crumb_count = 1;
    train->since_crumb = 0;
    train->count = train->scared = train->dazzled_ticks = 0;
}

void train_mark(Train *train, Vec at, Fixed distance) {
    const Fixed pitch = FIXED_ONE / CRUMBS_PER_CELL;
    for (train->since_crumb += distance; train->since_crumb >= pitch; train->since_crumb -= pitch) {
        Vec last = train->crumbs[(train->crumb_count - 1) % TRAIN_CRUMBS];
        Vec step = vec_scale(lanes_gap(NIGHT_GRID, last, at), fixed_div(pitch, train->since_crumb));
        train->crumbs[train->crumb_count++ % TRAIN_CRUMBS] =
            lanes_advance(NIGHT_GRID, vec(last.x, last.y + step.y), DIR_RIGHT, step.x);
    }
}

static int32_t newest_along(const Train *train) {
    return (train->crumb_count - 1) * CRUMB;
}

static int32_t oldest_along(const Train *train) {
    return int_max(train->crumb_count - TRAIN_CRUMBS, 0) * CRUMB;
}

static Vec place_along(const Train *train, int32_t along) {
    Vec from = train->crumbs[along / CRUMB % TRAIN_CRUMBS];
    Vec gap = lanes_gap(NIGHT_GRID, from, train->crumbs[(along / CRUMB + 1) % TRAIN_CRUMBS]);
    return vec_add(from, vec_scale(gap, along % CRUMB * (FIXED_ONE / CRUMB)));
}

int32_t night_moth_count(const Night *night) {
    int32_t count = 0;
    for (int32_t seat = 0; seat < night->seats; seat++)
        count += night->flies[seat].train.count;
    return count;
}

bool night_has_scared_moths(const Night *night) {
    for (int32_t seat = 0; seat < night->seats; seat++)
        if (night->flies[seat].train.scared)
            return true;
    return false;
}

bool night_train_join(Night *night, int32_t seat, Sleeper sleeper) {
    Train *train = &night->flies[seat].train;
    if (train->scared || night_moth_count(night) >= NIGHT_MAX_MOTHS)
        return false;
    memmove(train->moths + 1, train->moths, sizeof *train->moths * (size_t)train->count++);
    int32_t along = int_max(newest_along(train) - GAP_ALONG, oldest_along(train));
    train->moths[0] =
        (Moth){sleeper.at, sleeper.at, sleeper.at, along, MOTH_WAKING_TICKS, sleeper.kind};
    return true;
}

bool train_closes(const Train *train) {
    return train->count > 0 && train_stings(train) && !train->moths[0].waking_ticks &&
           newest_along(train) - train->moths[0].along < CLOSE_ALONG;
}

/* Until the first gem or sting, a lone player gets the time to read the warning. */
static int32_t closing_percent(const Night *night, const Train *train) {
    bool learns = night_is_team(night) && night->seats == 1 && night->gems + night->deaths == 0;
    return night_rules(night)->closing_speed /
           (learns && train_closes(train) ? LEARNER_SLOWNESS : 1);
}

static void follow(const Night *night, Train *train) {
    int32_t speed = night_speed(night) / (FIXED_ONE / CELL_ALONG), newest = newest_along(train);
    int32_t flown = train->since_crumb / (FIXED_ONE / CELL_ALONG);
    int32_t limit = newest + flown - GAP_ALONG;
    bool moves = train_stings(train);
    if (train->count > 0 && !train->moths[0].waking_ticks)
        limit = int_max(limit, train->moths[0].along + speed * closing_percent(night, train) / 100);
    for (Moth *moth = train->moths; moth < train->moths + train->count; moth++) {
        if (moves && moth->along < limit)
            moth->along = int_min(limit, moth->along + speed * HURRY_PERCENT / 100);
        moth->along = int_clamp(moth->along, oldest_along(train), newest);
        moth->at = place_along(train, moth->along);
        if (moth->waking_ticks > 0) {
            Fixed left = fixed_ease(FIXED_RATIO(--moth->waking_ticks, MOTH_WAKING_TICKS));
            moth->at =
                vec_add(moth->at, vec_scale(lanes_gap(NIGHT_GRID, moth->at, moth->perch), left));
        }
        /* Stretches of a train move on alternate ticks, which halves its cost.
         */
        int32_t index = (int32_t)(moth - train->moths);
        if ((index == 0 && night->seats == 1) || (night->round.ticks + index / STRETCH) % 2)
            moth->fluttered = moth->at;
        limit =
            moth->along - (night->seats > 1 && !night->chase ? TEAM_SPACING_ALONG : SPACING_ALONG);
    }
}

static void moth_eat(Night *night, int32_t seat, const Moth *moth, Cues *cues) {
    NightFly *fly = &night->flies[seat];
    Feast *feast = &night->feast;
    Vec at = night_on_field(moth->at);
    night_feast_add(night, seat, moth->at, cues);
    show_moth(&night->show, cues, at, fly->body.heading, feast->moths++);
    feast->untold = true;
    feast->ticks = int_min(feast->ticks + MOTH_FRIGHT_TICKS, feast->whole_ticks);
    night->longest_feast = int_max(night->longest_feast, feast->moths);
    if (moth->kind == SLEEPER_LANTERN && fly->flashes < NIGHT_MOST_FLASHES) {
        fly->flashes++;
        show_word(&night->show, at, "+1 FLASH", LANTERN_INK);
    }
}

static int32_t eater_of(const Night *night, const Moth *moth) {
    for (int32_t seat = 0; seat < night->seats; seat++)
        if (fly_is_flying(&night->flies[seat]) &&
            night_near(night->flies[seat].body.at, moth->at, FIXED_ONE))
            return seat;
    return -1;
}

static void be_eaten(Night *night, Train *train, Cues *cues) {
    int32_t kept = 0;
    for (int32_t i = 0; i < train->count; i++) {
        int32_t seat = eater_of(night, &train->moths[i]);
        if (seat >= 0)
            moth_eat(night, seat, &train->moths[i], cues);
        else
            train->moths[kept++] = train->moths[i];
    }
    train->count = kept;
    train->scared = kept > 0;
}

void night_train_step(Night *night, int32_t seat, Cues *cues) {
    NightFly *fly = &night->flies[seat];
    Train *train = &fly->train;
    train->dazzled_ticks -= train->dazzled_ticks > 0;
    follow(night, train);
    if (train->scared)
        be_eaten(night, train, cues);
    for (int32_t i = 0; i < train->count && train_stings(train); i++)
        if (!train->moths[i].waking_ticks &&
            night_near(train->moths[i].at, fly->body.at, MOTH_TOUCH))
            night_fly_hurt(night, seat, cues);
}
