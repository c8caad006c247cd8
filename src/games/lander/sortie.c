/* Sets a site's pads and things in place, and steps all that is in it. */
#include "games/lander/sortie.h"

#include "engine/base/memory.h"

enum { DECK_RISE = FIXED(1), MOVING_SPEED = HUNDREDTHS(40), TURRET_HEALTH = 4 };

const Terms LANDER_TERMS[DIFFICULTY_COUNT] = {
    {9, 5, 600, 140, 90, 70, 125}, {4, 3, 400, 100, 100, 100, 100}, {4, 2, 300, 80, 112, 130, 100}};

static const char THING_LETTERS[THING_KINDS] = " mcCn*fts|gvoW";
static const char DECK_LETTERS[] = "=HBFR";
static const Vec DOWN = {0, FIXED_ONE}, UP = {0, -FIXED_ONE};

void lander_sortie_start(Sortie *sortie, const Setup *setup) {
    random_seed(&sortie->rng, setup->seed);
    sortie->difficulty = setup->difficulty;
    sortie->seats = setup->seats;
    sortie->racing = setup->mode == MODE_RACE;
    sortie->manual = setup->choices[OPTION_STEERING] == STEERING_MANUAL;
    sortie->hull_choice = setup->choices[OPTION_HULL];
    sortie->spares = sortie_terms(sortie)->spares + 2 * (setup->seats - 1);
}

Thing *lander_add_thing(Sortie *sortie, ThingKind kind, Vec at) {
    Thing *thing = sortie->things;
    while (thing < sortie->things + sortie->thing_count && thing->kind != THING_NONE)
        thing++;
    if (thing == sortie->things + MAX_THINGS)
        return NULL;
    sortie->thing_count = int_max(sortie->thing_count, (int32_t)(thing - sortie->things) + 1);
    *thing = (Thing){kind, at, .home = at, .health = 1, .seat = NOBODY};
    return thing;
}

int32_t lander_home_deck(const Sortie *sortie) {
    int32_t deck = sortie->deck_count - 1;
    while (deck > 0 && sortie->decks[deck].kind != DECK_HOME)
        deck--;
    return deck;
}

static void read_deck(Sortie *sortie, DeckKind kind, int32_t column, int32_t row) {
    if (sortie->deck_count == MAX_DECKS)
        return;
    int32_t width = 1;
    while (column + width < COLUMNS &&
           lander_letter(sortie_site(sortie), column + width, row) == DECK_LETTERS[kind])
        width++;
    sortie->decks[sortie->deck_count++] =
        (Deck){kind, vec(column * CELL + width * CELL / 2, row * CELL - DECK_RISE),
               width * CELL / 2, kind == DECK_MOVING ? MOVING_SPEED : 0};
}

static void fix_to_wall(const Site *site, Thing *thing, int32_t column, int32_t row) {
    thing->facing = lander_is_rock(site, column, row + 1)   ? DEGREES(270)
                    : lander_is_rock(site, column, row - 1) ? DEGREES(90)
                    : lander_is_rock(site, column - 1, row) ? 0
                                                            : DEGREES(180);
    Vec wall = lander_cast(site, thing->at, vec_polar((Angle)thing->facing, -FIXED_ONE), CELL);
    Touch touch;
    if (lander_rock_touch(site, vec_add(wall, vec_polar((Angle)thing->facing, FIXED(10))),
                          FIXED(16), &touch))
        thing->facing = angle_of(touch.normal.x, touch.normal.y);
    thing->at = vec_add(wall, vec_polar((Angle)thing->facing, FIXED(7)));
    thing->aim = thing->facing;
    thing->health = TURRET_HEALTH;
}

static void read_thing(Sortie *sortie, ThingKind kind, int32_t column, int32_t row) {
    const Site *site = sortie_site(sortie);
    Vec at = cell_centre(column, row);
    Thing *thing = lander_add_thing(sortie, kind, at);
    if (!thing)
        return;
    if (kind == THING_GATE) {
        Vec along = lander_letter(site, column, row) == '|' ? DOWN : vec(FIXED_ONE, 0);
        thing->at = lander_cast(site, at, vec_scale(along, -FIXED_ONE), 10 * CELL);
        thing->home = lander_cast(site, at, along, 10 * CELL);
    } else if (kind == THING_TURRET || kind == THING_GENERATOR) {
        fix_to_wall(site, thing, column, row);
    } else if (kind == THING_GEYSER || kind == THING_ICICLE) {
        thing->at = thing->home = lander_cast(site, at, kind == THING_GEYSER ? DOWN : UP, CELL);
    } else if (kind == THING_CREW) {
        thing->deck = int_max(lander_deck_under(sortie, at, CELL), 0);
        thing->at.y = sortie->decks[thing->deck].at.y;
        thing->home = thing->at;
    } else if (thing_is_crate(thing)) {
        thing->at.y = thing->home.y = (row + 1) * CELL - DECK_RISE - CRATE_RADIUS;
    }
    /* Those further along come on later, so that one steady flight passes them all. */
    if (kind == THING_GATE || kind == THING_GEYSER)
        thing->ticks = (COLUMNS + ROWS - column - row) * 18;
}

static void read_map(Sortie *sortie) {
    const Site *site = sortie_site(sortie);
    for (int32_t row = ROWS - 1; row >= 0; row--) { /* Pads come before what stands on them. */
        for (int32_t column = 0; column < COLUMNS; column++) {
            char letter = lander_letter(site, column, row);
            bool opens = column == 0 || lander_letter(site, column - 1, row) != letter;
            for (DeckKind kind = DECK_PLAIN; kind <= DECK_MOVING && opens; kind++)
                if (letter == DECK_LETTERS[kind])
                    read_deck(sortie, kind, column, row);
            for (ThingKind kind = THING_CREW; kind <= THING_WELL; kind++)
                if (letter == THING_LETTERS[kind] || (letter == '-' && kind == THING_GATE))
                    read_thing(sortie, kind, column, row);
            if (letter == 'X')
                sortie->warden.at = sortie->warden.home = cell_centre(column, row);
        }
    }
}

void lander_sortie_open(Sortie *sortie, int32_t site) {
    sortie->site = site;
    sortie->ticks = sortie->deck_count = sortie->thing_count = sortie->flooding = 0;
    sortie->wind = sortie->fuel_burnt = sortie->parked_ticks = 0;
    int32_t lava_rows = sortie_site(sortie)->lava_rows;
    sortie->lava_y = lava_rows ? (ROWS - lava_rows) * CELL : 2 * FIELD_HEIGHT;
    sortie->warden = (Warden){0};
    memset(sortie->scores, 0, sizeof sortie->scores);
    memset(sortie->shots, 0, sizeof sortie->shots);
    memset(&sortie->scars, 0, sizeof sortie->scars);
    effects_clear(&sortie->effects);
    read_map(sortie);
    for (int32_t seat = 0; seat < sortie->seats; seat++)
        lander_launch(sortie, seat);
}

void lander_award(Sortie *sortie, int32_t points, Vec at) {
    if (sortie->racing)
        return; /* There, only pads pay. */
    score_add(&sortie->scores[0], points);
    effects_award(&sortie->effects, at, points, FIXED(12), INK_YELLOW);
}

static void move_deck(const Sortie *sortie, Deck *deck) {
    Fixed bow = deck->at.x + int_sign(deck->speed) * (deck->half_width + 2 * CELL);
    if (bow < 0 || bow > FIELD_WIDTH ||
        lander_in_rock(sortie_site(sortie), vec(bow, deck->at.y + CELL / 2)))
        deck->speed = -deck->speed;
    deck->at.x += deck->speed;
}

void lander_sortie_step(Sortie *sortie, const Pad pads[SEATS], Cues *cues) {
    sortie->ticks++;
    effects_step(&sortie->effects);
    lander_weather_step(sortie, cues);
    for (Deck *deck = sortie->decks; deck < sortie->decks + sortie->deck_count; deck++)
        if (deck->speed)
            move_deck(sortie, deck);
    for (int32_t seat = 0; seat < sortie->seats; seat++)
        lander_ship_step(sortie, seat, &pads[seat], cues);
    if (sortie->racing)
        lander_ships_collide(sortie, cues);
    lander_errands_step(sortie, cues);
    lander_hazards_step(sortie, cues);
    lander_warden_step(sortie, cues);
    lander_shots_step(sortie, cues);
}

void lander_sortie_rest(Sortie *sortie) {
    effects_step(&sortie->effects);
    for (int32_t seat = 0; seat < sortie->seats; seat++)
        lander_flame_step(&sortie->ships[seat].flame, 0);
}
