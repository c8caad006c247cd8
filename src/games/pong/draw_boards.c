/* Each side's board: a face, a name, the points or lives, and the meter. */
#include "art/pong.h"
#include "engine/draw/paint.h"
#include "engine/draw/sprite.h"
#include "engine/kit/lettering.h"
#include "engine/kit/marks.h"
#include "engine/kit/seats.h"
#include "games/pong/draw.h"

void pong_draw_portrait(Scene *scene, const Rival *rival, int32_t seat, Mood mood, Vec at,
                        Fixed radius) {
    static const Picture *const MOODS[] = {&pong_face_calm, &pong_face_glad, &pong_face_hurt,
                                           &pong_face_fierce};
    Color ink = rival ? rival->ink : seat_ink(seat);
    scene_disc(scene, at, radius + radius / 14, KIT_DARK);
    scene_disc(scene, at, radius, ink);
    scene_disc(scene, at, radius - radius / 14,
               scene_vertical(scene, box_around(at, radius, 2 * radius),
                              color_dim(ink, FIXED_RATIO(4, 5)),
                              color_dim(ink, FIXED_RATIO(2, 5))));
    Placing placing = {vec(at.x, at.y - radius / 8), radius * 12 / 5};
    scene_picture(scene, rival ? rival->face : &pong_face_player, placing, (Tint){.ink = ink});
    scene_picture(scene, MOODS[mood], placing, UNTINTED);
    if (!rival)
        seat_emblem_draw(scene, seat, vec(at.x, at.y - radius * 5 / 8), radius * 2 / 5, KIT_DARK);
}

typedef struct BoardLook {
    int32_t side, rival; /* The rival is NO_ONE for a seat. */
    Mood mood;
    int32_t number, pips, most_pips; /* The pips are the points to win, or the lives. */
    int32_t charge, full_charge;
    Shot special;
    int32_t pair;
} BoardLook;

static const Rival *rival_of(const BoardLook *board) {
    return board->rival == NO_ONE ? NULL : &PONG_ROSTER[board->rival];
}

/* Empty pips are smaller, so that colour is not the only sign. */
static void draw_pips(Scene *scene, const BoardLook *board, Box area, int32_t way, Color ink) {
    int32_t columns = board->most_pips > 15 ? board->most_pips / 2 : board->most_pips;
    Fixed pitch = area.w / int_max(columns, 1),
          height = board->most_pips > 15 ? area.h / 2 : area.h;
    for (int32_t pip = 0; pip < board->most_pips; pip++) {
        Fixed along = pitch * (pip % columns) + pitch / 2;
        Vec at = {way > 0 ? area.x + along : area.x + area.w - along,
                  area.y + height * (pip / columns) + height / 2};
        bool lit = pip < board->pips;
        scene_round_rect(scene,
                         box_around(at, pitch - FIXED(2), lit ? height - FIXED(2) : FIXED(3)),
                         FIXED(1), lit ? ink : RGB(0x4a4c6c));
    }
}

static void draw_meter(Scene *scene, const BoardLook *board, Box area) {
    const ShotLook *shot = &PONG_SHOTS[board->special];
    bool full = board->charge >= board->full_charge;
    scene_round_rect(scene, area, FIXED(4), RGB(0x23253e));
    if (board->charge > 0)
        scene_round_rect(
            scene,
            box(area.x, area.y, int_scale(area.w, board->charge, board->full_charge), area.h),
            FIXED(4), full ? shot->ink : color_dim(shot->ink, FIXED_RATIO(3, 5)));
    scene_text(scene, box_centre(area),
               (TextStyle){FIXED(10), full ? KIT_DARK : INK_WHITE, ALIGN_CENTRE, true, FIXED(1)},
               shot->name);
}

/* Drawn around its portrait, towards the middle of the field. */
static void board_sprite(Scene *scene, const void *look) {
    const BoardLook *board = look;
    const Rival *rival = rival_of(board);
    int32_t way = -side_sign((Side)board->side);
    Color ink = rival ? rival->ink : seat_ink(board->side);
    Fixed start = -way * FIXED(84);
    panel_draw(scene, box_around(vec(way * FIXED(16), 0), FIXED(216), FIXED(66)), FIXED(12), ink);
    pong_draw_portrait(scene, rival, board->side, board->mood, vec(start, 0), FIXED(39));
    Box column = box_around(vec(way * FIXED(13), 0), FIXED(100), 0);
    Fixed top = board->full_charge ? -FIXED(19) : -FIXED(12);
    const char *name = rival ? rival->name : board->pair ? "DOUBLES" : seat_capitals(board->side);
    scene_text(scene, vec(way > 0 ? column.x : column.x + column.w, top),
               (TextStyle){FIXED(12), INK_WHITE, way > 0 ? ALIGN_LEFT : ALIGN_RIGHT,
                           .spacing = FIXED(1), .heavy = true},
               name);
    draw_pips(scene, board,
              box(column.x, top + FIXED(11), column.w, FIXED(board->full_charge ? 12 : 18)), way,
              ink);
    if (board->full_charge)
        draw_meter(scene, board, box(column.x, FIXED(9), column.w, FIXED(16)));
    char number[12];
    TextStyle style = {FIXED(36), ink, ALIGN_CENTRE, .heavy = true};
    text_format(number, sizeof number, "%d", board->number);
    lettering_title(scene, vec(way * FIXED(93), 0), lettering_fit(style, number, FIXED(48)),
                    number);
}

/* Quad's stand beside the court, and an arrow shows whose side is whose. */
static void card_sprite(Scene *scene, const void *look) {
    static const char *const ARROWS[SIDE_COUNT] = {GLYPH_LEFT, GLYPH_RIGHT, GLYPH_UP, GLYPH_DOWN};
    const BoardLook *board = look;
    bool out = board->most_pips > 0 && board->pips == 0;
    Color ink = out ? INK_MUTED : seat_ink(board->side);
    panel_draw(scene, box(-FIXED(76), -FIXED(34), FIXED(152), FIXED(112)), FIXED(12), ink);
    pong_draw_portrait(scene, NULL, board->side, out ? MOOD_HURT : board->mood, vec(0, -FIXED(34)),
                       FIXED(38));
    scene_textf(scene, vec(0, FIXED(20)), (TextStyle){FIXED(13), ink, ALIGN_CENTRE, true, FIXED(1)},
                "%s %s", ARROWS[board->side], out ? "OUT" : seat_capitals(board->side));
    draw_pips(scene, board, box(-FIXED(63), FIXED(33), FIXED(126), FIXED(14)), 1, ink);
    draw_meter(scene, board,
               box(-FIXED(63), FIXED(board->most_pips ? 52 : 44), FIXED(126), FIXED(16)));
}

static BoardLook board_of(const Pong *game, Side side) {
    const SideShow *show = &game->show.sides[side];
    const Goal *goal = &game->arena.goals[side];
    BoardLook board = {(int32_t)side, NO_ONE, show->mood_ticks > 0 ? show->mood : MOOD_CALM};
    if (!pong_in_arena(game)) {
        board.number = board.pips =
            game->mode == PONG_MATCH ? game->sides[side].points : pong_lives(game, (int32_t)side);
        board.most_pips = game->target;
        return board;
    }
    board.number = board.pips = goal->tally;
    if (!game->arena.party)
        board.most_pips =
            game->mode == PONG_QUAD ? pong_quad_lives(game, side) : pong_rivals_target(game);
    board.charge = goal->charge;
    board.full_charge = goal->full_charge;
    board.special = pong_special(game, side);
    board.pair = pong_has_rival(game) && game->players > 1;
    if (side == SIDE_RIGHT && pong_has_rival(game))
        board.rival = game->court;
    if (show->mood_ticks == 0 && goal_is_charged(goal))
        board.mood = MOOD_FIERCE;
    return board;
}

void pong_draw_boards(const Pong *game, Scene *scene) {
    static const Vec CARD_PLACES[SIDE_COUNT] = {{FIXED(119), FIXED(424)},
                                                {FIXED(841), FIXED(248)},
                                                {FIXED(119), FIXED(248)},
                                                {FIXED(841), FIXED(424)}};
    for (Side side = 0; side < SIDE_COUNT; side++) {
        if (game->mode == PONG_QUAD) {
            BoardLook board = board_of(game, side);
            if (board.full_charge)
                scene_sprite(scene, CARD_PLACES[side], vec(FIXED(80), FIXED(90)), card_sprite,
                             &board, sizeof board);
        } else if (side_is_upright(side) && pong_has_paddle(game, (int32_t)side)) {
            BoardLook board = board_of(game, side);
            scene_sprite(scene, vec(FIELD_WIDTH / 2 + side_sign(side) * FIXED(346), FIXED(60)),
                         vec(FIXED(134), FIXED(56)), board_sprite, &board, sizeof board);
        }
    }
}
