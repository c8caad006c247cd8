/* The readouts that are cut into a pit's lintel and its floor. */
#include "art/breakout.h"
#include "games/breakout/draw.h"

enum { LINTEL_Y = FIXED(22), FLOOR_Y = FIXED(785), TOKEN = FIXED(13) };

typedef struct PurseLook {
    int32_t seat, gems;
} PurseLook;

/* A notch for each gem, beside the chisel that they buy. */
static void purse_sprite(Scene *scene, const void *given) {
    const PurseLook *look = given;
    Color ink = seat_ink(look->seat);
    scene_picture(scene, &breakout_thing_chisel,
                  (Placing){{-FIXED(66), 0}, FIXED(36), .angle = DEGREES(90)}, (Tint){.ink = ink});
    for (int i = 0; i < CHISEL_GEMS; i++)
        scene_round_rect(scene, box(FIXED(10 * i - 42), -FIXED(8), FIXED(8), FIXED(16)), FIXED(2),
                         i >= look->gems             ? color_clear(KIT_DARK, PERCENT(20))
                         : look->gems == CHISEL_GEMS ? INK_YELLOW
                                                     : ink);
}

static void bat_gauges_draw(const Pit *pit, int32_t index, Scene *scene) {
    const BreakoutBat *bat = &pit->bats[index];
    Fixed room = pit_width(pit) / pit->bat_count, left = pit->shape.left + room * index;
    Vec at = {left + FIXED(86), FLOOR_Y};
    PurseLook look = {pit->first_seat + index, bat->gems};
    scene_sprite(scene, at, vec(FIXED(86), FIXED(16)), purse_sprite, &look, sizeof look);
    at.x += FIXED(100);
    for (int power = 0; power < POWER_COUNT && at.x < left + room; power++) {
        if (bat->power_ticks[power] == 0)
            continue;
        power_draw(&(Power){power, 1, bat->power_ticks[power], BREAKOUT_POWER_TICKS[power]},
                   BREAKOUT_CAPSULES, scene, at, TOKEN);
        at.x += TOKEN * 12 / 5;
    }
}

static void chain_gauge_draw(const Breakout *game, const Pit *pit, Scene *scene) {
    char words[24];
    Vec at = {pit->shape.right - FIXED(20), LINTEL_Y};
    int32_t multiplier = breakout_multiplier(game, pit);
    if (pit->chain.count < 3)
        return;
    chain_draw(&pit->chain, scene, at, FIXED(19), multiplier, INK_YELLOW);
    if (!scene_memo_begin(scene, FACTS(pit->chain.count, at)))
        return;
    lettering_draw(scene, vec(at.x - FIXED(28), at.y),
                   (TextStyle){FIXED(15), INK_WHITE, ALIGN_RIGHT, true},
                   text_format(words, sizeof words, "CHAIN %d", pit->chain.count));
    scene_memo_end(scene);
}

/* The two stars that can still be won or lost. */
static void stars_gauge_draw(const Pit *pit, int32_t spare_ticks, Scene *scene) {
    char words[24];
    Fixed x = pit->shape.left + FIXED(14);
    TextStyle style = {FIXED(15), INK_WHITE, ALIGN_LEFT, true};
    prize_star_draw(scene, vec(x, LINTEL_Y), FIXED(12), pit->lost_here == 0);
    style.color = pit->lost_here ? INK_MUTED : INK_WHITE;
    lettering_draw(scene, vec(x + FIXED(18), LINTEL_Y), style, "NO LOSS");
    prize_star_draw(scene, vec(x + FIXED(140), LINTEL_Y), FIXED(12), spare_ticks >= 0);
    style.color = spare_ticks < 0 ? INK_MUTED : INK_WHITE;
    lettering_draw(scene, vec(x + FIXED(158), LINTEL_Y), style,
                   text_format(words, sizeof words, "PAR %d", seconds_in(int_max(spare_ticks, 0))));
}

static void dig_gauges_draw(const Breakout *game, const Pit *pit, Scene *scene) {
    int32_t spare_ticks = breakout_par_ticks(game, pit) - pit->ticks;
    const int32_t facts[] = {seconds_in(int_max(spare_ticks, 0)),
                             spare_ticks < 0,
                             pit->lost_here,
                             pit->guarded,
                             pit->level,
                             pit->stratum};
    if (!scene_memo_begin(scene, FACTS(FACTS(0, facts), pit->shape)))
        return;
    stars_gauge_draw(pit, spare_ticks, scene);
    if (!pit->guarded)
        lettering_draw(scene, vec(pit_middle(pit), LINTEL_Y),
                       (TextStyle){FIXED(17), BREAKOUT_MAP.worlds[pit->stratum].ink, ALIGN_CENTRE,
                                   .spacing = FIXED(2), .heavy = true},
                       BREAKOUT_CAMPAIGN_LEVELS[pit->level].name);
    scene_memo_end(scene);
}

void breakout_gauges_draw(const Breakout *game, const Pit *pit, Scene *scene) {
    if (breakout_is_classic(game))
        return;
    for (int i = 0; i < pit->bat_count; i++)
        bat_gauges_draw(pit, i, scene);
    if (game->party)
        return;
    if (breakout_is_dig(game))
        dig_gauges_draw(game, pit, scene);
    chain_gauge_draw(game, pit, scene);
}

static void side_draw(const Breakout *game, int32_t side, Scene *scene) {
    const Pit *pit = &game->pits[side];
    const PitShape *shape = &pit->shape;
    Fixed line = shape->grid_top + BREAKOUT_ROWS * shape->brick.y;
    bool near = breakout_wall_depth(pit) > BREAKOUT_ROWS - 4;
    seat_badge_draw(scene, side, vec(shape->left + FIXED(8), LINTEL_Y), FIXED(15));
    for (int win = 0; win < VERSUS_WINS; win++)
        prize_star_draw(scene, vec(shape->left + FIXED(46 + 30 * win), LINTEL_Y), FIXED(13),
                        win < game->versus.wins[side]);
    scene_push_still(scene);
    for (int x = 0; x < shape->columns; x++)
        scene_rect(scene,
                   box(shape->left + x * shape->brick.x + FIXED(8), line,
                       shape->brick.x - FIXED(16), near ? FIXED(6) : FIXED(3)),
                   near ? INK_RED : color_dim(INK_RED, PERCENT(35)));
    scene_pop(scene);
    /* The rows that are on their way. */
    for (int row = 0; row < int_min(game->versus.owed[side], 5); row++)
        lettering_draw(scene, vec(shape->left + FIXED(190 + 34 * row), LINTEL_Y),
                       (TextStyle){FIXED(24), INK_RED, ALIGN_CENTRE, true}, GLYPH_DOWN);
    /* The links towards the next row, up the wall between the pits. */
    for (int link = 0; link < VERSUS_LINKS_A_ROW; link++)
        scene_rect(scene,
                   box(BREAKOUT_WIDE_FIELD / 2 - FIXED(24 - 26 * side), FIXED(560 - 30 * link),
                       FIXED(22), FIXED(25)),
                   link < pit->chain.count % VERSUS_LINKS_A_ROW
                       ? seat_ink(side)
                       : color_dim(seat_ink(side), PERCENT(82)));
}

void breakout_versus_gauges_draw(const Breakout *game, Scene *scene) {
    uint64_t facts = FACTS(FACTS(0, game->versus.wins), game->versus.owed);
    for (int side = 0; side < 2; side++)
        facts = FACTS(FACTS(facts, game->pits[side].rows), game->pits[side].chain.count);
    if (!scene_group_begin(scene, facts))
        return;
    scene_push_still(scene);
    scene_rect(scene, box_around(vec(BREAKOUT_WIDE_FIELD / 2, FIXED(407)), FIXED(60), FIXED(370)),
               KIT_DARK);
    scene_pop(scene);
    for (int side = 0; side < 2; side++)
        side_draw(game, side, scene);
    scene_group_end(scene);
}
