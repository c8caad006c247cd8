/* Ultra: two minutes for score. Lines charge Zero-G, in which nothing falls and full rows sink to
 * the floor. When it ends they all go at once, for a bonus that grows with the square of them. */
#include "games/blocks/impact.h"
#include "games/blocks/modes.h"

enum { BANK_POINTS = 50, COUNTED_TICKS = 10 * TICKS_PER_SECOND };

int32_t blocks_banked_rows(const Well *well) {
    int32_t rows = 0;
    while (rows < BLOCKS_ROWS && well->stack.rows[rows] == BLOCKS_BANKED_ROW)
        rows++;
    return rows;
}

int32_t blocks_bank_points(int32_t rows, int32_t level) {
    return BANK_POINTS * rows * rows * level;
}

int32_t blocks_charge_lines(const Blocks *game) {
    return game->mode == BLOCKS_ASCENT && blocks_twist(game)->thin_air ? THIN_AIR_CHARGE_LINES
                                                                       : ULTRA_CHARGE_LINES;
}

static void ultra_start(Blocks *game, const Setup *setup) {
    (void)setup;
    blocks_round_start(game);
    game->place = PLACE_BALLOONS;
    game->has_zero_g = true;
}

static void release(Blocks *game, Cues *cues) {
    Stacker *player = &game->players[0];
    Well *well = &player->well;
    int32_t rows = blocks_banked_rows(well), points = blocks_bank_points(rows, well->level);
    game->ultra = (Ultra){well->lines, 0, int_max(game->ultra.most_banked, rows)};
    well->banking = well->weightless = well->halted = false;
    if (rows == 0)
        return;
    for (int32_t y = 0; y < rows; y++)
        well->stack.rows[y] = BLOCKS_FULL_ROW;
    well->dissolve_ticks = BLOCKS_DISSOLVE_TICKS;
    /* A stack that Zero-G has pushed over the rim comes down again. */
    well->topped_out = false;
    score_add(&player->score, points);
    blocks_show_release(player, rows, points, cues);
}

void blocks_zero_g_step(Blocks *game, Cues *cues) {
    Well *well = &game->players[0].well;
    if (!well->banking) {
        if (well->lines - game->ultra.charged_at < blocks_charge_lines(game) ||
            !well->falling.piece.kind)
            return;
        well->banking = well->weightless = true;
        game->ultra.zero_g_ticks = ULTRA_ZERO_G_TICKS;
        blocks_show_zero_g(&game->players[0], cues);
        return;
    }
    if (game->ultra.zero_g_ticks > 0 && --game->ultra.zero_g_ticks == 0) {
        well->weightless = false;
        well->halted = true;
    }
    if (well->topped_out || (well->halted && blocks_between_pieces(well)))
        release(game, cues);
}

void blocks_zero_g_close(Blocks *game, Cues *cues) {
    Well *well = &game->players[0].well;
    if (!well->banking)
        return;
    while (well->dissolve_ticks > 0)
        blocks_dissolve_step(well);
    release(game, cues);
}

static void ultra_play(Blocks *game, const Pad pads[SEATS], Cues *cues) {
    static const BlocksPlace PLACES[] = {PLACE_BALLOONS, PLACE_STORM, PLACE_AURORA, PLACE_ORBIT};
    Stacker *player = &game->players[0];
    Well *well = &player->well;
    int32_t left = ULTRA_TICKS - game->play_ticks;
    blocks_well_step(game, player, &pads[0], cues);
    blocks_zero_g_step(game, cues);
    if (left <= 0) {
        blocks_zero_g_close(game, cues);
        well->falling = (Falling){0};
        blocks_win(game, cues);
        return;
    }
    if (left <= COUNTED_TICKS && left % TICKS_PER_SECOND == 0)
        cues_add(cues, &STOCK.countdown);
    game->place = PLACES[game->play_ticks * COUNT_OF(PLACES) / ULTRA_TICKS];
    blocks_raise_level(game, game->play_ticks * COUNT_OF(PLACES) / ULTRA_TICKS, cues);
    blocks_check_overflow(game, cues);
}

static void ultra_status(const Blocks *game, Status *status) {
    int32_t left = ULTRA_TICKS - game->play_ticks;
    blocks_solo_status(game, status);
    status->gauges[1] = (Stat){"Seconds", seconds_in(left), STAT_NUMBER};
    status->stats[2] = (Stat){"Most rows at once", game->ultra.most_banked, STAT_NUMBER};
    status->feats[BLOCKS_FEAT_BANKED_ROWS] = game->ultra.most_banked;
    if (game->won)
        status->result = "Time is up";
}

const Rules BLOCKS_ULTRA_RULES = {ultra_start, ultra_play, NULL, ultra_status};
