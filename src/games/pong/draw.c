#include "games/pong/pong.h"

enum {
    NET_DASHES = 19,
    NET_WIDTH = FIXED(4),
    TALLY_Y = FIXED(92),
    TALLY_FROM_NET = FIXED(150),
    PIP_COLUMNS = 10,
    PIP_PITCH = FIXED(18),
    STRUCK_WALL_LENGTH = FIXED(72),
};
static const Color SIDE_INKS[2] = {INK_CYAN, INK_PINK};

static Fixed from_net(int32_t side, Fixed distance) {
    return PONG_WIDTH / 2 + distance * pong_outwards(side);
}

static void draw_end(const Pong *game, int32_t side, Scene *scene) {
    bool walled = game->mode == PONG_LIVES || !pong_has_paddle(game, side);
    Color ink = color_dim(SIDE_INKS[side], FIXED_RATIO(walled ? 4 : 7, 10));
    if (game->sides[side].miss_ticks > 0)
        ink = INK_RED;
    Fixed width = walled ? PONG_WALL : PONG_WALL / 2;
    scene_rect(scene, box(side * (PONG_WIDTH - width), 0, width, PONG_HEIGHT), ink);
}

static void draw_court(const Pong *game, Scene *scene) {
    scene_ring(scene, vec(PONG_WIDTH / 2, PONG_HEIGHT / 2), FIXED(88), FIXED(3),
               color_dim(INK_LINE, FIXED_RATIO(1, 2)));
    for (int side = 0; side < 2; side++)
        draw_end(game, side, scene);
    scene_rect(scene, box(0, 0, PONG_WIDTH, PONG_WALL), INK_LINE);
    scene_rect(scene, box(0, PONG_HEIGHT - PONG_WALL, PONG_WIDTH, PONG_WALL), INK_LINE);
    Fixed pitch = PONG_HEIGHT / NET_DASHES;
    for (int dash = 0; dash < NET_DASHES; dash++) {
        Vec at = vec(PONG_WIDTH / 2, pitch * dash + pitch / 2);
        scene_rect(scene, box_around(at, NET_WIDTH, pitch / 2), INK_LINE);
    }
    if (game->wall_struck_ticks > 0) {
        bool upright = game->wall_struck.x == PONG_WIDTH;
        scene_rect(scene,
                   box_around(game->wall_struck, upright ? 2 * PONG_WALL : STRUCK_WALL_LENGTH,
                              upright ? STRUCK_WALL_LENGTH : 2 * PONG_WALL),
                   INK_WHITE);
    }
}

/* Spent lives shrink to dots, so that colour is not the only sign. */
static void draw_pips(const Pong *game, int32_t side, Vec centre, Scene *scene) {
    int32_t columns = int_min(game->target, PIP_COLUMNS), rows = game->target / columns;
    for (int pip = 0; pip < game->target; pip++) {
        Vec at = vec(centre.x + PIP_PITCH / 2 * (2 * (pip % columns) - columns + 1),
                     centre.y + PIP_PITCH / 2 * (2 * (pip / columns) - rows + 1));
        bool alive = pip < pong_lives(game, side);
        Fixed size = alive ? FIXED(11) : FIXED(4);
        scene_rect(scene, box_around(at, size, size), alive ? SIDE_INKS[side] : INK_LINE);
    }
}

static void draw_tally(const Pong *game, int32_t side, Scene *scene) {
    Vec at = vec(from_net(side, TALLY_FROM_NET), TALLY_Y);
    const char *name = rival_name(game->players, side);
    int32_t number = game->sides[side].points;
    if (game->mode == PONG_PRACTICE) {
        name = side == 0 ? "LIVES" : "RETURNS";
        number = game->sides[0].returns;
    }
    if (game->mode == PONG_MATCH || !pong_has_paddle(game, side))
        scene_textf(scene, at, (TextStyle){FIXED(76), SIDE_INKS[side], ALIGN_CENTRE, true, 0}, "%d",
                    number);
    else
        draw_pips(game, side, at, scene);
    scene_text(scene, vec(at.x, at.y + FIXED(66)),
               (TextStyle){FIXED(12), INK_MUTED, ALIGN_CENTRE, false, FIXED(3)}, name);
}

static void draw_paddle(const Pong *game, int32_t index, Scene *scene) {
    const PongSide *side = &game->sides[index];
    Fixed distance = PONG_WIDTH / 2 - PONG_FACE_X + PONG_PADDLE_WIDTH / 2;
    Vec at = vec(from_net(index, distance + FIXED(side->recoil_ticks)), side->paddle.at);
    Box body = box_around(at, PONG_PADDLE_WIDTH, side->height);
    bool struck = side->recoil_ticks > PONG_RECOIL_TICKS - STRUCK_TICKS;
    scene_rect(scene, box_inset(body, -FIXED(3)),
               color_dim(SIDE_INKS[index], struck ? 0 : FIXED_RATIO(13, 20)));
    scene_rect(scene, body, INK_WHITE);
}

static void draw_serve_arrow(const Pong *game, Scene *scene) {
    static const Vec SHAFT[] = {{FIXED(24), 0}, {FIXED(68), 0}};
    static const Vec HEAD[] = {{FIXED(56), -FIXED(10)}, {FIXED(68), 0}, {FIXED(56), FIXED(10)}};
    Angle heading = angle_of(game->velocity.x, game->velocity.y);
    Vec points[COUNT_OF(HEAD)];
    vec_place(points, SHAFT, COUNT_OF(SHAFT), game->ball, heading, FIXED_ONE);
    scene_path(scene, points, COUNT_OF(SHAFT), FIXED(3), INK_YELLOW);
    vec_place(points, HEAD, COUNT_OF(HEAD), game->ball, heading, FIXED_ONE);
    scene_path(scene, points, COUNT_OF(HEAD), FIXED(3), INK_YELLOW);
}

/* Words stand on the net, so part of it is blanked behind them. */
static Vec clear_net_at(Fixed y, Scene *scene) {
    Vec at = vec(PONG_WIDTH / 2, y);
    scene_rect(scene, box_around(at, 2 * NET_WIDTH, PONG_HEIGHT / NET_DASHES * 2), INK_BACKGROUND);
    return at;
}

static void draw_news(const Pong *game, Scene *scene) {
    Fixed news_y = PONG_HEIGHT / NET_DASHES * 14, rally_y = PONG_HEIGHT / NET_DASHES * 17;
    if (pong_decided(game))
        banner_draw(scene, clear_net_at(news_y, scene), PONG_WIDTH, INK_CYAN, pong_result(game),
                    NULL);
    else if (game->serve_ticks > 0 && pong_match_point(game))
        banner_draw(scene, clear_net_at(news_y, scene), PONG_WIDTH, INK_ORANGE, "MATCH POINT",
                    NULL);
    else if (game->flight == 0)
        banner_draw(scene, clear_net_at(news_y, scene), PONG_WIDTH, INK_WHITE, "READY", NULL);
    else if (game->rally >= PONG_RALLY_SHOWN_FROM)
        scene_textf(scene, clear_net_at(rally_y, scene),
                    (TextStyle){FIXED(18), INK_MUTED, ALIGN_CENTRE, false, FIXED(3)}, "RALLY %d",
                    game->rally);
}

void pong_draw(const void *state, Scene *scene) {
    const Pong *game = state;
    draw_court(game, scene);
    draw_news(game, scene);
    for (int side = 0; side < 2; side++) {
        draw_tally(game, side, scene);
        if (pong_has_paddle(game, side))
            draw_paddle(game, side, scene);
    }
    if (game->serve_ticks > 0)
        draw_serve_arrow(game, scene);
    if (!pong_decided(game)) {
        trail_draw(&game->trail, scene, PONG_BALL, INK_YELLOW);
        scene_rect(scene, box_around(game->ball, PONG_BALL, PONG_BALL), INK_YELLOW);
    }
    effects_draw(&game->effects, scene);
}
