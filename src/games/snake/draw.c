/* The whole picture, and the words on it. */
#include "games/snake/draw.h"
#include "engine/draw/group.h"

#include "engine/kit/lettering.h"
#include "engine/kit/marks.h"

static Banner banner_of(const Snake *game, Color ink, const char *headline) {
    Vec field = snake_field(game);
    return (Banner){vec(field.x / 2, field.y * 3 / 10), field.x, ink, headline};
}

static Fixed gauge_step(Fixed share) {
    return share & ~(FIXED_ONE / 16 - 1);
}

/* A sign below the board, with a word and a meter. */
static void gauge_draw(const Snake *game, Scene *scene, Fixed x, const char *word, Fixed share,
                       Color ink) {
    Box sign = box_around(vec(x, snake_notes_y(game)), FIXED(196), FIXED(26));
    Fixed y = snake_notes_y(game);
    panel_draw(scene, sign, FIXED(10), ink);
    scene_text(scene, vec(sign.x + FIXED(12), y), (TextStyle){FIXED(11), ink, .bold = true}, word);
    meter_draw(scene, box(sign.x + FIXED(118), y - FIXED(4), FIXED(66), FIXED(8)), share, ink);
}

static void chain_sign_draw(const Snake *game, int32_t seat, Scene *scene, Fixed x) {
    const Runner *snake = &game->runners[seat];
    int32_t multiplier =
        snake_in_garden(game) ? snake_forage_multiplier(snake) : snake_solo_multiplier(game);
    char word[24];
    if (multiplier < 2 || snake->crashed)
        return;
    Fixed share = gauge_step(FIXED(snake->chain.ticks_left) / snake->chain.ticks);
    const int32_t facts[] = {x, snake_notes_y(game), game->seats, seat, multiplier, share};
    if (!scene_memo_begin(scene, FACTS(0, facts)))
        return;
    text_format(word, sizeof word, "%s " GLYPH_TIMES "%d",
                game->seats > 1 ? seat_capitals(seat) : "CHAIN", multiplier);
    gauge_draw(game, scene, x, word, share, game->seats > 1 ? seat_ink(seat) : INK_YELLOW);
    scene_memo_end(scene);
}

static void notes_draw(const Snake *game, Scene *scene) {
    Fixed width = snake_field(game).x;
    for (int seat = 0; seat < game->seats; seat++) {
        int32_t slot = game->mode == SNAKE_FEAST ? seat : 3 * seat;
        chain_sign_draw(game, seat, scene,
                        width / 8 * (2 * slot + 1) + (slot < 2 ? 1 : -1) * FIXED(10));
    }
    if (game->mode != SNAKE_FEAST && game->fasting_ticks >= SNAKE_HUNGRY_TICKS)
        gauge_draw(game, scene, width / 2, "STARVING",
                   gauge_step(FIXED(SNAKE_STARVE_TICKS - game->fasting_ticks) /
                              (SNAKE_STARVE_TICKS - SNAKE_HUNGRY_TICKS)),
                   INK_RED);
}

/* Over the top hedge: a great bird's name, and a bar for each bite that it can still take. */
static void hunter_meter_draw(const Snake *game, Scene *scene) {
    const Hunter *hunter = &game->garden.hunter;
    int32_t bites = snake_hunter_bites_needed(game);
    Vec at = {snake_field(game).x / 2, SNAKE_MARGIN / 2};
    Box sign = box_around(at, FIXED(520), FIXED(28));
    char text[32];
    if (hunter->phase == HUNTER_BEATEN)
        lettering_title(scene, vec(at.x, FIXED(60)),
                        (TextStyle){FIXED(30), INK_YELLOW, ALIGN_CENTRE},
                        text_format(text, sizeof text, "%s beaten!", snake_hunter_name(game)));
    if (hunter->bites == bites)
        return;
    panel_draw(scene, sign, FIXED(10), INK_RED);
    scene_text(scene, vec(sign.x + FIXED(14), at.y),
               (TextStyle){FIXED(13), INK_WHITE, .heavy = true}, snake_hunter_name(game));
    for (int i = 0; i < bites; i++)
        meter_draw(scene,
                   box(sign.x + FIXED(140) + FIXED(372) / bites * i, at.y - FIXED(6),
                       FIXED(372) / bites - FIXED(5), FIXED(12)),
                   i < bites - hunter->bites ? FIXED_ONE : 0, INK_RED);
}

static void steering_sign_draw(const Snake *game, int32_t seat, Scene *scene, Vec head) {
    Vec at = {int_clamp(head.x, FIXED(96), snake_field(game).x - FIXED(96)), head.y + FIXED(36)};
    panel_draw(scene, box_around(at, FIXED(176), FIXED(28)), FIXED(10), snake_ink(game, seat));
    scene_text(scene, at, (TextStyle){FIXED(13), INK_WHITE, ALIGN_CENTRE, .bold = true},
               "Steer to set off");
}

/* Shows people where they are while their runners stand still. */
static void tags_draw(const Snake *game, Scene *scene) {
    for (int seat = 0; seat < game->players; seat++) {
        const Runner *runner = &game->runners[seat];
        Vec head = snake_centre_of(game, snake_cell(runner, 0));
        if (!snake_is_alive(runner) || game->phase > SNAKE_MOVING ||
            (game->phase == SNAKE_MOVING && runner->wait_ticks == 0))
            continue;
        if (game->seats > 1)
            seat_tag_draw(scene, seat, vec(head.x, head.y - FIXED(16)), FIXED(12));
        if (game->phase == SNAKE_MOVING && snake_awaits_steering(game, seat))
            steering_sign_draw(game, seat, scene, head);
        for (int i = 0; i < 3; i++)
            scene_picture(
                scene, &snake_tile_arrow,
                (Placing){vec_add(head, direction_vec(runner->heading, FIXED(40 + 16 * i))),
                          FIXED(56), .angle = direction_angle(runner->heading), .turn_steps = 4},
                (Tint){.ink = snake_ink(game, seat), .faded = i * FIXED_ONE / 4});
    }
}

static void duel_news_draw(const Snake *game, Scene *scene) {
    char text[24];
    int32_t winner = snake_last_running(game), most = 0;
    Banner banner = banner_of(game, INK_WHITE, "DRAW");
    for (int seat = 0; seat < game->seats; seat++)
        most = int_max(most, game->runners[seat].rounds_won);
    if (game->phase == SNAKE_READY) {
        banner.headline = text_format(text, sizeof text, "ROUND %d", game->rounds);
        banner.detail =
            most + 1 == snake_rounds_to_win(game) ? "Match point" : SNAKE_ARENAS[game->stage].name;
        banner_show(scene, banner, game->phase_ticks);
    } else if (game->phase == SNAKE_CRASHED && game->phase_ticks >= SNAKE_BURST_TICKS / 2) {
        if (winner >= 0) {
            banner = banner_of(game, seat_ink(winner), seat_capitals(winner));
            banner.detail = most == snake_rounds_to_win(game) ? "wins the match" : "wins the round";
        }
        banner_show(scene, banner, game->phase_ticks - SNAKE_BURST_TICKS / 2);
    }
}

static void garden_news_draw(const Snake *game, Scene *scene) {
    char text[48];
    const PlaceLook *look = snake_look(game);
    Banner banner = banner_of(game, look->ink, game->phase == SNAKE_READY ? "READY" : "CLEAR");
    if (game->phase != SNAKE_READY && game->phase != SNAKE_CLEARED)
        return;
    if (game->mode == SNAKE_TOUR && game->phase == SNAKE_READY) {
        banner.headline = snake_plan(game)->name;
        banner.kicker = look->name;
        banner.detail = snake_plan(game)->hint;
        banner.warning = snake_plan(game)->hunter != HUNTER_NONE;
    } else if (game->mode == SNAKE_TOUR) {
        banner.kicker = game->garden.berries_left == 0 ? "EVERY BERRY" : NULL;
        banner.detail = text_format(text, sizeof text, "Bonus %d", game->exit_points);
    }
    banner_show(scene, banner, game->phase_ticks);
}

void snake_draw(const void *state, Scene *scene) {
    const Snake *game = state;
    bool duel = game->mode == SNAKE_DUEL;
    if (game->mode == SNAKE_TOUR && game->won && game->phase >= SNAKE_HOME) {
        Vec field = snake_field(game);
        scene_backdrop(scene, &snake_poster_land);
        scene_picture(scene, &snake_poster_snake,
                      (Placing){vec(field.x * 5 / 6, field.y * 7 / 10), field.x}, UNTINTED);
        ending_draw(snake_tour_ending(game), game->phase_ticks, scene, snake_field(game));
        return;
    }
    if (duel) {
        snake_duel_draw(game, scene);
    } else {
        snake_place_draw(game, scene);
        snake_food_draw(game, scene);
        if (snake_in_garden(game))
            snake_ground_life_draw(game, scene);
        snake_snakes_draw(game, scene);
        if (snake_in_garden(game))
            snake_sky_life_draw(game, scene);
        if (game->mode != SNAKE_FEAST) /* It is busy enough. */
            snake_motes_draw(game, scene);
        notes_draw(game, scene);
        if (game->mode == SNAKE_TOUR)
            hunter_meter_draw(game, scene);
    }
    effects_draw(&game->show.effects, scene);
    if (snake_is_timed(game))
        round_draw(&game->round, game->scores, scene, snake_field(game),
                   duel ? "Make the others crash" : snake_plan(game)->hint);
    else if (duel)
        duel_news_draw(game, scene);
    else
        garden_news_draw(game, scene);
    tags_draw(game, scene);
}
