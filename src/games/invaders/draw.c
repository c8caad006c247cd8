/* Classic's picture. */
#include "art/invaders.h"
#include "engine/draw/paint.h"
#include "engine/kit/lettering.h"
#include "engine/kit/seats.h"
#include "games/invaders/invaders.h"

enum { INVADER_PAGE = FIXED_RATIO(29, 2), CANNON_PAGE = FIXED(16), BOMB_PAGE = FIXED(6) };

static void draw_invader(Scene *scene, const Invader *invader, InvaderKind kind) {
    scene_picture(scene, invaders_species_picture((Species)kind, invader->pose),
                  (Placing){invader->at, INVADER_PAGE},
                  (Tint){.color = INK_WHITE, .amount = invader->alive ? 0 : FIXED_ONE});
}

static void draw_bomb(Scene *scene, const Bomb *bomb, BombKind kind) {
    static const Picture *const PICTURES[BOMB_KINDS] = {&invaders_bomb_dart, &invaders_bomb_bolt,
                                                        &invaders_bomb_beads};
    Vec middle = {bomb->at.x, bomb->at.y - BOMB_LENGTH / 2};
    if (!scene_reduced_effects(scene))
        scene_glow(scene, middle, BOMB_PAGE, RGB(0xc02830));
    scene_picture(scene, PICTURES[kind],
                  (Placing){middle, bomb->age_ticks / 10 % 2 ? -BOMB_PAGE : BOMB_PAGE}, UNTINTED);
}

static void draw_cannon(Scene *scene, const Invaders *game, int32_t player) {
    const Cannon *cannon = &game->cannons[player];
    if (cannon->alive)
        invaders_cannon_draw(scene, vec(cannon->x, INVADERS_GROUND_Y), CANNON_PAGE, player,
                             game->model,
                             game->phase == INVADERS_PLAYING
                                 ? cannon->reload_ticks - (CANNON_RELOAD_TICKS - KICK_TICKS)
                                 : 0);
    for (const CannonShot *shot = cannon->shots; shot < cannon->shots + CANNON_MAX_SHOTS; shot++) {
        if (!shot->flying)
            continue;
        invaders_shot_draw(scene, shot->at, vec(0, int_min(FIXED(11), CANNON_TOP_Y - shot->at.y)),
                           FIXED_RATIO(5, 4), seat_ink(player), true);
    }
}

/* Two searchlights mark the walls, and the sky between them is shaded. */
static void draw_walls(Scene *scene, Color ink) {
    Box screen = scene_push_backdrop(scene);
    Box sky = {0, screen.y, INVADERS_WIDTH, INVADERS_GROUND_Y - screen.y};
    scene_rect(scene, sky, color_clear(KIT_DARK, FIXED_RATIO(3, 5)));
    Color light = scene_vertical(scene, sky, color_clear(ink, FIXED_RATIO(19, 20)),
                                 color_clear(ink, FIXED_RATIO(2, 5)));
    for (int side = -1; side <= 1; side += 2) {
        Vec lamp = {side < 0 ? 0 : INVADERS_WIDTH, INVADERS_GROUND_Y - FIXED(4)};
        scene_polygon(scene,
                      (Vec[]){lamp,
                              {lamp.x, sky.y},
                              {lamp.x + side * FIXED(14), sky.y},
                              {lamp.x + side * FIXED(3), lamp.y}},
                      4, light);
        lamp.x += side * FIXED_RATIO(3, 2);
        scene_glow(scene, lamp, FIXED(12), ink);
        scene_round_rect(scene, box(lamp.x - FIXED(2), lamp.y, FIXED(4), FIXED(4)), FIXED_ONE,
                         RGB(0x585c90));
    }
    scene_pop(scene);
    if (scene_high_contrast(scene))
        scene_frame(scene, box(0, 0, INVADERS_WIDTH, INVADERS_HEIGHT), 0, FIXED_ONE / 2, INK_LINE);
}

static void draw_announcement(Scene *scene, const Invaders *game, const District *district) {
    const Front *front = &game->fronts[game->turn];
    Vec at = vec(INVADERS_WIDTH / 2, FIXED(34));
    char wave[16];
    text_format(wave, sizeof wave, "WAVE %d", front->wave);
    if (game->phase == INVADERS_READY && game->people == 2 && !game->together)
        banner_draw(scene, at, INVADERS_WIDTH, seat_ink(game->turn), seat_capitals(game->turn),
                    district->name);
    else if (game->phase == INVADERS_READY)
        banner_draw(scene, at, INVADERS_WIDTH, district->ink, wave, district->name);
    else if (game->phase == INVADERS_CLEARED)
        banner_draw(scene, at, INVADERS_WIDTH, INK_GREEN, "SKY CLEAR", NULL);
    else if (front->overrun)
        banner_draw(scene, at, INVADERS_WIDTH, INK_RED, "OVERRUN", NULL);
}

void invaders_classic_draw(const Invaders *game, Scene *scene) {
    const Front *front = &game->fronts[game->turn];
    int32_t district = (front->wave - 1) % DISTRICTS;
    invaders_city_draw(scene, &front->city, CLASSIC_CITY, district, front->warned);
    draw_walls(scene, INVADERS_DISTRICTS[district].ink);
    invaders_shields_draw(front->shields, scene, vec(FIXED_ONE, FIXED_ONE), SHIELD_TOP_Y);
    for (int i = 0; i < FLEET_SIZE; i++)
        if (front->fleet.invaders[i].alive || front->fleet.invaders[i].flash_ticks)
            draw_invader(scene, &front->fleet.invaders[i], invaders_kind(i));
    if (game->mystery_direction)
        scene_picture(scene, &invaders_foe_ship, (Placing){{game->mystery_x, MYSTERY_Y}, FIXED(19)},
                      UNTINTED);
    effects_draw(&game->effects, scene);
    for (BombKind kind = 0; kind < BOMB_KINDS; kind++)
        if (game->bombs[kind].falling)
            draw_bomb(scene, &game->bombs[kind], kind);
    for (int player = 0; player < 2; player++)
        draw_cannon(scene, game, player);
    draw_announcement(scene, game, &INVADERS_DISTRICTS[district]);
}
