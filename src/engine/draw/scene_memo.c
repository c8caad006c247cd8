/* Memos lie one after another in the scene's words, in the order of their calls. Whatever is
 * written over one starts at or before its key, so with the same key it is whole. */
#include "engine/base/memory.h"
#include "engine/draw/group.h"
#include "engine/draw/scene_add.h"

/* What it added to each of the scene's lists follows. */
typedef struct Memo {
    uint64_t key;
    SceneFill start, end;
    uint64_t words[];
} Memo;

typedef struct SceneList {
    uint32_t offset, item_size, capacity;
} SceneList;

#define LIST(member)                                                                               \
    { offsetof(Scene, member), sizeof(((Scene *)0)->member[0]), COUNT_OF(((Scene *)0)->member) }
/* In the order of a SceneFill. */
static const SceneList LISTS[] = {LIST(sprites), LIST(looks), LIST(shapes),    LIST(kept),
                                  LIST(points),  LIST(chars), LIST(gradients), LIST(pictures)};

typedef union Counts {
    SceneFill fill;
    int32_t of[COUNT_OF(LISTS)];
} Counts;
_Static_assert(sizeof(SceneFill) == sizeof(int32_t) * COUNT_OF(LISTS), "every list is named");

/* Near its limits a scene draws sprites in another way, or leaves things out. */
static bool is_far_from_full(Counts counts) {
    bool is_far = true;
#pragma GCC unroll 8
    for (int i = 0; i < COUNT_OF(LISTS); i++)
        is_far &= (uint32_t)counts.of[i] < LISTS[i].capacity / 2;
    return is_far;
}

static Counts counts_between(SceneFill start, SceneFill end) {
    Counts counts = {end}, before = {start};
    for (int i = 0; i < COUNT_OF(LISTS); i++)
        counts.of[i] -= before.of[i];
    return counts;
}

static int32_t words_for(Counts counts) {
    size_t size = sizeof(Memo) + sizeof(uint64_t) - 1;
#pragma GCC unroll 8
    for (int i = 0; i < COUNT_OF(LISTS); i++)
        size += LISTS[i].item_size * (size_t)counts.of[i];
    return (int32_t)(size / sizeof(uint64_t));
}

/* Copies a memo's items to or from the scene's lists, where they start `at`. */
static void memo_copy(Scene *scene, Memo *memo, Counts at, bool into_scene) {
    Counts counts = counts_between(memo->start, memo->end);
    uint8_t *held = (uint8_t *)memo->words;
    for (int i = 0; i < COUNT_OF(LISTS); i++) {
        size_t size = LISTS[i].item_size * (size_t)counts.of[i];
        uint8_t *items = (uint8_t *)scene + LISTS[i].offset + LISTS[i].item_size * (size_t)at.of[i];
        if (size)
            memcpy(into_scene ? items : held, into_scene ? held : items, size);
        held += size;
    }
    scene->next_memo += words_for(counts);
}

static void shapes_move(Scene *scene, Shape *list, int32_t first, int32_t end, SceneFill by) {
    for (Shape *shape = list + first; shape < list + end; shape++) {
        shape->first_point = (uint16_t)(shape->first_point + by.points);
        shape->pixel += shape->graded ? (uint32_t)by.gradients : 0;
        if (shape->kind == SHAPE_TEXT) {
            shape->first_char += by.chars;
        } else if (shape->kind == SHAPE_PICTURE) {
            shape->placed += by.pictures;
        } else if (shape->kind == SHAPE_SPRITE) {
            Sprite *sprite = &scene->sprites[shape->placed += by.sprites];
            sprite->shape = (int32_t)(shape - list);
            sprite->first_word += by.look_words;
        }
    }
}

static void memo_repeat(Scene *scene, Memo *memo) {
    SceneFill at = scene->memo_start, by = counts_between(memo->start, at).fill;
    SceneFill end = counts_between(counts_between(at, memo->start).fill, memo->end).fill;
    memo_copy(scene, memo, (Counts){at}, true);
    shapes_move(scene, scene->shapes, at.shapes, end.shapes, by);
    shapes_move(scene, scene->kept, at.kept, end.kept, by);
    fill_to(scene, end);
}

bool scene_memo_begin_at(Scene *scene, const char *file, int32_t line, uint64_t facts) {
    if (scene->open_memos++ > 0)
        return true;
    scene->memo_key = facts_in_setting(scene, file, line, facts) | 1;
    scene->memo_start = fill_of(scene);
    Memo *memo = (Memo *)(scene->memo_words + scene->next_memo);
    if (scene->open_groups > 0 || memo->key != scene->memo_key ||
        !is_far_from_full((Counts){scene->memo_start}))
        return true;
    memo_repeat(scene, memo);
    scene->open_memos--;
    return false;
}

/* A mesh is not made to be moved, and a gradient from outside may be another the next time. */
static bool can_move(const Shape *list, int32_t first, int32_t end, int32_t first_gradient) {
    for (const Shape *shape = list + first; shape < list + end; shape++)
        if (shape->kind == SHAPE_MESH ||
            (shape->graded && (int32_t)(shape->pixel & PIXEL_RGB) < first_gradient))
            return false;
    return true;
}

void scene_memo_end(Scene *scene) {
    SceneFill start = scene->memo_start, end = fill_of(scene);
    /* The last word stays free, for the key of one that never fits. */
    if (--scene->open_memos > 0 || scene->open_groups > 0 || scene->overflowed ||
        !is_far_from_full((Counts){end}) ||
        scene->next_memo + words_for(counts_between(start, end)) >= SCENE_MEMO_WORDS ||
        !can_move(scene->shapes, start.shapes, end.shapes, start.gradients) ||
        !can_move(scene->kept, start.kept, end.kept, start.gradients))
        return;
    Memo *memo = (Memo *)(scene->memo_words + scene->next_memo);
    *memo = (Memo){scene->memo_key, start, end};
    memo_copy(scene, memo, (Counts){start}, false);
}
