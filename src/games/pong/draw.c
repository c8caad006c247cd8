/* The whole picture, and the cards and banners that lie over it. */
#include "games/pong/draw.h"

#include "art/pong.h"
#include "engine/draw/paint.h"
#include "engine/kit/fireworks.h"
#include "engine/kit/lettering.h"
#include "engine/kit/seats.h"

static const Vec FIELD = {FIELD_WIDTH, FIELD_HEIGHT};
static const Vec FOOT = {FIELD_WIDTH / 2, COURT_TOP + COURT_HEIGHT - FIXED(28)};
static const Vec NEWS = {FIELD_WIDTH / 2, COURT_TOP + FIXED(84)};

static void say(Scene *scene, Vec at, Fixed size, Color ink, Fixed room, const char *text) {
    scene_text(scene, at, lettering_fit((TextStyle){size, ink}, text, room), text);
}

/* The eight, with those who are beaten greyed and ticked. */
static void draw_ladder(const Pong *game, Vec at, Scene *scene) {
    for (int32_t rival = 0; rival < RIVAL_COUNT; rival++, at.x += FIXED(42)) {
        bool beaten = rival < game->feats[FEAT_RIVALS];
        if (rival > game->court) {
            scene_disc(scene, at, FIXED(14), RGB(0x23253e));
            scene_text(scene, at, (TextStyle){FIXED(12), INK_MUTED, ALIGN_CENTRE, true}, "?");
        } else {
            pong_draw_portrait(scene, &PONG_ROSTER[rival], 0, beaten ? MOOD_HURT : MOOD_CALM, at,
                               FIXED(16));
        }
        if (beaten)
            lettering_draw(scene, vec(at.x + FIXED(12), at.y + FIXED(12)),
                           (TextStyle){FIXED(12), INK_GREEN, ALIGN_CENTRE, true}, GLYPH_TICK);
    }
}

typedef struct Card {
    const char *kicker, *headline, *quote, *note;
    Mood mood;
} Card;

static void draw_card(const Pong *game, Card card, Scene *scene) {
    const Rival *rival = pong_host(game);
    Box area = box_around(box_centre(pong_court_box(game)), FIXED(600), FIXED(224));
    Fixed x = area.x + FIXED(226), room = FIXED(354);
    char quote[64];
    scene_round_rect(scene, area, FIXED(16), KIT_DARK);
    const Vec sash[] = {{area.x + FIXED(70), area.y},
                        {area.x + FIXED(214), area.y},
                        {area.x + FIXED(160), area.y + area.h},
                        {area.x + FIXED(16), area.y + area.h}};
    scene_polygon(
        scene, sash, COUNT_OF(sash),
        scene_vertical(scene, area, rival->ink, color_dim(rival->ink, FIXED_RATIO(2, 3))));
    scene_frame(scene, area, FIXED(16), FIXED(2), rival->ink);
    pong_draw_portrait(scene, rival, 0, card.mood, vec(area.x + FIXED(110), box_centre(area).y),
                       FIXED(86));
    scene_text(scene, vec(x, area.y + FIXED(28)),
               (TextStyle){FIXED(11), INK_MUTED, .bold = true, .spacing = FIXED(2)}, card.kicker);
    TextStyle headline = {FIXED(36), rival->ink, .spacing = FIXED(2), .heavy = true};
    lettering_title(scene, vec(x, area.y + FIXED(66)), lettering_fit(headline, card.headline, room),
                    card.headline);
    say(scene, vec(x, area.y + FIXED(112)), FIXED(14), INK_WHITE, room,
        text_format(quote, sizeof quote, "“%s”", card.quote));
    say(scene, vec(x, area.y + FIXED(142)), FIXED(12), INK_YELLOW, room, card.note);
    draw_ladder(game, vec(x + FIXED(16), area.y + FIXED(188)), scene);
}

static void draw_rally(int32_t rally, Scene *scene) {
    char text[24];
    if (rally >= PONG_RALLY_SHOWN_FROM)
        lettering_draw(scene, FOOT,
                       (TextStyle){FIXED(13), rally >= 10 ? INK_YELLOW : INK_WHITE, ALIGN_CENTRE,
                                   .spacing = FIXED(2), .heavy = true},
                       text_format(text, sizeof text, "RALLY %d", rally));
}

static void announce(Scene *scene, Color ink, const char *headline, const char *detail,
                     int32_t age) {
    banner_show(scene, (Banner){NEWS, FIXED(760), ink, headline, .detail = detail}, age);
}

static void draw_serve_news(const Pong *game, Scene *scene) {

    const Arena *arena = &game->arena;
    int32_t ours = arena->goals[SIDE_LEFT].tally, theirs = arena->goals[SIDE_RIGHT].tally;
    char text[32];
    if (arena->act_is_new && arena->versus)
        announce(scene, INK_YELLOW, "NEW LAYOUT", NULL, arena->phase_ticks);
    else if (arena->act_is_new)
        banner_show(
            scene,
            (Banner){NEWS, FIXED(760), pong_host(game)->ink,
                     text_format(text, sizeof text, "%s IS FIRED UP", pong_host(game)->name),
                     .warning = true},
            arena->phase_ticks);
    else if (int_max(ours, theirs) == pong_rivals_target(game) - 1)
        announce(scene, INK_ORANGE, "MATCH POINT", NULL, arena->phase_ticks);
}

/* The first rallies each teach one thing, and the smash gets a second if it needs one. */
static void draw_lesson_or_rally(const Pong *game, Scene *scene) {
    static const char *const LESSONS[] = {
        "Smash when the ring turns gold.", "Hit the ball while you move, to bend it.",
        "A goal in the gold is worth 2.", "With a full meter, your smash is a comet."};
    const Arena *arena = &game->arena;
    int32_t points = arena->goals[SIDE_LEFT].tally + arena->goals[SIDE_RIGHT].tally;
    int32_t lesson = points - (points > 0 && game->feats[FEAT_SMASHES] == 0);
    if (game->court == 0 && lesson < COUNT_OF(LESSONS) && pong_smash_is_due(game))
        lettering_draw(scene, FOOT, (TextStyle){FIXED(13), INK_WHITE, ALIGN_CENTRE, true},
                       LESSONS[lesson]);
    else
        draw_rally(arena->rally, scene);
}

static void draw_result(const Pong *game, Scene *scene) {
    const Arena *arena = &game->arena;
    const Rival *rival = pong_host(game);
    int32_t winner = pong_rivals_winner(game);
    int32_t age = arena->phase == PHASE_OVER ? INTRO_TICKS : arena->phase_ticks - RESULT_CARD_TICK;
    char kicker[32];
    text_format(kicker, sizeof kicker, "%d TO %d", arena->goals[winner].tally,
                arena->goals[1 - winner].tally);
    if (age < 0)
        return;
    if (winner == SIDE_LEFT || arena->versus)
        fireworks_draw(scene, box(0, 0, FIELD_WIDTH, COURT_TOP + FIXED(80)), age, seat_ink(winner));
    if (arena->versus)
        announce(scene, seat_ink(winner), seats_result(1U << winner), NULL, age);
    else if (winner == SIDE_LEFT)
        draw_card(game,
                  (Card){kicker, "YOU WIN", rival->concession,
                         arena->goals[SIDE_RIGHT].tally ? "" : "A clean sheet!", MOOD_HURT},
                  scene);
    else
        draw_card(game,
                  (Card){kicker, "YOU LOSE", rival->boast,
                         arena->lives ? "That costs a life. Here comes the rematch." : "",
                         MOOD_GLAD},
                  scene);
}

static void draw_rivals_news(const Pong *game, Scene *scene) {
    const Arena *arena = &game->arena;
    const Rival *rival = pong_host(game);
    char kicker[48];
    if (arena->phase == PHASE_INTRO && arena->versus) {
        announce(scene, INK_WHITE, rival->place, "First to 7", arena->phase_ticks);
    } else if (arena->phase == PHASE_INTRO) {
        text_format(kicker, sizeof kicker, "%s " GLYPH_DOT " First to %d", rival->place,
                    rival->target);

        draw_card(game, (Card){kicker, rival->name, rival->greeting, rival->warning, MOOD_FIERCE},
                  scene);
    } else if (arena->phase == PHASE_PERK) {
        Stall stall = pong_perk_stall(game);
        offers_draw(&arena->offers, &stall, scene);
    } else if (arena->phase >= PHASE_RESULT) {
        draw_result(game, scene);
    } else if (arena->phase == PHASE_SERVE) {
        draw_serve_news(game, scene);
    }
}

static void draw_quad_news(const Pong *game, Scene *scene) {
    const Arena *arena = &game->arena;
    char text[24];
    bool opening =
        arena->party ? arena->round.ticks < ROUND_COUNT_TICKS : arena->phase == PHASE_INTRO;
    for (int32_t seat = 0; seat < game->players && opening; seat++) {
        const Bat *bat = &arena->bats[seat];
        seat_badge_draw(
            scene, seat,
            pong_to_field(game, side_point(bat->side, bat->depth - FIXED(26), bat->paddle.at)),
            FIXED(15));
    }
    if (arena->party) {
        round_draw(&arena->round, arena->scores, scene, FIELD, "Score goals, and guard your own");
    } else if (opening) {
        announce(scene, INK_WHITE, "READY", "The last with lives wins", arena->phase_ticks);
    } else if (arena->phase >= PHASE_RESULT) {
        const char *result = pong_quad_result(game);
        text_format(text, sizeof text, "%s IS OUT", seat_capitals((int32_t)arena->conceded));
        if (result && game->feats[FEAT_QUAD_WINS])
            fireworks_draw(scene, box(0, 0, FIELD_WIDTH, FIELD_HEIGHT), arena->phase_ticks,
                           INK_YELLOW);
        announce(scene, result ? INK_YELLOW : seat_ink((int32_t)arena->conceded),
                 result ? result : text, NULL,
                 arena->phase == PHASE_OVER ? INTRO_TICKS : arena->phase_ticks);
    }
}

static void draw_classic_news(const Pong *game, Scene *scene) {
    int32_t waited = PONG_SERVE_TICKS - game->serve_ticks;
    if (pong_decided(game))
        announce(scene, INK_YELLOW, pong_result(game), NULL, game->ended_ticks);
    else if (game->serve_ticks > 0 && pong_match_point(game))
        announce(scene, INK_ORANGE, "MATCH POINT", NULL, waited);
    else if (game->flight == 0)
        announce(scene, INK_WHITE, "READY", NULL, waited);
}

/* Back on the first roof, the eight stand on either side of the cup. */
static void draw_ending(const Pong *game, Scene *scene) {
    scene_backdrop(scene, &pong_poster);
    for (int32_t rival = 0; rival < RIVAL_COUNT; rival++) {
        Fixed x = FIXED(70 + 96 * rival + (rival < RIVAL_COUNT / 2 ? 0 : 148));
        pong_draw_portrait(scene, &PONG_ROSTER[rival], 0, MOOD_GLAD, vec(x, FIXED(484)), FIXED(38));
    }
    scene_picture(scene, &pong_icon_cup, (Placing){vec(FIELD_WIDTH / 2, FIXED(470)), FIXED(130)},
                  UNTINTED);
    ending_draw(pong_ending(game), game->arena.phase_ticks, scene, FIELD);
}

/* While a match opens, all that stands still lies in the layer. It is then sent once, as the new
 * court is wiped in, and not before that as well. */
static void draw_opening(const Pong *game, Scene *scene) {
    scene_push_still(scene);
    pong_draw_crowd(game, scene);
    pong_draw_boards(game, scene);
    draw_rivals_news(game, scene);
    scene_pop(scene);
    pong_draw_actors(game, scene);
}

void pong_draw(const void *state, Scene *scene) {
    const Pong *game = state;
    if (game->feats[FEAT_RIVALS] == RIVAL_COUNT && game->arena.phase >= PHASE_ENDING) {
        draw_ending(game, scene);
        return;
    }
    pong_draw_court(game, scene);
    if (game->mode == PONG_RIVALS && game->arena.phase == PHASE_INTRO) {
        draw_opening(game, scene);
        return;
    }
    pong_draw_crowd(game, scene);
    pong_draw_weather(game, scene);
    pong_draw_boards(game, scene);
    if (!pong_in_arena(game))
        draw_rally(game->rally, scene);
    else if (game->arena.phase != PHASE_PERK)
        pong_draw_fixtures(game, scene);
    if (game->mode == PONG_RIVALS && game->arena.phase >= PHASE_SERVE &&
        game->arena.phase <= PHASE_GOAL)
        draw_lesson_or_rally(game, scene);
    pong_draw_actors(game, scene);
    effects_draw(&game->show.effects, scene);
    if (game->mode == PONG_RIVALS)
        draw_rivals_news(game, scene);
    else if (game->mode == PONG_QUAD)
        draw_quad_news(game, scene);
    else
        draw_classic_news(game, scene);
}
