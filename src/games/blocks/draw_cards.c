/* The cards beside a well: Hold, Next, and one that suits the mode. */
#include "engine/draw/group.h"
#include "engine/kit/lettering.h"
#include "engine/kit/marks.h"
#include "engine/kit/seats.h"
#include "games/blocks/draw.h"
#include "games/blocks/modes.h"
#include "games/blocks/puzzles.h"

typedef struct Layout {
    Box hold, next, own;
    Fixed cell; /* Of a waiting piece. */
} Layout;

static const Layout ROOMY = {{FIXED(-138), FIXED(84), FIXED(108), FIXED(92)},
                             {FIXED(290), FIXED(84), FIXED(108), FIXED(330)},
                             {FIXED(-138), FIXED(340), FIXED(108), FIXED(240)},
                             FIXED(20)};
static const Layout CROWDED = {{FIXED(284), FIXED(60), FIXED(76), FIXED(76)},
                               {FIXED(284), FIXED(142), FIXED(76), FIXED(262)},
                               {FIXED(284), FIXED(410), FIXED(76), FIXED(170)},
                               FIXED(15)};
enum { TITLE_HEIGHT = FIXED(26) };

static void draw_label(Scene *scene, Vec at, Fixed width, Color ink, const char *text) {
    TextStyle style = {FIXED(12), ink, ALIGN_CENTRE, true, FIXED_ONE};
    scene_text(scene, at, lettering_fit(style, text, width - FIXED(10)), text);
}

/* Draws a card in the kept layer, and returns the room under its title, which is constant text. */
static Box draw_card(Scene *scene, Box card, Color ink, const char *title) {
    if (scene_memo_begin(scene, FACTS(FACTS(ink, card), title))) {
        scene_push_still(scene);
        panel_draw(scene, card, FIXED(9), color_dim(ink, FIXED_ONE / 3));
        draw_label(scene, vec(card.x + card.w / 2, card.y + FIXED(16)), card.w,
                   color_bright(ink, FIXED_ONE / 3), title);
        scene_pop(scene);
        scene_memo_end(scene);
    }
    return box(card.x, card.y + TITLE_HEIGHT, card.w, card.h - TITLE_HEIGHT - FIXED(4));
}

/* Returns the middle of one of some equal rows. */
static Vec row_of(Box room, int32_t index, int32_t count) {
    return vec(room.x + room.w / 2, room.y + room.h / (2 * count) * (2 * index + 1));
}

typedef struct RouteLook {
    Vec size;
    int32_t first, count, reached;
} RouteLook;

/* The places on the way. Those ahead keep their names to themselves. */
static void route_sprite(Scene *scene, const void *given) {
    const RouteLook *look = given;
    Box room = box_around(vec(0, 0), look->size.x, look->size.y);
    Fixed x = room.x + FIXED(15);
    scene_line(scene, vec(x, row_of(room, 0, look->count).y),
               vec(x, row_of(room, look->count - 1, look->count).y), FIXED(2), INK_LINE);
    for (int32_t i = 0; i < look->count; i++) {
        const PlaceLook *place = blocks_place_look((BlocksPlace)(look->first + i));
        Vec at = {
            x, row_of(room, look->first == PLACE_STREET ? look->count - 1 - i : i, look->count).y};
        bool here = i == look->reached;
        if (here)
            scene_glow(scene, at, FIXED(14), place->ink);
        scene_disc(scene, at, FIXED(here ? 6 : 4), i <= look->reached ? place->ink : INK_LINE);
        scene_text(scene, vec(x + FIXED(12), at.y),
                   (TextStyle){FIXED(11), here ? INK_WHITE : INK_MUTED, .bold = here},
                   i <= look->reached ? place->short_name : GLYPH_DOT " " GLYPH_DOT " " GLYPH_DOT);
    }
}

static void draw_route(Scene *scene, const Blocks *game, Box card, Color ink) {
    bool down = game->mode == BLOCKS_DIG;
    if (down)
        card = box(card.x, card.y + card.h * 2 / 5, card.w, card.h * 3 / 5);
    Box room = draw_card(scene, card, ink, down ? "DEPTH" : "HEIGHT");
    int32_t first = down ? PLACE_SUBWAY : PLACE_STREET;
    RouteLook look = {
        {room.w, room.h}, first, down ? DIG_STRATA : TOWER_PLACES, (int32_t)game->place - first};
    scene_sprite(scene, box_centre(room), vec(room.w / 2, room.h / 2), route_sprite, &look,
                 sizeof look);
}

static void draw_zero_g(Scene *scene, const Blocks *game, Box card) {
    const Well *well = &game->players[0].well;
    Box room = draw_card(scene, box(card.x, card.y + card.h - FIXED(160), card.w, FIXED(160)),
                         INK_VIOLET, "ZERO-G");
    int32_t full = blocks_charge_lines(game);
    int32_t charge = int_min(well->lines - game->ultra.charged_at, full);
    int32_t rows = blocks_banked_rows(well);
    Vec at = {room.x + room.w / 2, room.y + FIXED(48)};
    char chars[16];
    scene_ring(scene, at, FIXED(42), FIXED(8), INK_PANEL);
    dial_draw(scene, at, FIXED(38),
              well->banking ? FIXED_RATIO(game->ultra.zero_g_ticks, ULTRA_ZERO_G_TICKS)
                            : FIXED_RATIO(charge, full),
              FIXED(8), well->banking ? INK_WHITE : INK_VIOLET);
    scene_textf(scene, at, (TextStyle){FIXED(26), INK_WHITE, ALIGN_CENTRE, .heavy = true}, "%d",
                well->banking ? rows : full - charge);
    draw_label(scene, vec(at.x, at.y + FIXED(64)), room.w, well->banking ? INK_YELLOW : INK_MUTED,
               well->banking
                   ? text_format(chars, sizeof chars, "+%d", blocks_bank_points(rows, well->level))
                   : "lines to go");
}

static void fog_sprite(Scene *scene, const void *unused) {
    (void)unused;
    scene_disc(scene, vec(-FIXED(8), -FIXED(5)), FIXED(15), RGB(0xf0e0f8));
    scene_disc(scene, vec(FIXED(11), 0), FIXED(11), RGB(0xd8c4ec));
    scene_round_rect(scene, box(-FIXED(32), 0, FIXED(64), FIXED(16)), FIXED(8), RGB(0xd8c4ec));
}

static void draw_fog(Scene *scene, Vec at) {
    scene_sprite(scene, at, vec(FIXED(34), FIXED(22)), fog_sprite, &(int32_t){0}, sizeof(int32_t));
}

/* The stage's rule, over a pip for each stage. */
static void draw_twist(Scene *scene, const Blocks *game, Color ink) {
    const Twist *twist = blocks_twist(game);
    Box room =
        draw_card(scene, box(ROOMY.next.x, FIXED(456), ROOMY.next.w, FIXED(124)), ink, "RULE");
    Vec at = {box_centre(room).x, room.y + FIXED(26)};
    if (!scene_memo_begin(scene, FACTS(FACTS(ink, *twist), game->stage)))
        return;
    scene_push_still(scene);
    if (twist->fog)
        draw_fog(scene, at);
    else
        blocks_draw_tile(scene, box_around(at, FIXED(40), FIXED(40)), (uint8_t)twist->sign,
                         (TilePaint){0});
    draw_label(scene, vec(at.x, at.y + FIXED(36)), room.w, INK_WHITE, twist->name);
    for (int32_t stage = 0; stage < TOWER_PLACES; stage++)
        scene_disc(scene, vec(at.x + FIXED(11) * stage - FIXED(77) / 2, at.y + FIXED(57)),
                   FIXED(stage <= game->stage ? 4 : 2), stage <= game->stage ? ink : INK_MUTED);
    scene_pop(scene);
    scene_memo_end(scene);
}

static void draw_seat(Scene *scene, const Blocks *game, int32_t seat, Box card) {
    const Stacker *player = &game->players[seat];
    card = box(card.x, card.y + card.h - FIXED(170), card.w, FIXED(170));
    Box room = draw_card(scene, card, seat_ink(seat), seat_capitals(seat));
    Vec at = {room.x + room.w / 2, room.y + FIXED(28)};
    bool aims = blocks_is_crowded(game);
    seat_badge_draw(scene, seat, vec(at.x, at.y + (aims ? 0 : FIXED(20))), FIXED(aims ? 23 : 36));
    for (int i = 0; i < BLOCKS_ROUNDS_TO_WIN && !game->party; i++)
        prize_star_draw(scene, vec(at.x + FIXED(30 * i - 15), at.y + FIXED(aims ? 42 : 86)),
                        FIXED(12), i < player->rounds_won);
    if (!aims || player->well.topped_out)
        return;
    draw_label(scene, vec(at.x, at.y + FIXED(70)), room.w, INK_MUTED, "AIMS AT");
    seat_badge_draw(scene, player->target, vec(at.x, at.y + FIXED(95)), FIXED(14));
}

static void draw_stars_at_stake(Scene *scene, const Blocks *game, Box card, Color ink) {
    Box room = draw_card(scene, card, ink, "WORTH");
    stars_draw(scene, box_centre(room), FIXED(13), blocks_puzzle_stars(game));
}

static void draw_plate(Scene *scene, Vec at, Fixed height) {
    scene_round_rect(scene, box_around(at, ROOMY.hold.w, height), FIXED(9),
                     color_clear(KIT_DARK, FIXED_ONE / 4));
}

/* Names what the last clear carried on: hard clears back to back, and a run. */
static void draw_streaks(Scene *scene, const Well *well, Vec at) {
    TextStyle style = {FIXED(15), INK_YELLOW, ALIGN_CENTRE};
    char run[16];
    if (well->callout_ticks > 0 && well->callout.back_to_back) {
        draw_plate(scene, vec(at.x, at.y + FIXED(12)), FIXED(52));
        lettering_title(scene, at, style, "BACK TO");
        lettering_title(scene, vec(at.x, at.y + FIXED(22)), style, "BACK");
    }
    if (well->clears_in_a_row < 2)
        return;
    draw_plate(scene, vec(at.x, at.y + FIXED(60)), FIXED(36));
    style.color = INK_CYAN;
    style.size += FIXED(int_min(well->clears_in_a_row, 6));
    lettering_title(scene, vec(at.x, at.y + FIXED(60)), style,
                    text_format(run, sizeof run, "RUN %d", well->clears_in_a_row));
}

static PieceKind shown_next(const Well *well, int32_t slot) {
    if (slot < BLOCKS_PREVIEWS - well->show.ripple_ticks)
        return well->next[slot];
    return slot > 0 ? well->next[slot - 1] : well->show.dealt;
}

void blocks_draw_cards(Scene *scene, const Blocks *game, int32_t seat) {
    const Layout *layout = blocks_is_crowded(game) ? &CROWDED : &ROOMY;
    const Well *well = &game->players[seat].well;
    Color ink = game->seats > 1 ? seat_ink(seat) : blocks_place_look(game->place)->ink;
    TilePaint paint = {(TileStyle)game->style, well->topped_out ? SHADE_SPENT : SHADE_RESTING};
    Box room = draw_card(scene, layout->next, ink, "NEXT");
    int32_t seen = game->mode == BLOCKS_ASCENT && blocks_twist(game)->fog ? 1 : BLOCKS_PREVIEWS;
    for (int i = seen; i < BLOCKS_PREVIEWS; i++)
        draw_fog(scene, row_of(room, i, BLOCKS_PREVIEWS));
    for (int i = 0; i < seen && well->next[i]; i++)
        blocks_draw_waiting_piece(scene, shown_next(well, i), row_of(room, i, BLOCKS_PREVIEWS),
                                  i == 0 ? layout->cell * 9 / 8 : layout->cell * 9 / 10, paint);
    if (!blocks_is_crowded(game))
        draw_streaks(scene, well, vec(box_centre(layout->hold).x, FIXED(212)));
    if (game->mode == BLOCKS_PUZZLE) {
        draw_stars_at_stake(scene, game, layout->hold, ink);
        return;
    }
    room = draw_card(scene, layout->hold, ink, "HOLD");
    if (well->hold_used)
        paint.shade = SHADE_SPENT;
    if (well->held)
        blocks_draw_waiting_piece(scene, well->held, box_centre(room), layout->cell * 9 / 8, paint);
    if (game->mode == BLOCKS_ASCENT)
        draw_twist(scene, game, ink);
    if (game->mode == BLOCKS_VERSUS)
        draw_seat(scene, game, seat, layout->own);
    else if (game->has_zero_g)
        draw_zero_g(scene, game, layout->own);
    else if (game->mode != BLOCKS_SPRINT)
        draw_route(scene, game, layout->own, ink);
}
