/* One step of the fight: cannons, shots, the march, bombs and the mystery ship. */
#include "engine/kit/seats.h"
#include "games/invaders/invaders.h"

enum {
    EXTRA_LIFE_SCORE = 1500,
    CEILING_Y = FIXED(6),
    /* Shots and bombs move in this many parts, each shorter than a shield's cell. */
    SWEEP_PARTS = 4,
    CHAIN_TICKS = 50,
    CITY_HIT_ONE_IN = 5, /* Of the bombs that reach the rail. */
    FASTEST_BEAT_TICKS = 5,
    SLOWEST_BEAT_TICKS = 52,
    LEAST_POSE_TICKS = 10, /* A thin fleet would otherwise flicker between its poses. */
};

static Front *front_in_play(Invaders *game) {
    return &game->fronts[game->turn];
}

static void sparks(Invaders *game, Vec at, Color color, int32_t count) {
    effects_burst(&game->effects, (Burst){.at = at,
                                          .speed = FIXED_RATIO(4 + count, 16),
                                          .size = count > 6 ? FIXED_RATIO(3, 2) : FIXED_ONE,
                                          .gravity = FIXED_ONE / 64,
                                          .color = color,
                                          .count = count});
}

void invaders_deploy(Invaders *game) {
    Cannon *cannons = game->cannons;
    for (int player = 0; player < 2; player++) {
        bool has_life = cannons[0].alive + cannons[1].alive < front_in_play(game)->lives;
        if ((game->together || player == game->turn) && !cannons[player].alive && has_life) {
            Fixed x = game->together ? INVADERS_WIDTH * (1 + 2 * player) / 4 : INVADERS_WIDTH / 2;
            cannons[player] = (Cannon){.alive = true, .x = x};
        }
    }
}

static void award(Invaders *game, int32_t points, Cues *cues) {
    Front *front = front_in_play(game);
    front->hits++;
    if (score_reach(&front->score, points, EXTRA_LIFE_SCORE)) {
        front->lives++;
        invaders_deploy(game);
        cues_add(cues, &STOCK.extra_life);
    }
}

static bool hit_shield(Invaders *game, Vec at, Cues *cues) {
    if (!invaders_shields_bite(front_in_play(game)->shields, at, &game->rng))
        return false;
    sparks(game, at, SHIELD_INK, 6);
    cues_add_at(cues, &INVADERS_SOUNDS.chip, at.x, 7);
    return true;
}

static bool hit_invader(Invaders *game, Vec at, Cues *cues) {
    Fleet *fleet = &front_in_play(game)->fleet;
    for (int i = 0; i < FLEET_SIZE; i++) {
        Invader *invader = &fleet->invaders[i];
        if (!invader->alive || !box_contains(invaders_body(fleet, i), at))
            continue;
        InvaderKind kind = invaders_kind(i);
        invader->alive = false;
        invader->flash_ticks = STRUCK_TICKS;
        fleet->living--;
        effects_flash(&game->effects, invader->at, FIXED(10),
                      invaders_hue_ink(invaders_hue((Species)kind)));
        invaders_splat(&game->effects, invader->at, FIXED(7), (Species)kind);
        chain_add(&game->chain, CHAIN_TICKS);
        if (fleet->living == 0)
            effects_stop_picture(&game->effects, 4);
        cues_add_at(cues, &INVADERS_SOUNDS.pop, at.x, chain_semitones(&game->chain, CHAIN_MINOR));
        award(game, 10 * ((int32_t)kind + 1), cues);
        return true;
    }
    return false;
}

static bool hit_bomb(Invaders *game, Vec at, Cues *cues) {
    for (Bomb *bomb = game->bombs; bomb < game->bombs + BOMB_KINDS; bomb++) {
        Box body =
            box(bomb->at.x - BOMB_WIDTH / 2, bomb->at.y - BOMB_LENGTH, BOMB_WIDTH, BOMB_LENGTH);
        if (bomb->falling && box_contains(body, at)) {
            bomb->falling = false;
            sparks(game, at, INK_WHITE, 6);
            cues_add_at(cues, &INVADERS_SOUNDS.armour, at.x, 0);
            return true;
        }
    }
    return false;
}

static bool hit_mystery(Invaders *game, Vec at, Cues *cues) {
    static const int32_t VALUES[] = {100, 50,  50,  100, 150, 100, 100, 50,
                                     300, 100, 100, 100, 50,  150, 100};
    Front *front = front_in_play(game);
    Vec centre = vec(game->mystery_x, MYSTERY_Y);
    if (!game->mystery_direction ||
        !box_contains(box_around(centre, MYSTERY_WIDTH, INVADER_HEIGHT), at))
        return false;
    int32_t points = VALUES[front->wave_shots % COUNT_OF(VALUES)];
    game->mystery_direction = 0;
    front->mysteries++;
    front->best_mystery = int_max(front->best_mystery, points);
    effects_explode(&game->effects, centre, FIXED(9), INK_RED);
    effects_stop_picture(&game->effects, 3);
    centre.x = int_clamp(centre.x, FIXED(12), INVADERS_WIDTH - FIXED(12));
    effects_award(&game->effects, centre, points, FIXED(7), INK_WHITE);
    cues_add_at(cues, &INVADERS_SOUNDS.ship_down, at.x, 0);
    award(game, points, cues);
    return true;
}

static void shot_step(Invaders *game, CannonShot *shot, Cues *cues) {
    for (int part = 0; part < SWEEP_PARTS && shot->flying; part++) {
        shot->at.y -= CANNON_SHOT_SPEED / SWEEP_PARTS;
        shot->flying = shot->at.y > CEILING_Y && !hit_shield(game, shot->at, cues) &&
                       !hit_bomb(game, shot->at, cues) && !hit_invader(game, shot->at, cues) &&
                       !hit_mystery(game, shot->at, cues);
    }
}

static void cannon_fire(Invaders *game, Cannon *cannon, Cues *cues) {
    int32_t most_shots = game->difficulty == DIFFICULTY_EASY ? CANNON_MAX_SHOTS : 1;
    for (CannonShot *shot = cannon->shots; shot < cannon->shots + most_shots; shot++) {
        if (shot->flying)
            continue;
        *shot = (CannonShot){.flying = true, .at = vec(cannon->x, CANNON_TOP_Y)};
        cannon->reload_ticks = CANNON_RELOAD_TICKS;
        front_in_play(game)->shots++;
        front_in_play(game)->wave_shots++;
        cues_add_at(cues, &INVADERS_SOUNDS.fire, cannon->x, cannon == game->cannons ? 0 : 3);
        return;
    }
}

static void cannon_step(Invaders *game, Cannon *cannon, const Pad *pad, Cues *cues) {
    cannon->reload_ticks = int_max(cannon->reload_ticks - 1, 0);
    if (cannon->alive && pad->held & BUTTON_FIRE && cannon->reload_ticks == 0)
        cannon_fire(game, cannon, cues);
    for (int i = 0; i < CANNON_MAX_SHOTS; i++)
        if (cannon->shots[i].flying)
            shot_step(game, &cannon->shots[i], cues);
}

static void cannon_wreck(Invaders *game, int32_t player, Cues *cues) {
    Cannon *cannon = &game->cannons[player];
    cannon->alive = false;
    front_in_play(game)->lives--;
    effects_explode(&game->effects, vec(cannon->x, CANNON_TOP_Y + CANNON_HEIGHT / 2), FIXED(12),
                    seat_ink(player));
    effects_stop_picture(&game->effects, 5);
    cues_add_at(cues, &INVADERS_SOUNDS.cannon_down, cannon->x, 0);
    game->phase = INVADERS_WRECKED;
}

static void march_step(Invaders *game, Cues *cues) {
    static const int32_t BEAT_SEMITONES[] = {0, 3, -2, -5};
    Front *front = front_in_play(game);
    Fleet *fleet = &front->fleet;
    int32_t index = invaders_march(fleet);
    Invader *moved = &fleet->invaders[index];
    Fixed pose_length = FIXED(2) * (1 + LEAST_POSE_TICKS * 3 / 2 / fleet->living);
    moved->pose = (int16_t)(moved->at.x / pose_length % 2);
    invaders_shields_erase(front->shields, invaders_body(fleet, index));
    if (moved->at.y > CANNON_TOP_Y) {
        for (int player = 0; player < 2; player++)
            if (game->cannons[player].alive)
                cannon_wreck(game, player, cues);
        front->lives = 0;
        front->overrun = true;
        for (int block = 0; block < CLASSIC_CITY.blocks; block++)
            front->city.damage[block] = BLOCK_RUINED;
        cues_add(cues, &STOCK.big_explosion);
    } else if (fleet->dropping && moved->at.y > SHIELD_TOP_Y && !front->warned) {
        front->warned = true;
        cues_add(cues, &INVADERS_SOUNDS.siren);
    }
    if (--game->beat_ticks <= 0) {
        game->beat_ticks = FASTEST_BEAT_TICKS + (SLOWEST_BEAT_TICKS - FASTEST_BEAT_TICKS) *
                                                    (fleet->living - 1) / (FLEET_SIZE - 1);
        cues_add_at(cues, &INVADERS_SOUNDS.march, CUE_CENTRED, BEAT_SEMITONES[game->beat]);
        game->beat = (game->beat + 1) % COUNT_OF(BEAT_SEMITONES);
    }
}

Fixed invaders_bomb_speed(const Invaders *game) {
    bool few = game->fronts[game->turn].fleet.living <= FLEET_FEW;
    Fixed speed = few ? INVADERS_SPEED(45) : INVADERS_SPEED(36);
    return game->difficulty == DIFFICULTY_HARD ? speed * 5 / 4 : speed;
}

static int32_t bomb_gap_ticks(const Invaders *game) {
    uint32_t score = game->fronts[game->turn].score;
    int32_t ticks = score > 3000   ? 21
                    : score > 2000 ? 24
                    : score > 1000 ? 33
                    : score > 200  ? 48
                                   : 144;
    return game->difficulty == DIFFICULTY_EASY ? ticks * 3 / 2 : ticks;
}

/* Returns the lowest invader of the column nearest a cannon, or of any column. */
static const Invader *pick_bomber(Invaders *game, BombKind kind) {
    const Fleet *fleet = &front_in_play(game)->fleet;
    int32_t player = random_range(&game->rng, 0, 1);
    Fixed target_x = game->cannons[game->cannons[player].alive ? player : 1 - player].x;
    const Invader *best = NULL;
    int32_t best_cost = INT32_MAX;
    for (int column = 0; column < FLEET_COLUMNS; column++) {
        int32_t index = invaders_lowest(fleet, column);
        if (index < 0)
            continue;
        int32_t cost = kind == BOMB_DART ? int_abs(fleet->invaders[index].at.x - target_x)
                                         : random_range(&game->rng, 0, FIXED_ONE);
        if (cost < best_cost) {
            best_cost = cost;
            best = &fleet->invaders[index];
        }
    }
    return best;
}

static void bomb_drop(Invaders *game, Cues *cues) {
    for (int i = 1; i <= BOMB_KINDS; i++) {
        BombKind kind = (game->last_bomb + i) % BOMB_KINDS;
        const Invader *bomber = game->bombs[kind].falling ? NULL : pick_bomber(game, kind);
        if (!bomber)
            continue;
        game->bombs[kind] =
            (Bomb){.falling = true, .at = vec(bomber->at.x, bomber->at.y + BOMB_LENGTH)};
        game->last_bomb = kind;
        game->bomb_ticks = 0;
        cues_put(cues, (Cue){&INVADERS_SOUNDS.bomb, bomber->at.x, -2 * SEMITONE * (int32_t)kind,
                             FIXED_ONE / 2});
        return;
    }
}

static bool hit_cannon(Invaders *game, Vec at, Cues *cues) {
    for (int player = 0; player < 2; player++) {
        /* The cannon is a wedge, so its shoulders stand lower than its muzzle. */
        Fixed aside = int_abs(at.x - game->cannons[player].x);
        if (game->cannons[player].alive && aside <= CANNON_WIDTH / 2 &&
            at.y >= CANNON_TOP_Y + aside / 2) {
            cannon_wreck(game, player, cues);
            return true;
        }
    }
    return false;
}

static void bomb_step(Invaders *game, Bomb *bomb, Cues *cues) {
    bomb->age_ticks++;
    for (int part = 0; part < SWEEP_PARTS && bomb->falling; part++) {
        bomb->at.y += invaders_bomb_speed(game) / SWEEP_PARTS;
        bomb->falling = !hit_shield(game, bomb->at, cues) && !hit_cannon(game, bomb->at, cues);
        if (bomb->at.y >= INVADERS_GROUND_Y) {
            bomb->falling = false;
            sparks(game, bomb->at, INK_ORANGE, 6);
            if (random_one_in(&game->effects.rng, CITY_HIT_ONE_IN))
                invaders_city_strike(&front_in_play(game)->city, CLASSIC_CITY, bomb->at.x,
                                     &game->effects, cues);
        }
    }
}

static void mystery_step(Invaders *game, Cues *cues) {
    Front *front = front_in_play(game);
    Fixed reach = (INVADERS_WIDTH + MYSTERY_WIDTH) / 2;
    if (++front->mystery_ticks == MYSTERY_TICKS) {
        front->mystery_ticks = 0;
        if (front->fleet.living >= FLEET_FEW) {
            game->mystery_direction = front->wave_shots % 2 ? -1 : 1;
            game->mystery_x = INVADERS_WIDTH / 2 - game->mystery_direction * reach;
        }
    }
    if (!game->mystery_direction)
        return;
    game->mystery_x += game->mystery_direction * MYSTERY_SPEED;
    cues_add_at(cues, &INVADERS_SOUNDS.ship, int_clamp(game->mystery_x, 0, INVADERS_WIDTH), 0);
    if (int_abs(game->mystery_x - INVADERS_WIDTH / 2) > reach)
        game->mystery_direction = 0;
}

void invaders_battle_step(Invaders *game, const Pad pads[SEATS], Cues *cues) {
    for (int player = 0; player < 2; player++)
        cannon_step(game, &game->cannons[player], &pads[player], cues);
    if (front_in_play(game)->fleet.living == 0) {
        game->phase = INVADERS_CLEARED;
        cues_add(cues, &INVADERS_SOUNDS.wave_clear);
        return;
    }
    march_step(game, cues);
    mystery_step(game, cues);
    for (int i = 0; i < BOMB_KINDS; i++)
        if (game->bombs[i].falling)
            bomb_step(game, &game->bombs[i], cues);
    if (++game->bomb_ticks >= bomb_gap_ticks(game) && game->phase == INVADERS_PLAYING)
        bomb_drop(game, cues);
}
