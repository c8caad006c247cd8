/* Mainspring: lamplighters go down through a stopped clock, room by room, to wind it again.
 * This is the state, and what the files of the rules ask of each other. */
#pragma once

#include "engine/kit/chain.h"
#include "engine/kit/effects.h"
#include "engine/kit/ending.h"
#include "engine/kit/hit_stop.h"
#include "engine/kit/offers.h"
#include "engine/kit/round.h"
#include "engine/kit/scars.h"
#include "games/delve/foes.h"
#include "games/delve/map.h"
#include "games/delve/scraps.h"
#include "games/delve/upgrades.h"

enum {
    MOST_FOES = 24,
    MOST_SHOTS = 16,
    MOST_BULLETS = 120,
    MOST_HAZARDS = 32,
    MOST_PICKUPS = 32,
    MOST_ARCS = 4,
    MOST_WEIGHTS = 3,
    MOST_HEARTS = 12,
    MOST_COUNT = 100000000, /* Of anything that a checkpoint keeps. */
    NOBODY = -1,

    HERO_RADIUS = FIXED(13),
    HERO_SOFT_RADIUS = FIXED(7), /* Only this much of it can be hurt. */
    HERO_UNITS_PER_TICK = FIXED_RATIO(36, 10),
    DASH_TICKS = 11,
    DASH_UNITS_PER_TICK = FIXED(11),
    DASH_REST = 4400, /* A hundred of it passes in a tick. */
    HURT_SAFE_TICKS = 90,
    REVIVE_TICKS = 60,
    REVIVE_REACH = FIXED(56),
    FULL_CHARGE = 200000,
    TOOL_TICKS = 4 * TICKS_PER_SECOND,
    SHOT_DAMAGE = 10,
    SHOT_UNITS_PER_TICK = FIXED(11),
    SHOT_RANGE = FIXED(430),
    BULLET_RADIUS = FIXED(6),
    WEIGHT_RADIUS = FIXED(19),
    WEIGHTS_FAR = FIXED(270),
    BEAM_RADIUS = FIXED(6),
    WAVE_UNITS_PER_TICK = FIXED_RATIO(34, 10),
    SQUIB_RADIUS = FIXED(76),
    CHARGE_UNITS_PER_TICK = FIXED(8),
    WARNING_TICKS = 34,
    ARRIVAL_TICKS = 44,
    TRAP_CYCLE_TICKS = 200,
    DOOR_TICKS = 22,
    FLOOR_TICKS = 130,
    DESCENT_TICKS = 50,
    FALL_TICKS = 130,
    NOTICE_TICKS = 240,
    BOSS_WIDTH = FIXED(200),
    LIMB_LOST_TICKS = 45, /* A dying boss loses one after this, and the other after twice this. */
    CHEST_FALL_TICKS = 30,
    BOSS_CHEST_WAIT_TICKS = 70,
    SECRET_KNOCKS = 4,
    MOST_MULTIPLIER = 5,
    PARTY_COG_POINTS = 10,
    PICK_CARDS = 3,
    SHOP_CARDS = PICK_CARDS + 1,
    FIXTURE_REACH = FIXED(42),
};

enum { OPTION_CHARACTER, OPTION_AIM };

enum {
    FEAT_ROOMS,
    FEAT_SECRETS,
    FEAT_BOSSES,
    FEAT_DODGES,
    FEAT_STREAK,
    FEAT_TRICKS,
    FEAT_CLEAN_BOSSES,
    FEAT_FOES,
    FEAT_COUNT
};

typedef enum Phase {
    PHASE_ENTERING,
    PHASE_PLAYING,
    PHASE_CHOOSING,
    PHASE_DESCENDING,
    PHASE_FALLEN,
    PHASE_WON,
} Phase;

typedef enum FoeStage {
    FOE_ABSENT,
    FOE_ARRIVING,
    FOE_ROAMING,
    FOE_WARNING,
    FOE_ATTACKING,
    FOE_RESTING,
} FoeStage;

typedef enum HazardKind {
    HAZARD_NONE,
    HAZARD_BLAST, /* Strikes its circle once. */
    HAZARD_KEG,   /* The same, and foes too. */
    HAZARD_FIRE,
    HAZARD_BEAM,
    HAZARD_WAVE, /* A ring that spreads. */
} HazardKind;

typedef enum PickupKind { PICKUP_NONE, PICKUP_COG, PICKUP_HEART } PickupKind;

/* What stands in a room that is at peace. */
typedef enum FixtureKind { FIXTURE_NONE, FIXTURE_CHEST, FIXTURE_SHOP, FIXTURE_STAIRS } FixtureKind;

PLAIN_STATE_BEGIN
typedef struct Hero {
    Vec at, moved;
    int32_t character, health; /* With no health, it has fallen. */
    int32_t shield, charge, spares_used, oil;
    int32_t facing, aim;
    int32_t reload, recoil_ticks, still_ticks, stride;
    Vec dash_from, dash_way;
    int32_t dash_ticks, dash_rest, dash_wish_ticks;
    uint32_t rammed; /* A bit for each foe that this dash has struck. */
    int32_t safe_ticks, hurt_ticks, tool_ticks, revive_ticks;
    /* For keyboards that report no releases. */
    Vec stroke;
    int32_t stroke_ticks, coast_ticks;
    int32_t told_of_charge;
    uint8_t levels[UPGRADE_COUNT];
    int32_t traits[TRAIT_COUNT];
} Hero;

typedef struct Foe {
    int32_t stage, ticks; /* The ticks count down. */
    int32_t kind;
    Vec at, knock, mark;
    Vec shown; /* A slow one is drawn in small jerks, like clockwork, at half the cost. */
    int32_t heading;
    int32_t health, full_health;
    Fixed radius;
    int32_t champion, brood; /* Brood is hatched or split from another, and is worth nothing. */
    int32_t age, glint_ticks, sees, hurled;
    int32_t burn_ticks, burn_damage, chill_ticks, chill;
    int32_t seat, struck_along; /* Who hit it last, and which way. */
} Foe;

typedef struct Shot {
    Vec at;
    int32_t heading, seat, damage;
    Fixed speed, flown, range;
    int32_t bounces, pierces, splinter, returning, snuffs;
    int32_t blows;   /* On foes and walls, so far. */
    uint32_t struck; /* A bit for each foe that it has passed. */
} Shot;

typedef struct Bullet {
    Vec at, velocity;
    int32_t wait_ticks; /* It stands still, and harmless, for so long. */
    int32_t dodged;
} Bullet;

typedef struct Hazard {
    int32_t kind;
    Vec at;
    Fixed size; /* A radius, or a beam's length. */
    int32_t warning_ticks, live_ticks;
    int32_t heading, turn;
    int32_t owner; /* From 1, the foe that it ends with; or 0. */
    int32_t age;
} Hazard;

typedef struct Pickup {
    int32_t kind;
    Vec at, velocity;
    int32_t age;
} Pickup;

typedef struct Warden {
    Boss boss;
    Vec from, mark;
    int32_t aim, turn; /* The second counts its moves. */
    int32_t swing;     /* The angle of the weights. */
    Fixed reach;       /* And their distance. */
} Warden;

typedef struct Arc {
    Vec from, to;
    Color color;
    int32_t ticks;
} Arc;

/* All that is made afresh at a door. */
typedef struct Fight {
    Deck deck;
    int32_t ticks, raging, waves_left, wave_ticks, wave_size, marred;
    int32_t frozen_ticks, knocks, cleared_ticks, revisited;
    int32_t newcomer, notice_ticks; /* The kind that is being introduced. */
    Vec fixture_at;
    uint32_t touching; /* A bit for each seat that is at the fixture. */
    Foe foes[MOST_FOES];
    Warden warden;
    int32_t bullet_count;
    Shot shots[MOST_SHOTS]; /* One with no speed is absent. */
    Bullet bullets[MOST_BULLETS];
    Hazard hazards[MOST_HAZARDS];
    Pickup pickups[MOST_PICKUPS];
    uint16_t distances[SEATS][CELL_SLOTS]; /* From each lamplighter, for foes to follow. */
} Fight;

/* All that a checkpoint keeps, besides the lamplighters and the score. */
typedef struct Journey {
    int32_t seed, floor, room;
    int32_t entry; /* The side that they came in by, or DIR_COUNT from above. */
    /* A bit for each room of this floor. */
    int32_t visited, cleared, looted, hearts_left;
    int32_t secret_open, bought; /* The second has SHOP_CARDS bits for each seat. */
    int32_t cogs, streak, play_ticks, rooms_seen;
    int32_t wares[PICK_CARDS]; /* This floor's shop's, from 1, once it has been seen. */
    int32_t feats[FEAT_COUNT];
} Journey;

typedef struct Delve {
    Random rng;
    int32_t seats, difficulty, medals, party, aims_itself;
    int32_t phase, phase_ticks, over;
    uint32_t scores[SEATS]; /* Outside a party, all share the first. */
    Journey journey;
    Map map;
    Hero heroes[SEATS];
    Fight fight;
    Offers offers;
    int32_t cards[PICK_CARDS];
    HitStop stop;
    Round round;
    Checkpoint checkpoint;
    Chain chain;
    Arc arcs[MOST_ARCS];
    Effects effects;
    Scars scars;
    Scraps scraps;
} Delve;
PLAIN_STATE_END

typedef struct Blow {
    int32_t seat, damage;
    Angle heading;
    Fixed knock;
    bool on_core;
} Blow;

static inline const Room *room_now(const Delve *game) {
    return &game->map.rooms[game->journey.room];
}
static inline bool has_room(int32_t rooms, int32_t room) {
    return rooms >> room & 1;
}
static inline const WardenPlan *warden_plan(const Delve *game) {
    return &DELVE_WARDENS[game->journey.floor];
}
static inline int32_t by_difficulty(const Delve *game, int32_t easy, int32_t normal, int32_t hard) {
    return game->difficulty == DIFFICULTY_EASY   ? easy
           : game->difficulty == DIFFICULTY_HARD ? hard
                                                 : normal;
}
/* The more who play, the fewer and heavier are their shots, so that the room stays readable. */
static inline bool is_crowded(const Delve *game) {
    return game->seats > 2;
}
static inline int32_t percent_more(int32_t value, int32_t percent) {
    return int_scale(value, int_max(100 + percent, 25), 100);
}

/* run.c */
void delve_start(void *state, const Setup *setup);
void delve_step(void *state, const Pad given[SEATS], Cues *cues);
Ending delve_ending(const Delve *game);
/* Lays the room of the journey, with everyone at its entry. */
void delve_enter(Delve *game);
/* Returns the room behind a side's door, or NO_ROOM where there is none or it is hidden. */
int32_t delve_room_behind(const Delve *game, Direction side);
/* Returns the side of this room's hidden door, or DIR_COUNT. */
Direction delve_hidden_door(const Delve *game);
/* Something strikes the room's edge, so many times over. */
void delve_knock(Delve *game, Vec at, int32_t knocks, Cues *cues);
int32_t delve_multiplier(const Delve *game);
void delve_award(Delve *game, int32_t points, Vec at, const char *word);

/* checkpoint.c */
void delve_save(Delve *game);
void delve_load(Delve *game, const Checkpoint *checkpoint);
bool delve_accepts(const Checkpoint *checkpoint, const Setup *setup);

/* hero.c */
void delve_hero_become(Delve *game, int32_t seat, int32_t character);
void delve_hero_upgrade(Delve *game, int32_t seat, int32_t upgrade);
int32_t delve_most_health(const Delve *game, const Hero *hero);
void delve_hero_mend(const Delve *game, Hero *hero, int32_t hearts);
void delve_hero_step(Delve *game, int32_t seat, const Pad *pad, Cues *cues);
/* Tells whether it was hurt. */
bool delve_hero_hurt(Delve *game, int32_t seat, Cues *cues);
void delve_hero_charge(Hero *hero, int32_t ticks);
/* Returns the nearest that stands, or seat 0. */
int32_t delve_nearest_hero(const Delve *game, Vec at);
Fixed delve_hero_pace(const Delve *game, const Hero *hero);

/* arms.c */
void delve_arms_step(Delve *game, int32_t seat, const Pad *pad, Cues *cues);
void delve_flare(Delve *game, int32_t seat, Cues *cues);
int32_t delve_planet_count(const Delve *game, const Hero *hero);
Fixed delve_planet_radius(const Delve *game, const Hero *hero);
Vec delve_planet_at(const Delve *game, const Hero *hero, int32_t planet);
#define MOTH_PERCH vec(-FIXED(14), -FIXED(24)) /* From its lamplighter. */
/* Returns a lamplighter's damage, times a percentage. */
int32_t delve_damage(const Delve *game, const Hero *hero, int32_t percent);

/* shots.c */
Fixed delve_range(const Hero *hero);
void delve_shoot(Delve *game, int32_t seat, Vec from, Angle heading, int32_t damage);
void delve_shoot_ring(Delve *game, int32_t seat, Vec from, int32_t count, int32_t percent);
void delve_shots_step(Delve *game, Cues *cues);
/* A blow, with all that the striker's upgrades add to it. */
void delve_strike(Delve *game, Foe *foe, Blow blow, Cues *cues);
void delve_break_tile(Delve *game, Cell cell, Cues *cues);
void delve_arc(Delve *game, Vec from, Vec to, Color color);

/* foes.c and foe_attacks.c */
Foe *delve_foe_add(Delve *game, FoeKind kind, Vec at);
/* Hatches one near a place, unless the room is crowded. */
void delve_foe_hatch(Delve *game, FoeKind kind, Vec near);
/* Tells whether it is there to hit and to be hit. */
bool delve_foe_is_solid(const Delve *game, const Foe *foe);
/* Returns the nearest solid one within reach that has no bit in `spared`, or NOBODY. */
int32_t delve_nearest_foe(const Delve *game, Vec at, Fixed reach, uint32_t spared);
int32_t delve_foe_count(const Delve *game);
void delve_foes_step(Delve *game, Cues *cues);
void delve_foe_hurt(Delve *game, Foe *foe, Blow blow, Cues *cues);
void delve_foe_break(Delve *game, Foe *foe, Cues *cues);
void delve_foe_think(Delve *game, Foe *foe, Cues *cues);
/* Tells whether it turns away a shot that flies along a heading. */
bool delve_foe_guards(const Foe *foe, Angle heading);
/* Returns plain floor that is clear of the lamplighters. */
Vec delve_free_spot(Delve *game);

/* warden.c */
void delve_warden_start(Delve *game);
void delve_warden_step(Delve *game, Cues *cues);
void delve_warden_hurt(Delve *game, Blow blow, Cues *cues);
bool delve_warden_is_doing(const Delve *game, Deed deed, BossStage stage);
int32_t delve_weight_count(const Delve *game);
Vec delve_weight_at(const Delve *game, int32_t weight, int32_t ticks_ahead);

/* dangers.c */
void delve_bullet_add(Delve *game, Vec at, Vec velocity, int32_t wait_ticks);
void delve_fire_fan(Delve *game, const Foe *foe, Fan fan, int32_t beat, Angle aim, Cues *cues);
/* Removes those near a place, and returns how many. */
int32_t delve_bullets_snuff(Delve *game, Vec at, Fixed reach);
void delve_hazard_add(Delve *game, Hazard hazard);
void delve_mark_blast(Delve *game, Vec at, Fixed radius, int32_t warning_ticks);
void delve_leave_fire(Delve *game, Vec at);
void delve_send_wave(Delve *game, Vec at, int32_t warning_ticks);
void delve_send_rail(Delve *game, Vec through, bool upright);
/* A wall of bullets from the left or the right, with a gap at a row. */
void delve_send_tide(Delve *game, bool from_left, int32_t gap_row, int32_t gap_rows);
Angle delve_beam_heading(const Hazard *beam, int32_t ticks_ahead);
Fixed delve_wave_radius(const Hazard *wave, int32_t ticks_ahead);
/* Tells whether a hazard would cover a place so many ticks from now, were it live. */
bool delve_hazard_covers(const Hazard *hazard, Vec at, Fixed margin, int32_t ticks_ahead);
void delve_hurt_within(Delve *game, Vec at, Fixed radius, Cues *cues);
void delve_dangers_step(Delve *game, Cues *cues);
void delve_dangers_clear(Delve *game);
typedef enum TrapStage { TRAP_DOWN, TRAP_STIRRING, TRAP_UP } TrapStage;
TrapStage delve_traps(const Delve *game);
/* Returns how a belt moves what stands at a place. */
Vec delve_belt_drift(const Delve *game, Vec at);

/* fight.c */
void delve_fight_open(Delve *game);
void delve_fight_step(Delve *game, Cues *cues);
void delve_send_foes(Delve *game, int32_t known_kinds, int32_t budget, int32_t featured);

/* loot.c */
void delve_drop(Delve *game, PickupKind kind, Vec at, int32_t count);
void delve_pickups_step(Delve *game, Cues *cues);
/* Takes the cogs that still lie about, and notes a heart that does. */
void delve_pickups_leave(Delve *game);
FixtureKind delve_fixture(const Delve *game);
/* Returns how long it has been there; it is still falling until CHEST_FALL_TICKS. */
int32_t delve_fixture_age(const Delve *game);
void delve_fixtures_step(Delve *game, Cues *cues);
/* Where a character waits to be chosen, in the first room. */
bool delve_has_plinths(const Delve *game);
Vec delve_plinth_at(int32_t character);
void delve_deal(Delve *game, int32_t cards[PICK_CARDS]);
Stall delve_stall(const Delve *game, int32_t seat);
void delve_choose(Delve *game, const Pad pads[SEATS], Cues *cues);

/* party.c */
void delve_party_start(Delve *game);
void delve_party_step(Delve *game, Cues *cues);
void delve_party_spill(Delve *game, int32_t seat);

/* bot.c and bot_errands.c */
Buttons delve_autoplay(const void *state, Bot *bot);
/* Returns where a bot wants to be when there is no fight, and whether to shoot the wall there. */
Vec delve_errand(const Delve *game, int32_t seat, bool *knocks);
Buttons delve_bot_choose(const Delve *game, int32_t seat);

extern const Game delve_game;
