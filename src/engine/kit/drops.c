#include "engine/kit/drops.h"

#include "engine/draw/paint.h"
#include "engine/draw/sprite.h"
#include "engine/kit/deal.h"
#include "engine/kit/lettering.h"
#include "engine/kit/marks.h"

enum { ENDING_TICKS = 3 * TICKS_PER_SECOND };

int32_t drops_roll(Drops *drops, const DropKind *kinds, uint32_t allowed, int32_t one_in,
                   Random *rng) {
    /* The chance grows so that every wait from 1 to 2 * one_in - 1 is as likely. */
    if (!random_one_in(rng, int_max(2 * one_in - 1 - drops->dry_rolls++, 1)))
        return NO_DROP;
    int32_t weights[DROPS_MAX_KINDS] = {0}, kind = NO_DROP;
    for (int32_t i = 0; i < DROPS_MAX_KINDS && kinds[i].name; i++)
        weights[i] = allowed >> i & 1 ? kinds[i].weight : 0;
    /* The last kind is dealt again only if there is no other. */
    for (int attempt = 0; attempt < 2 && (kind == NO_DROP || drops->last_kind_bit >> kind & 1);
         attempt++)
        deal_several(rng, weights, DROPS_MAX_KINDS, &kind, 1);
    drops->dry_rolls = 0;
    drops->last_kind_bit = kind == NO_DROP ? 0 : 1U << kind;
    return kind;
}

void drops_add(Drops *drops, int32_t kind, Vec at, Vec velocity, int32_t ticks) {
    Drop *slot = drops->list;
    for (Drop *drop = drops->list; drop < drops->list + DROPS_MAX; drop++)
        if (drop->ticks_left < slot->ticks_left)
            slot = drop;
    if (kind != NO_DROP)
        *slot = (Drop){at, velocity, kind, ticks};
}

static Fixed turned_inwards(Fixed speed, Fixed at, Fixed low, Fixed span) {
    return at < low ? int_abs(speed) : at >= low + span ? -int_abs(speed) : speed;
}

void drops_step(Drops *drops, Box area, DropEdge edge) {
    for (Drop *drop = drops->list; drop < drops->list + DROPS_MAX; drop++) {
        if (drop->ticks_left == 0)
            continue;
        drop->ticks_left--;
        drop->at = vec_add(drop->at, drop->velocity);
        if (edge == DROPS_BOUNCE)
            drop->velocity = vec(turned_inwards(drop->velocity.x, drop->at.x, area.x, area.w),
                                 turned_inwards(drop->velocity.y, drop->at.y, area.y, area.h));
        else if (!box_contains(area, drop->at))
            drop->ticks_left = 0;
    }
}

const Drop *drops_nearest(const Drops *drops, Vec at) {
    const Drop *nearest = NULL;
    int64_t least = INT64_MAX;
    for (const Drop *drop = drops->list; drop < drops->list + DROPS_MAX; drop++) {
        Vec gap = vec_sub(drop->at, at);
        if (drop->ticks_left > 0 && vec_dot(gap, gap) < least) {
            nearest = drop;
            least = vec_dot(gap, gap);
        }
    }
    return nearest;
}

int32_t drops_take(Drops *drops, Vec at, Fixed reach) {
    const Drop *nearest = drops_nearest(drops, at);
    if (!nearest || !vec_within(vec_sub(nearest->at, at), reach))
        return NO_DROP;
    drops->list[nearest - drops->list].ticks_left = 0;
    return nearest->kind;
}

int32_t drops_take_in(Drops *drops, Box catcher) {
    for (Drop *drop = drops->list; drop < drops->list + DROPS_MAX; drop++) {
        if (drop->ticks_left > 0 && box_contains(catcher, drop->at)) {
            drop->ticks_left = 0;
            return drop->kind;
        }
    }
    return NO_DROP;
}

typedef struct TokenLook {
    const Picture *icon;
    Color ink;
    Fixed radius, rim_left;
    int16_t letter, glows;
} TokenLook;

static void token_sprite(Scene *scene, const void *look) {
    const TokenLook *token = look;
    Vec at = {0};
    Fixed radius = token->radius;
    if (token->glows)
        scene_glow(scene, at, radius * 7 / 4, token->ink);
    Color pale = color_bright(token->ink, FIXED_RATIO(4, 5));
    scene_disc(scene, at, radius * 11 / 10, KIT_DARK);
    scene_disc(scene, at, radius * 4 / 5, color_dim(token->ink, FIXED_RATIO(7, 10)));
    scene_disc(scene, vec(at.x - radius / 10, at.y - radius / 8), radius * 5 / 8,
               color_dim(token->ink, FIXED_RATIO(11, 20)));
    if (token->rim_left >= FIXED_ONE)
        scene_ring(scene, at, radius, radius / 6, token->ink);
    else
        scene_arc(scene, at, radius * 11 / 12, DEGREES(270), token->rim_left, radius / 6,
                  token->ink);
    if (token->icon)
        scene_picture(scene, token->icon, (Placing){at, radius * 5 / 4}, (Tint){.ink = pale});
    else
        scene_textf(scene, at, (TextStyle){radius * 9 / 10, pale, ALIGN_CENTRE, .heavy = true},
                    "%c", token->letter);
}

static void token_draw(const DropKind *kind, Scene *scene, Vec at, Fixed radius, Fixed rim_left,
                       bool glows) {
    TokenLook look = {kind->icon,
                      kind->ink,
                      radius,
                      dial_share(rim_left),
                      (int16_t)(kind->icon ? 0 : kind->name[0]),
                      glows};
    scene_sprite(scene, at, vec(2 * radius, 2 * radius), token_sprite, &look, sizeof look);
}

void drop_draw(const DropKind *kind, Scene *scene, Vec at, Fixed radius) {
    token_draw(kind, scene, at, radius, FIXED_ONE, false);
}

void drops_draw(const Drops *drops, const DropKind *kinds, Scene *scene, Fixed radius) {
    for (const Drop *drop = drops->list; drop < drops->list + DROPS_MAX; drop++) {
        if (drop->ticks_left == 0)
            continue;
        token_draw(&kinds[drop->kind], scene, drop->at, radius,
                   FIXED_RATIO(int_min(drop->ticks_left, ENDING_TICKS), ENDING_TICKS),
                   !scene_reduced_effects(scene));
    }
}

void power_give(Power *power, int32_t kind, int32_t ticks, int32_t most_level) {
    *power = (Power){kind, int_min(power_level(power, kind) + 1, most_level), ticks, ticks};
}

bool power_step(Power *power) {
    if (power->ticks_left == 0 || --power->ticks_left > 0)
        return false;
    *power = (Power){0};
    return true;
}

void power_draw(const Power *power, const DropKind *kinds, Scene *scene, Vec at, Fixed radius) {
    if (power->level == 0)
        return;
    token_draw(&kinds[power->kind], scene, at, radius,
               power->ticks ? FIXED_RATIO(power->ticks_left, power->ticks) : FIXED_ONE, false);
    for (int32_t pip = 0; pip < power->level && power->level > 1; pip++)
        scene_disc(scene,
                   vec(at.x + (2 * pip + 1 - power->level) * radius / 4, at.y + radius * 7 / 5),
                   radius / 6, kinds[power->kind].ink);
}
