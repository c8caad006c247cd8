/* The parts of the picture, from back to front. */
#pragma once

#include "engine/draw/paint.h"
#include "engine/draw/sprite.h"
#include "games/delve/delve.h"

#define OUTLINE RGB(0x140c1c)
#define DANGER RGB(0xff3b4e)

void delve_draw(const void *state, Scene *scene);

Color delve_floor_ink(int32_t floor);
void delve_draw_room(const Delve *game, Scene *scene);
/* Returns the sign of a kind of room, or NULL. */
const Picture *delve_room_sign(RoomKind kind);
void delve_draw_fixtures(const Delve *game, Scene *scene);
void delve_draw_scraps(const Scraps *scraps, Scene *scene, bool flying);
void delve_draw_warnings(const Delve *game, Scene *scene);
void delve_draw_foes(const Delve *game, Scene *scene);
void delve_draw_warden(const Delve *game, Scene *scene);
void delve_draw_shots(const Delve *game, Scene *scene);
void delve_draw_heroes(const Delve *game, Scene *scene);
/* A character at rest, in an ink. */
void delve_draw_figure(Scene *scene, int32_t character, Vec at, Color ink, bool lit);
void delve_draw_dangers(const Delve *game, Scene *scene);
void delve_draw_sample_bullet(Scene *scene, int32_t which);
void delve_draw_panels(const Delve *game, Scene *scene);

void delve_put(Scene *scene, const Picture *picture, Vec at, Fixed width);
/* Rounds an angle to one of so many, which is a power of two. */
Angle delve_stepped(int32_t angle, int32_t steps);
void delve_draw_shadow(Scene *scene, Vec at, Fixed radius);
/* A sprite that reaches equally far each way. */
#define SPRITE(scene, at, reach, draw, look)                                                       \
    scene_sprite((scene), (at), vec((reach), (reach)), (draw), &(look), sizeof(look))
