#include "engine/base/memory.h"
#include "engine/draw/group.h"
#include "engine/draw/scene_add.h"

uint64_t facts_add(uint64_t facts, const void *bytes, size_t size) {
    typedef uint64_t __attribute__((aligned(1))) Word;
    const uint8_t *at = bytes, *end = at + size;
    /* Unmixed, a change in a small number could cancel one in the first word. */
    facts = digest_add(facts, 1, 0);
    for (; end - at >= (ptrdiff_t)sizeof(Word); at += sizeof(Word))
        facts = digest_add(facts ^ *(const Word *)at, 1, 0);
    for (; at < end; at++)
        facts = digest_add(facts, *at, 1);
    return facts;
}

/* A shape's points and picture are written before it is known to show. This leaves room for those
 * of the largest shape, so that one out of sight cannot spoil the group that follows it. */
static void leave_gap(Scene *scene) {
    scene->point_count = int_min(scene->point_count + SCENE_MAX_CORNERS + 1, SCENE_MAX_POINTS);
    scene->picture_count = int_min(scene->picture_count + 1, SCENE_MAX_PICTURES);
}

uint64_t facts_in_setting(const Scene *scene, const char *file, int32_t line, uint64_t facts) {
    const Viewport *view = &scene->view;
    const int32_t manner[] = {scene->display.pixels.width,
                              scene->display.pixels.height,
                              scene->display.rotation,
                              scene->look.palette,
                              scene->look.reduced_effects,
                              scene->look.dimming,
                              scene->sprites_unfold,
                              view->plane,
                              view->hidden,
                              view->covered};
    facts = digest_add(facts ^ (uintptr_t)file, (uint32_t)line, 0);
    return FACTS(facts_add(facts, view, offsetof(Viewport, plane)), manner);
}

bool scene_group_begin_at(Scene *scene, const char *file, int32_t line, uint64_t facts) {
    if (scene->open_groups++ > 0 || scene->open_memos > 0 || scene->group_count == SCENE_MAX_GROUPS)
        return true;
    leave_gap(scene);
    SceneGroup *group = &scene->groups[scene->group_count];
    SceneFill fill = fill_of(scene);
    uint64_t key = FACTS(facts_in_setting(scene, file, line, facts), fill) | 1;
    /* A mesh that found no room may have written far past the gap. */
    if (scene->overflowed || scene->group_count >= scene->held_groups || group->key != key) {
        group->key = key;
        return true;
    }
    fill_to(scene, group->end);
    scene->group_count++;
    scene->open_groups--;
    return false;
}

void scene_group_end(Scene *scene) {
    if (--scene->open_groups > 0 || scene->open_memos > 0 || scene->group_count == SCENE_MAX_GROUPS)
        return;
    SceneGroup *group = &scene->groups[scene->group_count++];
    group->end = fill_of(scene);
    if (scene->overflowed)
        group->key = 0;
}
