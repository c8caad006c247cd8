/* Weapons and powers that enemies leave, and the one that a player holds. The game lists the kinds
 * as data and says what each does.
 *
 *     static const DropKind KINDS[] = {{"SPREAD", INK_ORANGE, 3, &icon_spread}, ..., {0}};
 *
 *     on a kill:  int32_t kind = drops_roll(&game->drops, KINDS, ALL_DROPS, 8, &game->rng);
 *                 drops_add(&game->drops, kind, at, velocity, 10 * TICKS_PER_SECOND);
 *     each step:  drops_step(&game->drops, FIELD, DROPS_BOUNCE);
 *                 int32_t kind = drops_take(&game->drops, ship->at, FIXED(30));
 *                 if (kind != NO_DROP)
 *                     power_give(&ship->weapon, kind, 15 * TICKS_PER_SECOND, 3);
 */
#pragma once

#include "engine/draw/picture.h"
#include "engine/maths/random.h"

enum { DROPS_MAX = 12, DROPS_MAX_KINDS = 16, ALL_DROPS = 0xffff, NO_DROP = -1 };

typedef struct DropKind {
    const char *name; /* NULL ends the list. */
    Color ink;
    int32_t weight; /* How often it comes, against the others. */
    /* Square; currentColor is near white. NULL shows the name's first letter. */
    const Picture *icon;
} DropKind;

typedef struct Drop {
    Vec at, velocity;
    int32_t kind, ticks_left; /* It is there while it has ticks left. */
} Drop;

typedef struct Drops {
    int32_t dry_rolls;
    uint32_t last_kind_bit;
    Drop list[DROPS_MAX];
} Drops;

typedef enum DropEdge { DROPS_LEAVE, DROPS_BOUNCE } DropEdge;

/* Returns a kind about once in `one_in` calls, and otherwise NO_DROP. Luck is bounded: no wait is
 * over twice that long, and no kind comes twice running. `allowed` has a bit for each kind. */
int32_t drops_roll(Drops *drops, const DropKind *kinds, uint32_t allowed, int32_t one_in,
                   Random *rng);
/* NO_DROP adds nothing. With no room, the one nearest its end goes. */
void drops_add(Drops *drops, int32_t kind, Vec at, Vec velocity, int32_t ticks);
void drops_step(Drops *drops, Box area, DropEdge edge);
/* Returns the nearest, or NULL: for bots. */
const Drop *drops_nearest(const Drops *drops, Vec at);
/* Remove one drop whose middle is within reach, or in a box, and return its kind or NO_DROP. */
int32_t drops_take(Drops *drops, Vec at, Fixed reach);
int32_t drops_take_in(Drops *drops, Box catcher);
/* Each is a glowing token, radius 12 to 16, whose rim runs down in its last three seconds. */
void drops_draw(const Drops *drops, const DropKind *kinds, Scene *scene, Fixed radius);
/* One token, as for the picture key. */
void drop_draw(const DropKind *kind, Scene *scene, Vec at, Fixed radius);

/* What a player holds. A zeroed one is nothing. */
typedef struct Power {
    int32_t kind, level; /* The level is 0 with nothing held. */
    int32_t ticks_left, ticks;
} Power;

/* The same kind again raises the level, up to `most_level`. With 0 ticks it lasts until zeroed. */
void power_give(Power *power, int32_t kind, int32_t ticks, int32_t most_level);
/* Call it once a step. Tells whether the power has just run out. */
bool power_step(Power *power);
/* Returns the level at which a kind is held, or 0. */
static inline int32_t power_level(const Power *power, int32_t kind) {
    return power->kind == kind ? power->level : 0;
}
/* Its token, with the time left as the rim and a pip for each level from the second. */
void power_draw(const Power *power, const DropKind *kinds, Scene *scene, Vec at, Fixed radius);
