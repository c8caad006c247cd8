/* Versus, for two to four wells, and the party round that is played on its field. */
#include "engine/kit/seats.h"
#include "games/blocks/impact.h"
#include "games/blocks/modes.h"
#include "games/blocks/sounds.h"

enum {
    PARTY_ROWS = 4,
    /* With three or four wells, rubble starts to come by itself, and more as time goes on. */
    SQUEEZE_TICKS = 80 * TICKS_PER_SECOND,
    SQUEEZE_GAP_TICKS = 8 * TICKS_PER_SECOND,
    SQUEEZES_FOR_A_ROW = 2,
};

/* Aims at the next rival along who is still in, so that attacks go round. */
static void aim_at_next(Blocks *game, int32_t seat) {
    Stacker *player = &game->players[seat];
    for (int32_t step = 1; step <= game->seats; step++) {
        int32_t rival = (player->target + step) % game->seats;
        if (rival != seat && !game->players[rival].well.topped_out) {
            player->target = rival;
            return;
        }
    }
}

/* A party's wells open ready for a quad. */
static void party_well_start(Well *well) {
    for (int row = 0; row < PARTY_ROWS; row++)
        blocks_raise_row(well, BLOCKS_COLUMNS - 1, PIECE_RUBBLE);
    blocks_spawn(well, blocks_deal(well));
}

static void versus_start(Blocks *game, const Setup *setup) {
    static const BlocksPlace PLACES[] = {PLACE_ROOFTOPS, PLACE_CLOUDS, PLACE_STORM, PLACE_AURORA,
                                         PLACE_ORBIT};
    (void)setup;
    blocks_round_start(game);
    game->round_winners = 0;
    game->place = PLACES[game->stage % COUNT_OF(PLACES)];
    for (int32_t seat = 0; seat < game->seats; seat++)
        game->players[seat].target = (seat + 1) % game->seats;
    if (!game->party)
        return;
    game->place = (BlocksPlace)random_range(&game->rng, 0, TOWER_PLACES - 1);
    game->ready_ticks = 0;
    round_start(&game->party_round, ROUND_SECONDS, game->seats);
    for (int32_t seat = 0; seat < game->seats; seat++) {
        game->players[seat].well.level = blocks_first_level(DIFFICULTY_EASY) + game->difficulty;
        party_well_start(&game->players[seat].well);
    }
}

/* Runs once all wells have stepped, so that no player has the edge. */
static void trade_attacks(Blocks *game, Cues *cues) {
    for (int32_t seat = 0; seat < game->seats; seat++) {
        Stacker *sender = &game->players[seat];
        if (game->players[sender->target].well.topped_out)
            aim_at_next(game, seat);
        int32_t rows = sender->well.outgoing_rows;
        if (rows == 0)
            continue;
        Stacker *target = &game->players[sender->target];
        int32_t gap = random_range(&game->rng, 0, BLOCKS_COLUMNS - 1);
        blocks_queue_attack(&target->well, (Attack){rows, gap});
        blocks_show_attack(sender, target->centre_x, cues);
        sender->rows_sent += rows;
        sender->well.outgoing_rows = 0;
        aim_at_next(game, seat);
    }
}

/* Returns a bit for each seat whose well has not topped out. */
static uint32_t seats_in(const Blocks *game) {
    uint32_t in = 0;
    for (int32_t seat = 0; seat < game->seats; seat++)
        in |= (uint32_t)!game->players[seat].well.topped_out << seat;
    return in;
}

/* Steps the wells that are in, and returns those that still are. */
static uint32_t step_wells(Blocks *game, const Pad pads[SEATS], Cues *cues) {
    for (int32_t seat = 0; seat < game->seats; seat++) {
        Stacker *player = &game->players[seat];
        if (player->well.topped_out)
            continue;
        blocks_well_step(game, player, &pads[seat], cues);
        if (player->well.topped_out)
            blocks_show_overflow(player, cues);
    }
    trade_attacks(game, cues);
    return seats_in(game);
}

static uint32_t lowest_stack(const Blocks *game, uint32_t among) {
    int32_t least = INT32_MAX, lowest = 0;
    for (int32_t seat = 0; seat < game->seats; seat++) {
        const Well *well = &game->players[seat].well;
        int32_t rows = blocks_height(&well->stack) + blocks_waiting_rows(well);
        if (among >> seat & 1 && rows < least) {
            least = rows;
            lowest = seat;
        }
    }
    return 1U << lowest;
}

static void squeeze(Blocks *game, Cues *cues) {
    int32_t ticks = game->round_ticks - SQUEEZE_TICKS;
    if (game->seats == 2 || ticks < 0 || ticks % SQUEEZE_GAP_TICKS)
        return;
    int32_t gap = random_range(&game->rng, 0, BLOCKS_COLUMNS - 1);
    for (Stacker *player = game->players; player < game->players + game->seats; player++) {
        blocks_queue_attack(&player->well,
                            (Attack){1 + ticks / SQUEEZE_GAP_TICKS / SQUEEZES_FOR_A_ROW, gap});
        if (ticks == 0 && !player->well.topped_out)
            blocks_show_squeeze(player, cues);
    }
}

static void versus_play(Blocks *game, const Pad pads[SEATS], Cues *cues) {
    uint32_t before = seats_in(game);
    squeeze(game, cues);
    uint32_t in = step_wells(game, pads, cues), people = (1U << game->people) - 1;
    /* Rivals share one level, which the clock raises, so that clearing is never a handicap. */
    blocks_raise_level(game, game->round_ticks / BLOCKS_VERSUS_LEVEL_TICKS, cues);
    if (in & (in - 1) && in & people)
        return;
    /* The last wells, if they top out together, all take the round. Nobody waits for bots. */
    game->round_winners = in ? lowest_stack(game, in) : before;
    for (int32_t seat = 0; seat < game->seats; seat++)
        game->players[seat].rounds_won += (int32_t)(game->round_winners >> seat & 1);
    game->ending_ticks = BLOCKS_ENDING_TICKS;
    if (in & people)
        cues_add(cues, &BLOCKS_SOUNDS.finish);
}

static uint32_t match_winners(const Blocks *game) {
    uint32_t winners = 0;
    for (int32_t seat = 0; seat < game->seats; seat++)
        winners |= (uint32_t)(game->players[seat].rounds_won >= BLOCKS_ROUNDS_TO_WIN) << seat;
    return winners;
}

static void versus_go_on(Blocks *game) {
    if (match_winners(game)) {
        int32_t winner = seats_winner(match_winners(game));
        game->won = winner >= 0 && winner < game->people;
        game->over = true;
        return;
    }
    game->stage++;
    versus_start(game, NULL);
    blocks_save_checkpoint(game);
}

/* A well that tops out costs its player only the time that it takes to empty. */
void blocks_party_step(Blocks *game, const Pad pads[SEATS], Cues *cues) {
    if (!round_step(&game->party_round, cues))
        return;
    for (int32_t seat = 0; seat < game->seats; seat++) {
        Stacker *player = &game->players[seat];
        if (player->out_ticks < PARTY_OUT_TICKS)
            continue;
        player->out_ticks = 0;
        blocks_well_start(&player->well, random_next(&game->rng), player->well.level);
        blocks_spawn(&player->well, blocks_deal(&player->well));
    }
    step_wells(game, pads, cues);
}

void blocks_party_scores(const Blocks *game, uint32_t scores[SEATS]) {
    for (int32_t seat = 0; seat < SEATS; seat++)
        scores[seat] = game->players[seat].score;
}

static void versus_status(const Blocks *game, Status *status) {
    if (game->party) {
        uint32_t scores[SEATS];
        blocks_party_scores(game, scores);
        round_status(&game->party_round, scores, status);
        return;
    }
    int32_t by_people = 0, by_all = 0, quads = 0;
    status->score_count = game->people;
    for (int32_t seat = 0; seat < game->seats; seat++) {
        by_all += game->players[seat].rows_sent;
        if (seat >= game->people)
            continue;
        status->score[seat] = game->players[seat].score;
        status->ranked[seat] = true;
        by_people += game->players[seat].rows_sent;
        quads += game->players[seat].quads + game->players[seat].spins;
    }
    status->winners = game->over ? match_winners(game) : 0;
    status->result = seats_result(match_winners(game));
    status->feats[BLOCKS_FEAT_RIVALS_BEATEN] = game->won ? game->seats - 1 : 0;
    status->gauges[0] = (Stat){"Level", game->players[0].well.level, STAT_NUMBER};
    status->gauges[1] = (Stat){"Round", game->stage + 1, STAT_NUMBER};
    status->stats[0] = (Stat){"Rows sent", by_people, STAT_NUMBER};
    status->stats[1] = game->people < game->seats
                           ? (Stat){"Rows sent by bots", by_all - by_people, STAT_NUMBER}
                           : (Stat){"Quads and T-spins", quads, STAT_NUMBER};
    status->stats[2] = (Stat){"Time", game->play_ticks, STAT_TIME};
}

const Rules BLOCKS_VERSUS_RULES = {versus_start, versus_play, versus_go_on, versus_status};
