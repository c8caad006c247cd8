/* Groups: the cheap way to describe many things that seldom change, such as a board's tiles.
 *
 *     if (scene_group_begin(scene, FACTS(FACTS(0, game->tiles), game->level))) {
 *         draw_tiles(game, scene);
 *         scene_group_end(scene);
 *     }
 *
 * While the facts stay the same, the scene still holds the group's shapes, and the call returns
 * false. That needs just as much to have been drawn before it, so draw groups first, and the one
 * that changes least before the others. A group within another is always described. */
#pragma once

#include "engine/draw/scene.h"

/* Adds bytes to a digest of facts, which starts as any number. */
uint64_t facts_add(uint64_t facts, const void *bytes, size_t size);
#define FACTS(facts, object) facts_add(facts, &(object), sizeof(object))

/* The facts must cover all that the group reads from a game. The viewport and the Look need not be
 * among them. */
bool scene_group_begin_at(Scene *scene, const char *file, int32_t line, uint64_t facts);
#define scene_group_begin(scene, facts) scene_group_begin_at(scene, __FILE__, __LINE__, facts)
void scene_group_end(Scene *scene);

/* A memo is a small group that may follow anything, such as a gauge: while its facts stay the same,
 * a copy of its shapes is added. One that holds a mesh, uses a gradient from before it, or lies in
 * a group or another memo is always described. */
bool scene_memo_begin_at(Scene *scene, const char *file, int32_t line, uint64_t facts);
#define scene_memo_begin(scene, facts) scene_memo_begin_at(scene, __FILE__, __LINE__, facts)
void scene_memo_end(Scene *scene);
