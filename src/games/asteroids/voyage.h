/* What the files of the voyage, and of the party round that borrows its ships, share. */
#pragma once

#include "games/asteroids/asteroids.h"

enum {
    VOYAGE_WIDTH = FIXED(1024),
    VOYAGE_HEIGHT = FIXED(576),
    DASHBOARD_HEIGHT = FIXED(40), /* Under the field, where nothing flies. */
    SECTOR_WAVES = 4,
    SECTOR_OPENING_TICKS = 150,

    FAST_TURN_HEADINGS = 5,
    VOYAGE_THRUST = FIXED_RATIO(11, 100),
    VOYAGE_DRAG_DIVISOR = 64,
    DASH_TICKS = 12,
    HEAVY_DAMAGE = 3, /* Of a lance, a blast or a dash: it breaks any rock. */

    WARP_TICKS = 60,
    FUSE_TICKS = 50,
    SENTRY_FIRE_TICKS = 100,
    BULLET_SPEED = FIXED_RATIO(27, 10),

    GUARDIAN_RADIUS = FIXED(54),
    CORE_RADIUS = FIXED(23),
    PLATE_ORBIT = FIXED(104),
    PLATE_RADIUS = FIXED(20),
    PLATE_HEALTH = 3,
    TWIN_ORBIT = FIXED(82),
    TWIN_RADIUS = FIXED(42),
    SPARK_RADIUS = FIXED(14), /* Between the twins. */
    THROES_TICKS = 70,        /* From the last hit until it blows up. */
    WRECK_PIECES = 6,
    WRECK_TICKS = 170, /* From then until the sector ends. */
    PHASE_POINTS = 1000,
    BEAM_RADIUS = FIXED(7),
};

/* A drop is a Weapon, but for this one: nobody needs to be given the blaster. */
enum { GIFT_SHIELD = WEAPON_BLASTER };

/* What a boss does in a BossMove. */
typedef enum Action {
    ACT_SHOOT,
    ACT_THROW, /* Medium rocks of its sector's kind, as a fan. */
    ACT_MINES,
    ACT_HUNTERS,
    ACT_MORTAR, /* A fuse is lit under each ship. */
    ACT_BEAM,   /* The fan's `turn` is for each tick. */
    ACT_PULL,
    ACT_MOVE, /* To the next of its posts. */
    ACT_CHARGE,
} Action;

typedef enum Form {
    FORM_RINGED, /* One hull, with plates that circle it. */
    FORM_WORM,   /* A head that drags its plates. Each that breaks wounds it. */
    FORM_TWINS,  /* Two hulls, whose cores open by turns. */
} Form;

typedef struct Sector {
    const char *advice; /* Under its name, as it opens. */
    WavePlan waves[SECTOR_WAVES];
    uint32_t gifts; /* A bit for each kind of drop that it has. */
    bool tide;      /* The middle of the field pulls at the ships. */
} Sector;

typedef struct GuardianPlan {
    BossPlan boss;
    RockKind throws;
    int32_t plates[BOSS_MAX_PHASES]; /* They grow back with each phase. */
    int32_t plate_spin;
    Form form;
} GuardianPlan;

extern const Sector ASTEROIDS_SECTORS[PLACES];         /* sectors.c */
extern const GuardianPlan ASTEROIDS_GUARDIANS[PLACES]; /* guardian_plans.c */
extern const DropKind ASTEROIDS_GIFTS[];               /* gifts.c */

static inline const GuardianPlan *guardian_plan(const Asteroids *game) {
    return &ASTEROIDS_GUARDIANS[game->voyage.sector];
}

/* voyage.c: from sector to sector. */
void asteroids_start_voyage(Asteroids *game, const Checkpoint *checkpoint);
void asteroids_step_voyage(Asteroids *game, Cues *cues);
/* Steps the refit or the ending. */
void asteroids_step_interlude(Asteroids *game, const Pad pads[SEATS], Cues *cues);
Ending asteroids_ending(const Asteroids *game);

/* checkpoint.c */
void asteroids_save_checkpoint(Asteroids *game);
void asteroids_load_checkpoint(Asteroids *game, const Checkpoint *checkpoint);
bool asteroids_accepts(const Checkpoint *checkpoint, const Setup *setup);

/* refits.c: the choice of an upgrade after each boss. */
void asteroids_open_refit(Asteroids *game);
Stall asteroids_refit_stall(const Asteroids *game);
/* Tells whether everyone has chosen. */
bool asteroids_step_refit(Asteroids *game, const Pad pads[SEATS], Cues *cues);

/* party.c */
void asteroids_start_party(Asteroids *game);
void asteroids_step_party(Asteroids *game, Cues *cues);
/* Lets a shot push a rival, and tells whether it has. */
bool asteroids_shove_rival(Asteroids *game, const Blow *blow, Cues *cues);

/* flight.c */
void asteroids_turn_voyager(Ship *ship, const Pad *pad);
void asteroids_fly_voyager(Asteroids *game, int32_t seat, const Pad *pad, Cues *cues);
/* Returns how long a dash takes to come back. */
int32_t asteroids_recharge_ticks(const Ship *ship);
/* Speeds every ship towards a place. */
void asteroids_pull_ships(Asteroids *game, Vec towards, Fixed strength);

/* weapons.c */
void asteroids_use_weapon(Asteroids *game, Ship *ship, const Pad *pad, Cues *cues);
/* Returns where one of a ship's drones is. */
Vec asteroids_drone_at(const Ship *ship, int32_t drone);
/* Steers seekers, bursts spent shells, and lets drones fire. */
void asteroids_guide_shots(Asteroids *game, int32_t seat);
Fixed asteroids_shot_speed(Weapon weapon);
Blow asteroids_shot_blow(const Shot *shot, int32_t seat);
/* Ends a shot that has hit something, unless it is a lance and the thing can be pierced. */
void asteroids_spend_shot(Asteroids *game, int32_t seat, Shot *shot, bool pierceable);

/* gifts.c */
void asteroids_drop_gift(Asteroids *game, Vec at);
void asteroids_step_gifts(Asteroids *game, Cues *cues);

/* enemies.c */
/* Marks a place far from the ships, where something appears after WARP_TICKS. */
void asteroids_announce(Asteroids *game, Foe kind, Vent vent, Cues *cues);
/* Returns NULL if there is no room. */
Enemy *asteroids_add_enemy(Asteroids *game, Foe kind, Vec at, Angle heading);
/* Paces it for the difficulty. Returns false if there is no room. */
bool asteroids_fire_bullet(Asteroids *game, Vec at, Vec velocity);
void asteroids_step_enemies(Asteroids *game, Cues *cues);
bool asteroids_strike_enemy(Asteroids *game, const Blow *blow, Cues *cues);
/* Returns about how many hits it would take to clear the field. Mines can be left. */
int32_t asteroids_work_left(const Asteroids *game);

/* vents.c */
/* Lets out a vent's next rock, if there is room, and sets the wait for the one after. */
void asteroids_pour(Asteroids *game, Warp *warp);
/* Tells whether its rocks all go one way. */
bool asteroids_vent_has_lane(Vent vent);

/* blasts.c */
void asteroids_add_blast(Asteroids *game, Blast blast);
/* Adds a blast that harms ships too, after FUSE_TICKS. */
void asteroids_light_fuse(Asteroids *game, Vec at, Fixed radius, int32_t seat, Cues *cues);
void asteroids_step_blasts(Asteroids *game, Cues *cues);

/* guardian.c: a sector's boss. */
void asteroids_start_guardian(Asteroids *game);
/* Tells whether it has gone. */
bool asteroids_step_guardian(Asteroids *game, Cues *cues);
bool asteroids_strike_guardian(Asteroids *game, const Blow *blow, Cues *cues);
/* Tells whether its body, a plate or a beam will be on a circle, some ticks from now. */
bool asteroids_guardian_covers(const Asteroids *game, Vec at, Fixed radius, int32_t ticks_ahead);
/* Returns the way that one of its beams points, some ticks into the sweep. */
Angle asteroids_beam_angle(const Asteroids *game, int32_t beam, int32_t ticks);

/* guardian_body.c: where the parts of each Form are. A `way` leads from the boss's middle. */
void asteroids_grow_plates(Asteroids *game);
void asteroids_move_guardian_parts(Asteroids *game);
int32_t asteroids_hull_count(const Asteroids *game);
Vec asteroids_hull_way(const Asteroids *game, int32_t hull);
Vec asteroids_plate_way(const Asteroids *game, int32_t plate);
/* These return the part that a circle lies on, or -1. */
int32_t asteroids_hull_under(const Asteroids *game, Vec way, Fixed radius);
int32_t asteroids_plate_under(const Asteroids *game, Vec way, Fixed radius);
/* Returns the hull that is best to shoot at. */
Body asteroids_guardian_target(const Asteroids *game);
/* Returns where a piece of its wreck is, and the tick of the wreck at which that burns up. */
Vec asteroids_piece_at(const Asteroids *game, int32_t piece);
static inline int32_t piece_last_tick(int32_t piece) {
    return 50 + 7 * (piece * 5 % WRECK_PIECES);
}
