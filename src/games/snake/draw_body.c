/* Snakes. A body is a sprite for each cell, and its marks stay on their cells, so only its two ends
 * change from frame to frame. */
#include "engine/draw/sprite.h"
#include "games/snake/draw.h"

enum {
    EIGHTHS = 8, /* Places along a body are counted in eighths of a cell. */
    TAPER_EIGHTHS = 16,
    TAIL_CELLS = TAPER_EIGHTHS / EIGHTHS + 1,
    HALF_WIDTH = FIXED(10),
    GULP_TICKS = 6,
};
enum { MARK_NONE = SEATS, MARK_SMALL, MARK_LARGE }; /* Or else a seat, for its emblem. */
static const Color OUTLINE = RGB(0x10141c);

/* The part of a body in one cell, which runs from the middle of one side to that of another. */
typedef struct Piece {
    Color ink, pattern;
    /* Packed, since a scene must hold one for every cell of the board. */
    int32_t in : 4, out : 4; /* Directions. */
    int32_t from : 5, to : 5;
    int32_t tail_behind : 6; /* How far behind the first side the tail ends, up to TAPER_EIGHTHS. */
    int32_t bulges : 3, mark : 5;
} Piece;

static Vec piece_point(const Piece *piece, int32_t along, Vec *ahead) {
    Fixed t = FIXED(along) / EIGHTHS, rest = FIXED_ONE - t;
    *ahead = vec_with_length(vec_add(direction_vec(piece->in, rest), direction_vec(piece->out, t)),
                             FIXED_ONE);
    return vec_scale(vec_sub(direction_vec(piece->out, fixed_mul(t, t)),
                             direction_vec(piece->in, fixed_mul(rest, rest))),
                     SNAKE_CELL / 2);
}

static Fixed piece_half_width(const Piece *piece, int32_t along) {
    int32_t lacking = TAPER_EIGHTHS - int_clamp(piece->tail_behind + along, 0, TAPER_EIGHTHS);
    Fixed swell = piece->bulges * (FIXED_ONE - fixed_cos((Angle)(along * 65536 / EIGHTHS))) * 3 / 2;
    return HALF_WIDTH + swell -
           HALF_WIDTH * 4 / 5 / (TAPER_EIGHTHS * TAPER_EIGHTHS) * lacking * lacking;
}

/* A stripe along a piece, as a share of its width, which leans towards the light. */
typedef struct Band {
    Fixed share, edge, lean;
    Fixed overlap; /* Inner bands reach further into the next cell, so that no seam shows. */
    Color color;
} Band;

static void band_draw(Scene *scene, const Piece *piece, Band band) {
    Vec corners[2 * (EIGHTHS + 1)];
    int32_t count = 2 * (piece->to - piece->from + 1);
    for (int32_t along = piece->from; along <= piece->to; along++) {
        Vec ahead, at = piece_point(piece, along, &ahead), side = {-ahead.y, ahead.x};
        Fixed half = piece_half_width(piece, along),
              reach = fixed_mul(half, band.share) + band.edge;
        Fixed lean = -fixed_mul(side.x + side.y, fixed_mul(half, band.lean));
        at = vec_add(at, vec_scale(side, lean));
        if (piece->tail_behind + along <= 0)
            scene_disc(scene, at, reach, band.color);
        else
            at = vec_add(at, vec_scale(ahead, band.overlap * ((along == EIGHTHS) - (along == 0))));
        corners[along - piece->from] = vec_add(at, vec_scale(side, reach));
        corners[count - 1 - (along - piece->from)] = vec_sub(at, vec_scale(side, reach));
    }
    scene_polygon(scene, corners, count, band.color);
}

static void diamond_draw(Scene *scene, Vec at, Vec ahead, Fixed reach, Color color) {
    Vec along = vec_scale(ahead, reach * 5 / 4), across = vec_scale(vec(-ahead.y, ahead.x), reach);
    const Vec corners[] = {vec_add(at, along), vec_add(at, across), vec_sub(at, along),
                           vec_sub(at, across)};
    scene_polygon(scene, corners, COUNT_OF(corners), color);
}

static void piece_draw(Scene *scene, const void *look) {
    const Piece *piece = look;
    Fixed pixel = scene_pixel(scene);
    const Band bands[] = {
        {FIXED_ONE, FIXED_RATIO(7, 4), -FIXED_ONE / 16, pixel * 3 / 4, OUTLINE},
        {FIXED_ONE, 0, 0, pixel * 3 / 2, color_dim(piece->ink, FIXED_RATIO(3, 10))},
        {FIXED_RATIO(3, 4), 0, FIXED_RATIO(3, 16), pixel * 9 / 4, piece->ink},
        {FIXED_RATIO(3, 20), 0, FIXED_RATIO(1, 2), pixel * 3,
         color_bright(piece->ink, FIXED_RATIO(3, 5))},
    };
    for (int i = 0; i < COUNT_OF(bands); i++)
        band_draw(scene, piece, bands[i]);
    if (piece->mark == MARK_NONE)
        return;
    Vec ahead, middle = piece_point(piece, EIGHTHS / 2, &ahead);
    Fixed reach = piece_half_width(piece, EIGHTHS / 2) * (piece->mark == MARK_SMALL ? 8 : 13) / 20;
    if (piece->mark < SEATS) {
        seat_emblem_draw(scene, piece->mark, middle, reach * 5 / 2, piece->pattern);
        return;
    }
    diamond_draw(scene, middle, ahead, reach, piece->pattern);
    if (piece->mark == MARK_LARGE)
        diamond_draw(scene, middle, ahead, reach * 2 / 5, color_bright(piece->ink, FIXED_ONE / 2));
}

/* A snake that has taken the exit goes in, tail last. This is in eighths. */
static int32_t length_gone(const Snake *game, int32_t seat) {
    if (game->mode != SNAKE_TOUR || game->phase != SNAKE_CLEARED || game->leaver != seat)
        return 0;
    return 1 + EIGHTHS * game->runners[seat].length * game->phase_ticks / SNAKE_BURST_TICKS;
}

static void piece_put(Scene *scene, Vec at, Piece piece) {
    if (piece.from < piece.to)
        scene_sprite(scene, at, vec(SNAKE_CELL, SNAKE_CELL), piece_draw, &piece, sizeof piece);
}

static bool tail_is_straight(const Runner *snake, int32_t last) {
    if (snake->crashed || last < TAIL_CELLS + 1)
        return false;
    for (int i = last - TAIL_CELLS - 1; i < last; i++)
        if (snake_is_leap(snake, i) || snake_way_into(snake, i) != snake_way_into(snake, last))
            return false;
    return true;
}

/* A straight tail slides along whole, which is smooth and needs no new looks. It ends under the
 * next piece. */
static void straight_tail_draw(const Snake *game, const Runner *snake, Scene *scene, Piece piece,
                               int32_t last, Fixed slid) {
    Vec at = snake_centre_of(game, snake_cell(snake, last));
    piece.in = piece.out = snake_way_into(snake, last);
    for (int i = 0; i < TAIL_CELLS; i++) {
        piece.tail_behind = i * EIGHTHS;
        piece_put(scene,
                  vec_add(at, direction_vec(piece.in, fixed_mul(FIXED(i) + slid, SNAKE_CELL))),
                  piece);
    }
}

static void body_draw(const Snake *game, int32_t seat, Scene *scene) {
    const Runner *snake = &game->runners[seat];
    Fixed glide = int_min(snake->glide, FIXED_ONE - 1);
    int32_t gone = length_gone(game, seat), last = snake->length - !snake->tail_moved;
    int32_t large_mark = game->seats > 1 && seat < game->seats ? seat : MARK_LARGE;
    /* The ends count forwards from the first side of the head's cell. They move in long steps and
     * are plain, so that they have few looks to keep. */
    int32_t head = gone > 0 ? EIGHTHS / 2 : (fixed_round(2 * glide) - 1) * (EIGHTHS / 2);
    int32_t stride = game->seats > 1 ? 4 : 2;
    int32_t tail = stride * fixed_floor(snake->tail_moved * glide * (EIGHTHS / stride)) + gone -
                   EIGHTHS * last;
    const Piece plain = {snake_ink(game, seat), snake_pattern_ink(game, seat), .to = EIGHTHS,
                         .mark = MARK_NONE};
    if (gone == 0 && tail_is_straight(snake, last)) {
        straight_tail_draw(game, snake, scene, plain, last, snake->tail_moved * glide);
        last -= TAIL_CELLS;
    }
    for (int i = last; i >= snake->burst_cells; i--) {
        int32_t index = snake_ring_index(snake, i), side = -EIGHTHS * i;
        Piece piece = plain;
        piece.in = snake_way_into(snake, i);
        piece.out = snake_way_into(snake, int_max(i - 1, 0));
        piece.from = int_clamp(tail - side, 0, EIGHTHS);
        piece.to = int_clamp(head - side, 0, EIGHTHS);
        piece.tail_behind = int_clamp(side - tail, -EIGHTHS, TAPER_EIGHTHS);
        if (piece.to == EIGHTHS && piece.tail_behind == TAPER_EIGHTHS) {
            piece.bulges = snake->bulges[index];
            piece.mark = index % 2 ? large_mark : MARK_SMALL;
        }
        piece_put(scene, snake_centre_of(game, snake_cell(snake, i)), piece);
    }
}

static bool food_is_ahead(const Snake *game, const Runner *snake) {
    Cell cell = snake_cell(snake, 0);
    for (int i = 0; i < 3 && grid_contains(snake_grid(game), cell); i++) {
        if (snake_in_garden(game) ? game->garden.items[cell.y][cell.x] != ITEM_NONE
                                  : cell_equal(cell, game->food))
            return true;
        cell = snake_next(game, cell, snake->heading);
    }
    return false;
}

static void head_draw(const Snake *game, int32_t seat, Scene *scene, Vec at) {
    const Runner *snake = &game->runners[seat];
    Angle before = direction_angle(snake_way_into(snake, 1));
    int32_t turned = fixed_mul(angle_between(before, direction_angle(snake->heading)),
                               int_min(snake->glide * 3 / 2 + FIXED_ONE / 4, FIXED_ONE));
    /* Each pose is kept for each colour, and four snakes' would not all fit. */
    bool many = game->seats > 2;
    bool gulping = !many && snake->chain.count > 0 &&
                   snake->chain.ticks - snake->chain.ticks_left < GULP_TICKS;
    Placing placing = {at, gulping ? HEAD_PAGE * 5 / 4 : HEAD_PAGE,
                       .angle = (Angle)(before + turned), .turn_steps = many ? 8 : 16};
    const Picture *face = food_is_ahead(game, snake) ? &snake_head_hungry : &snake_head_calm;
    if (snake->doomed_ticks > 0)
        face = &snake_head_dazed;
    if (face == &snake_head_calm &&
        (snake->boosting || (game->show.ticks + 37 * (uint32_t)seat) % 110 < 22))
        scene_picture(scene, &snake_head_tongue, placing, UNTINTED);
    scene_picture(scene, face, placing, (Tint){.ink = snake_ink(game, seat)});
}

/* A crashed head is knocked back along its body, which bursts as it goes. */
static void dazed_head_draw(const Snake *game, int32_t seat, Scene *scene) {
    const Runner *snake = &game->runners[seat];
    int32_t back = int_max(snake->burst_cells - 1, 0);
    scene_picture(scene, &snake_head_dazed,
                  (Placing){snake_centre_of(game, snake_cell(snake, back)), HEAD_PAGE,
                            .angle = direction_angle(snake_way_into(snake, back)), .turn_steps = 4},
                  (Tint){.ink = snake_ink(game, seat)});
}

static bool is_shown(const Runner *snake) {
    return snake->burst_cells < snake->length;
}

void snake_snakes_draw(const Snake *game, Scene *scene) {
    Box shown = game->wraps ? snake_board(game) : box_inset(snake_board(game), -SNAKE_CELL);
    scene_push(scene, shown, shown);
    for (int seat = 0; seat < SEATS; seat++)
        if (is_shown(&game->runners[seat]))
            body_draw(game, seat, scene);
    for (int seat = 0; seat < SEATS; seat++) {
        const Runner *snake = &game->runners[seat];
        if (!is_shown(snake) || length_gone(game, seat) > 0)
            continue;
        if (snake->crashed) {
            dazed_head_draw(game, seat, scene);
            continue;
        }
        for (int entering = 0; entering <= snake_is_leap(snake, 0); entering++)
            head_draw(game, seat, scene, snake_step_place(game, snake, 0, snake->glide, entering));
    }
    scene_pop(scene);
}

void snake_skin_sample_draw(Scene *scene, int32_t skin) {
    static const struct {
        int8_t x, y, way;
    } CELLS[] = {{2, 2, DIR_LEFT}, {1, 2, DIR_LEFT},  {0, 2, DIR_UP},
                 {0, 1, DIR_UP},   {0, 0, DIR_RIGHT}, {1, 0, DIR_RIGHT}};
    Fixed side = 4 * SNAKE_CELL;
    scene_push(scene, box(0, 0, KEY_SIDE, KEY_SIDE), box(-SNAKE_CELL, -SNAKE_CELL, side, side));
    for (int i = 0; i < COUNT_OF(CELLS); i++)
        piece_put(scene, vec(CELLS[i].x * SNAKE_CELL, CELLS[i].y * SNAKE_CELL),
                  (Piece){SNAKE_SKINS[skin][0], SNAKE_SKINS[skin][1], CELLS[int_max(i - 1, 0)].way,
                          CELLS[i].way, 0, EIGHTHS, int_min(i * EIGHTHS, TAPER_EIGHTHS), 0,
                          i % 2 ? MARK_LARGE : MARK_SMALL});
    scene_picture(
        scene, &snake_head_calm,
        (Placing){vec(SNAKE_CELL * 7 / 4, 0), HEAD_PAGE, .angle = direction_angle(DIR_RIGHT)},
        (Tint){.ink = SNAKE_SKINS[skin][0]});
    scene_pop(scene);
}
