#include "engine/kit/chain.h"

#include "engine/draw/sprite.h"
#include "engine/kit/lettering.h"
#include "engine/kit/marks.h"

enum { SCALE_NOTES = 5, OCTAVE_SEMITONES = 12 };

int32_t chain_add(Chain *chain, int32_t ticks) {
    chain->count++;
    chain->best = int_max(chain->best, chain->count);
    chain->ticks_left = chain->ticks = ticks;
    return chain->count;
}

int32_t chain_break(Chain *chain) {
    int32_t count = chain->count;
    *chain = (Chain){.best = chain->best};
    return count;
}

int32_t chain_step(Chain *chain) {
    return chain->ticks_left > 0 && --chain->ticks_left == 0 ? chain_break(chain) : 0;
}

int32_t chain_multiplier(const Chain *chain, int32_t links, int32_t most) {
    return int_min(1 + chain->count / links, most);
}

int32_t scale_semitones(ChainScale scale, int32_t step) {
    static const int8_t SCALES[][SCALE_NOTES] = {
        [CHAIN_MAJOR] = {0, 2, 4, 7, 9}, [CHAIN_MINOR] = {0, 3, 5, 7, 10}};
    int32_t note = int_clamp(step, 0, 2 * SCALE_NOTES);
    return note / SCALE_NOTES * OCTAVE_SEMITONES + SCALES[scale][note % SCALE_NOTES];
}

int32_t chain_semitones(const Chain *chain, ChainScale scale) {
    return scale_semitones(scale, chain->count - 1);
}

typedef struct ChainLook {
    Fixed radius;
    int32_t number;
    Color ink;
} ChainLook;

static void number_sprite(Scene *scene, const void *look) {
    const ChainLook *chain = look;
    char text[16];
    text_format(text, sizeof text, GLYPH_TIMES "%d", chain->number);
    scene_disc(scene, vec(0, 0), chain->radius, color_clear(KIT_DARK, FIXED_ONE / 5));
    TextStyle style = {chain->radius * 2 / 3, chain->ink, ALIGN_CENTRE, .heavy = true};
    lettering_title(scene, vec(0, 0), lettering_fit(style, text, chain->radius * 4 / 3), text);
}

void chain_draw(const Chain *chain, Scene *scene, Vec at, Fixed radius, int32_t number, Color ink) {
    if (number < 2)
        return;
    ChainLook look = {radius, number, ink};
    Fixed left = chain->ticks ? FIXED_RATIO(chain->ticks_left, chain->ticks) : FIXED_ONE;
    scene_sprite(scene, at, vec(radius, radius), number_sprite, &look, sizeof look);
    dial_draw(scene, at, radius * 7 / 8, left, radius / 8, ink);
}
