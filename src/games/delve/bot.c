/* The bot. Every few ticks it weighs nine ways to walk against all that it can see coming. Like a
 * person, it turns to a new foe by letting go of fire for a moment. */
#include "games/delve/delve.h"

enum { WAYS = 8, STAY = WAYS, DEADLY = 100, KEEP_AWAY = FIXED(170), AIM_SLACK = DEGREES(30) };

typedef struct Skill {
    int32_t think_ticks, turn_ticks;
    int32_t blind_percent; /* Of its thoughts, so many overlook every danger. */
    int32_t dash_percent;
} Skill;

static const Skill SKILLS[] = {[BOT_EASY] = {10, 24, 25, 30},
                               [BOT_NORMAL] = {7, 14, 12, 60},
                               [BOT_HARD] = {3, 6, 0, 100},
                               [BOT_CLUMSY] = {14, 36, 40, 12}};

typedef struct Mind {
    int32_t way, think_ticks, turn_ticks;
    int32_t face; /* The way to turn to, or STAY. */
    bool fires, turning;
} Mind;

static const Buttons WAY_BUTTONS[WAYS + 1] = {
    BUTTON_RIGHT, BUTTON_RIGHT | BUTTON_DOWN, BUTTON_DOWN, BUTTON_LEFT | BUTTON_DOWN,
    BUTTON_LEFT,  BUTTON_LEFT | BUTTON_UP,    BUTTON_UP,   BUTTON_RIGHT | BUTTON_UP};

static int32_t way_along(Angle heading) {
    return (heading + DEGREES(45) / 2) / DEGREES(45) % WAYS;
}

/* The dangers that are near enough to matter, as moving circles. */
typedef struct Threats {
    int32_t count;
    struct {
        Vec at, velocity;
        Fixed radius;
    } list[32];
    uint32_t hazards;
} Threats;

static void note(Threats *threats, Vec hero, Vec at, Vec velocity, Fixed radius) {
    if (threats->count == COUNT_OF(threats->list) ||
        !is_near(vec_add(at, vec_scale(velocity, FIXED(10))), hero, radius + FIXED(130)))
        return;
    threats->list[threats->count].at = at;
    threats->list[threats->count].velocity = velocity;
    threats->list[threats->count++].radius = radius + HERO_SOFT_RADIUS;
}

static void note_lane(Threats *threats, Vec hero, Vec from, Vec to, Fixed radius) {
    Angle heading = angle_to(from, to);
    Fixed along = vec_rotate(vec_sub(hero, from), (Angle)-heading).x;
    note(threats, hero,
         vec_add(from, vec_polar(heading, int_clamp(along, 0, vec_length(vec_sub(to, from))))),
         vec(0, 0), radius);
}

static void look_round(const Delve *game, Vec hero, Threats *threats) {
    const Fight *fight = &game->fight;
    const Warden *warden = &fight->warden;
    for (int32_t i = 0; i < MOST_HAZARDS; i++)
        threats->hazards |= (uint32_t)(fight->hazards[i].kind != HAZARD_NONE) << i;
    for (const Foe *foe = fight->foes; foe < fight->foes + MOST_FOES; foe++) {
        const FoePlan *plan = &DELVE_FOES[foe->kind];
        if (foe->stage == FOE_ABSENT)
            continue;
        Fixed pace = foe->stage == FOE_ROAMING ? FIXED_RATIO(plan->pace, 100) : 0;
        note(threats, hero, foe->at, vec_polar((Angle)foe->heading, pace), foe->radius + FIXED(4));
        if (plan->attack == ATTACK_CHARGE &&
            (foe->stage == FOE_WARNING || foe->stage == FOE_ATTACKING))
            note_lane(threats, hero, foe->at, foe->mark, foe->radius);
    }
    for (BossStage stage = BOSS_WARNING; stage <= BOSS_ACTING; stage++)
        if (delve_warden_is_doing(game, DEED_CHARGE, stage) ||
            delve_warden_is_doing(game, DEED_SCORCH, stage))
            note_lane(threats, hero, fight->foes[0].at, warden->mark, fight->foes[0].radius);
    for (int32_t i = 0; i < delve_weight_count(game); i++) {
        Vec at = delve_weight_at(game, i, 0);
        note(threats, hero, at, vec_sub(delve_weight_at(game, i, 1), at), WEIGHT_RADIUS + FIXED(8));
    }
    for (const Bullet *bullet = fight->bullets; bullet < fight->bullets + fight->bullet_count;
         bullet++)
        note(threats, hero, bullet->at, bullet->wait_ticks > 8 ? vec(0, 0) : bullet->velocity,
             BULLET_RADIUS);
}

static int32_t danger_at(const Delve *game, const Threats *threats, Vec at, int32_t ticks) {
    int32_t danger = 0;
    for (int32_t i = 0; i < threats->count; i++) {
        Vec gap = {threats->list[i].at.x + threats->list[i].velocity.x * ticks - at.x,
                   threats->list[i].at.y + threats->list[i].velocity.y * ticks - at.y};
        if (vec_within(gap, threats->list[i].radius + FIXED(22)))
            danger += vec_within(gap, threats->list[i].radius + FIXED(6)) ? DEADLY : DEADLY / 6;
    }
    for (uint32_t left = threats->hazards; left; left &= left - 1) {
        const Hazard *hazard = &game->fight.hazards[__builtin_ctz(left)];
        if (delve_hazard_covers(hazard, at, FIXED(16), ticks))
            danger += hazard->age + ticks + 6 >= hazard->warning_ticks ? DEADLY : DEADLY / 2;
    }
    if (tile_under(&game->fight.deck, at) == TILE_TRAP)
        danger += (int32_t)delve_traps(game) * DEADLY / 2;
    return danger;
}

/* Returns the danger along a way, and gives where it ends and what is about to strike. */
static int32_t try_way(const Delve *game, const Hero *hero, const Threats *threats, int32_t way,
                       Vec *end, int32_t *soon) {
    enum { STRIDES = 5, STRIDE_TICKS = 4 };
    Fixed pace =
        way == STAY ? 0 : int_min(delve_hero_pace(game, hero) * STRIDE_TICKS, TILE * 2 / 5);
    Vec stride = vec_polar((Angle)(way * DEGREES(45)), pace), at = hero->at;
    int32_t danger = 0;
    for (int32_t i = 1; i <= (threats->count || threats->hazards ? STRIDES : 1); i++) {
        at = delve_slide(&game->fight.deck, at, stride, HERO_RADIUS, false);
        int32_t here = danger_at(game, threats, at, i * STRIDE_TICKS);
        danger += here * (STRIDES + 2 - i);
        if (i == 1) {
            *end = at;
            *soon = here;
        }
    }
    return danger;
}

static bool is_open_between(const Deck *deck, Cell a, Cell b) {
    for (int32_t y = int_min(a.y, b.y); y <= int_max(a.y, b.y); y++)
        for (int32_t x = int_min(a.x, b.x); x <= int_max(a.x, b.x); x++)
            if (deck->closed[y * COLUMNS + x])
                return false;
    return true;
}

static Vec next_stop(const Delve *game, Vec from, Vec goal) {
    const Deck *deck = &game->fight.deck;
    uint16_t distances[CELL_SLOTS];
    Vec inside = delve_on_deck(goal, TILE / 2);
    Cell last = cell_under(inside);
    if (deck->closed[grid_index(DECK_GRID, last)])
        last = cell_under(delve_floor_near(deck, inside));
    if (is_open_between(deck, cell_under(from), last))
        return goal;
    grid_distances(DECK_GRID, deck->closed, last, distances);
    return delve_way_down(deck, distances, from);
}

static Vec battle_station(const Delve *game, const Hero *hero, const Foe *foe) {
    Fixed reach = delve_range(hero) * 2 / 3;
    Vec gap = vec_sub(hero->at, foe->at);
    for (int32_t seat = 0; seat < game->seats; seat++)
        if (game->heroes[seat].health == 0)
            return next_stop(game, hero->at, game->heroes[seat].at);
    for (int i = 0; i < MOST_PICKUPS && game->party; i++)
        if (game->fight.pickups[i].kind && is_near(game->fight.pickups[i].at, hero->at, 4 * TILE))
            return next_stop(game, hero->at, game->fight.pickups[i].at);
    if (!vec_within(gap, int_min(reach, FIXED(300)) + foe->radius) ||
        !delve_in_sight(&game->fight.deck, hero->at, foe->at))
        return next_stop(game, hero->at, foe->at);
    if (!vec_within(gap, int_min(KEEP_AWAY, reach * 2 / 3) + foe->radius)) {
        for (const Hero *friend = game->heroes; friend < hero; friend ++)
            if (is_near(friend->at, hero->at, 2 * TILE))
                return vec_add(hero->at, vec_with_length(vec_sub(hero->at, friend->at), TILE));
        /* It steps aside now and then, since a corner may be taking its shots. */
        int32_t aside = (const int32_t[]){0, 0, 1, 0, 0, -1}[game->fight.ticks / 30 % 6];
        return vec_add(hero->at, vec_with_length(vec(gap.y, -gap.x), aside * TILE));
    }
    /* Away, and round the middle, so as not to be cornered. */
    return vec_add(hero->at, vec_add(vec_with_length(gap, TILE),
                                     vec_with_length(vec_sub(MIDDLE, hero->at), TILE * 2 / 3)));
}

static Buttons choose_way(const Delve *game, Bot *bot, Mind *mind, Vec goal) {
    const Hero *hero = &game->heroes[bot->player];
    const Skill *skill = &SKILLS[bot->skill];
    Threats threats;
    threats.count = 0;
    threats.hazards = 0;
    if (random_range(&bot->rng, 1, 100) > skill->blind_percent)
        look_round(game, hero->at, &threats);
    int32_t least = INT32_MAX, soon = 0;
    for (int32_t way = STAY; way >= 0; way--) {
        Vec end = hero->at;
        int32_t first = 0, cost = try_way(game, hero, &threats, way, &end, &first);
        cost += fixed_round(4 * vec_length(vec_sub(goal, end)));
        if (cost < least) {
            least = cost;
            soon = first;
            mind->way = way;
        }
    }
    bool pressed = soon >= DEADLY && hero->safe_ticks < 4;
    Buttons tool = hero->charge == FULL_CHARGE && threats.count > 2 ? BUTTON_EXTRA : 0;
    if (!pressed || hero->dash_rest > 0 || random_range(&bot->rng, 1, 100) > skill->dash_percent)
        return tool;
    least = INT32_MAX;
    for (int32_t way = 0; way < WAYS; way++) {
        Angle heading = (Angle)(way * DEGREES(45));
        Fixed run =
            delve_clear_run(&game->fight.deck, hero->at, heading, DASH_TICKS * DASH_UNITS_PER_TICK);
        Vec end = vec_add(hero->at, vec_polar(heading, run));
        int32_t cost = danger_at(game, &threats, end, DASH_TICKS + 8) * 4 - fixed_round(run) +
                       (tile_under(&game->fight.deck, end) == TILE_PIT) * DEADLY;
        if (cost < least) {
            least = cost;
            mind->way = way;
        }
    }
    return BUTTON_ALT;
}

/* Uses the tool, and a dash that is a weapon, even when nothing threatens. */
static Buttons show_off(const Delve *game, const Hero *hero, const Foe *foe, Mind *mind) {
    if (hero->charge == FULL_CHARGE && is_near(hero->at, foe->at, 4 * TILE + foe->radius))
        return BUTTON_EXTRA;
    bool rams =
        hero->traits[TRAIT_RAM] && foe->kind != FOE_WARDEN && is_near(hero->at, foe->at, 2 * TILE);
    bool throws = hero->traits[TRAIT_WHEEL] && game->fight.bullet_count == 0 && mind->way != STAY;
    bool mirrors = false;
    for (int32_t i = 0; hero->traits[TRAIT_MIRROR] && i < game->fight.bullet_count; i++)
        mirrors |= is_near(hero->at, game->fight.bullets[i].at, TILE * 3 / 2);
    if (hero->dash_rest > 0 || !(rams || throws || mirrors))
        return 0;
    mind->way = rams ? way_along(angle_to(hero->at, foe->at)) : mind->way;
    return BUTTON_ALT;
}

static Buttons think(const Delve *game, Bot *bot, Mind *mind) {
    const Hero *hero = &game->heroes[bot->player];
    int32_t target = delve_nearest_foe(game, hero->at, WIDTH, 0);
    for (int32_t i = 0; i < MOST_FOES; i++) /* It would undo all other work. */
        if (game->fight.foes[i].kind == FOE_TINKER && game->fight.foes[i].stage > FOE_ARRIVING)
            target = i;
    Vec goal = hero->at, mark = hero->at;
    mind->fires = false;
    if (hero->health == 0) {
        goal = next_stop(game, hero->at, game->heroes[delve_nearest_hero(game, hero->at)].at);
    } else if (target != NOBODY) {
        const Foe *foe = &game->fight.foes[target];
        goal = battle_station(game, hero, foe);
        mark = foe->at;
        mind->fires =
            foe->kind != FOE_KNIGHT || foe->stage != FOE_ATTACKING || bot->skill == BOT_CLUMSY;
    } else if (!game->fight.raging) {
        mark = delve_errand(game, bot->player, &mind->fires);
        mind->fires &= is_near(mark, hero->at, TILE);
        goal = next_stop(game, hero->at, mark);
    }
    Angle wanted = angle_to(hero->at, mark);
    if (mind->fires && mind->turn_ticks == 0 &&
        int_abs(angle_between((Angle)hero->facing, wanted)) > AIM_SLACK) {
        mind->turning = true;
        mind->face = way_along(wanted);
        mind->turn_ticks = SKILLS[bot->skill].turn_ticks;
    }
    Buttons more = choose_way(game, bot, mind, goal);
    if (target != NOBODY && !more && bot->skill != BOT_CLUMSY)
        more = show_off(game, hero, &game->fight.foes[target], mind);
    if (!box_contains(DECK, goal) && is_near(goal, hero->at, TILE * 3 / 4)) /* Out by a door. */
        mind->way = way_along(angle_to(hero->at, goal));
    return more;
}

Buttons delve_autoplay(const void *state, Bot *bot) {
    const Delve *game = state;
    Mind *mind = (Mind *)bot->memory;
    if (game->phase == PHASE_CHOOSING)
        return delve_bot_choose(game, bot->player);
    if (game->phase != PHASE_PLAYING || game->stop.ticks > 0)
        return game->phase == PHASE_PLAYING ? bot->held & BUTTON_FIRE : 0;
    mind->turn_ticks -= mind->turn_ticks > 0;
    if (mind->turning && !(bot->held & BUTTON_FIRE)) {
        mind->turning = false;
        return WAY_BUTTONS[mind->face] | BUTTON_FIRE;
    }
    Buttons more = 0;
    if (--mind->think_ticks <= 0) {
        mind->think_ticks = game->fight.raging ? SKILLS[bot->skill].think_ticks : 3;
        more = think(game, bot, mind);
    }
    return WAY_BUTTONS[mind->way] | more | (mind->fires && !mind->turning ? BUTTON_FIRE : 0);
}
