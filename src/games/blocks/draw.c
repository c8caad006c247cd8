/* The whole picture: a place, and a tower for each seat. */
#include "games/blocks/draw.h"

#include "engine/kit/fireworks.h"
#include "engine/kit/seats.h"
#include "engine/maths/easing.h"
#include "games/blocks/modes.h"
#include "games/blocks/puzzles.h"

enum { LEAST_SNAPPED_PIXELS = 8 };

/* What a tower and its cards take up, in the well's units. */
static Box shown_of(const Blocks *game) {
    return blocks_is_crowded(game) ? box(FIXED(-28), 0, FIXED(394), BLOCKS_HEIGHT)
                                   : box(FIXED(-150), 0, FIXED(560), BLOCKS_HEIGHT);
}

/* Returns its place on the field. A cell is a whole number of pixels, so that all look alike. */
static Box place_of(const Scene *scene, const Blocks *game, int32_t seat) {
    Box shown = shown_of(game);
    Fixed room = blocks_field(game).x / game->seats;
    Fixed cell = int_scale(BLOCKS_CELL, int_min(room, shown.w), shown.w);
    Fixed pixel = int_max(scene_pixel(scene), 1);
    if (cell >= LEAST_SNAPPED_PIXELS * pixel)
        cell -= cell % pixel;
    Vec size = {int_scale(shown.w, cell, BLOCKS_CELL), int_scale(shown.h, cell, BLOCKS_CELL)};
    return box(game->players[seat].centre_x - size.x / 2, (BLOCKS_HEIGHT - size.y) * 2 / 3, size.x,
               size.y);
}

static Vec on_field(const Scene *scene, const Blocks *game, int32_t seat, Vec at) {
    Box place = place_of(scene, game, seat), shown = shown_of(game);
    return vec(place.x + int_scale(at.x - shown.x, place.w, shown.w),
               place.y + int_scale(at.y, place.h, shown.h));
}

typedef struct CometLook {
    Color ink;
    Fixed radius;
} CometLook;

static void comet_sprite(Scene *scene, const void *given) {
    const CometLook *look = given;
    scene_glow(scene, vec(0, 0), 2 * look->radius, look->ink);
    scene_disc(scene, vec(0, 0), look->radius, look->ink);
    scene_disc(scene, vec(0, 0), look->radius * 2 / 3, INK_WHITE);
}

/* An attack arcs from its sender's well to the foot of its target's meter. */
static void draw_attack(Scene *scene, const Blocks *game, int32_t seat) {
    enum { BEADS = 4 };
    const Show *show = &game->players[seat].well.show;
    if (show->comet_ticks == 0)
        return;
    Vec from = on_field(scene, game, seat, vec(WELL_WIDTH / 2, FIXED(440)));
    Vec to = on_field(scene, game, show->comet_seat, vec(-PILLAR_WIDTH / 2, FIXED(550)));
    Bezier arc = {from, vec(from.x, FIXED(60)), vec(to.x, FIXED(60)), to};
    for (int32_t bead = scene_reduced_effects(scene) ? 0 : BEADS - 1; bead >= 0; bead--) {
        int32_t half_ticks = 2 * (BLOCKS_COMET_TICKS - show->comet_ticks + 1) - bead;
        CometLook look = {seat_ink(seat), FIXED(5 + int_min(show->comet_rows, 4)) *
                                              (BEADS + 1 - bead) / (BEADS + 1)};
        scene_sprite(scene,
                     curve_at(arc, ease_time((uint32_t)half_ticks, 0, 2 * BLOCKS_COMET_TICKS)),
                     vec(2 * look.radius, 2 * look.radius), comet_sprite, &look, sizeof look);
    }
}

static void draw_towers(Scene *scene, const Blocks *game) {
    for (int32_t seat = 0; seat < game->seats; seat++) {
        scene_push(scene, place_of(scene, game, seat), shown_of(game));
        blocks_draw_tower(scene, game, seat);
        blocks_draw_cards(scene, game, seat);
        blocks_draw_well(scene, game, seat);
        scene_push_screen(scene);
        if (blocks_at_comet(game) && !game->won)
            blocks_draw_comet(scene, game);
        blocks_draw_surge(scene, &game->players[seat].well.show);
        effects_draw(&game->players[seat].well.show.effects, scene);
        scene_pop(scene);
        blocks_draw_announcement(scene, game, seat);
        scene_pop(scene);
    }
    for (int32_t seat = 0; seat < game->seats; seat++)
        draw_attack(scene, game, seat);
}

void blocks_draw(const void *state, Scene *scene) {
    const Blocks *game = state;
    const Puzzling *puzzling = &game->puzzling;
    Vec field = blocks_field(game);
    blocks_draw_place(scene, game,
                      puzzling->on_map ? blocks_puzzle_place(puzzling->map.cursor) : game->place);
    if (puzzling->on_map) {
        level_map_draw(&puzzling->map, &BLOCKS_PUZZLE_MAP, &puzzling->stars, scene);
        return;
    }
    if (game->seats == 1 && (game->won || !blocks_at_comet(game)))
        blocks_draw_sky_life(scene, game);
    if (game->finale) {
        blocks_draw_whole_tower(scene, game);
        ending_draw(blocks_rules(game)->finale(game), game->finale_ticks, scene, field);
        return;
    }
    draw_towers(scene, game);
    if (game->party) {
        uint32_t scores[SEATS];
        blocks_party_scores(game, scores);
        round_draw(&game->party_round, scores, scene, field, "Score the most");
    } else if (game->won && game->ending_ticks > 0) {
        fireworks_draw(scene, box(0, 0, field.x, field.y), BLOCKS_ENDING_TICKS - game->ending_ticks,
                       INK_YELLOW);
    }
}
