/* Ascent: the tower with Zero-G, a rule of its own for each stage, and a comet at the top. */
#include "games/blocks/impact.h"
#include "games/blocks/modes.h"
#include "games/blocks/sounds.h"

enum { OPENING_TICKS = 180, HIGHEST_LAID = 13, COMET_POINTS = 2000 };

static const int32_t VOLLEY_SECONDS[DIFFICULTY_COUNT] = {15, 11, 8};

const Twist *blocks_twist(const Blocks *game) {
    static const Twist TWISTS[TOWER_PLACES] = {
        {"ZERO-G", "Twelve lines charge Zero-G", PIECE_BANKED},
        {"GEMS", "Dig for the gems", PIECE_GEM, 4, 1},
        {"DYNAMITE", "Dynamite takes two rows more", PIECE_DYNAMITE, 6, 3},
        {"FOG", "Only one piece shows ahead", .fog = true},
        {"HAIL", "It rises. Doubles hold it back", PIECE_RUBBLE, .volleys = true},
        {"CRYSTAL", "Fill a crystal row twice", PIECE_CRYSTAL, 4, 2},
        {"THIN AIR", "Three lines charge Zero-G", PIECE_BANKED, .thin_air = true},
        {"VOLLEYS", "Break the comet with big clears", PIECE_RUBBLE, .volleys = true},
    };
    return &TWISTS[game->stage];
}

int32_t blocks_comet_phase(const Blocks *game) {
    return int_min((COMET_HEALTH - game->ascent.comet_health) * COMET_PHASES / COMET_HEALTH,
                   COMET_PHASES - 1);
}

/* A high stack is given less, so that no stage opens by burying the player. */
static void lay_rubbish(Blocks *game) {
    const Twist *twist = blocks_twist(game);
    Well *well = &game->players[0].well;
    int32_t rows = twist->rows ? twist->rows + (int32_t)game->difficulty - DIFFICULTY_NORMAL : 0;
    for (int32_t row = 0; row < rows && blocks_height(&well->stack) < HIGHEST_LAID; row++) {
        bool holds = row % twist->every == 0;
        if (row % 2 == 0)
            game->ascent.gap = blocks_another_column(&game->rng, game->ascent.gap);
        blocks_raise_row(well, game->ascent.gap,
                         holds && twist->sign == PIECE_CRYSTAL ? PIECE_CRYSTAL : PIECE_RUBBLE);
        if (holds)
            well->tiles[0][blocks_another_column(&game->rng, game->ascent.gap)] =
                (uint8_t)twist->sign;
    }
}

static void shed_rubbish(Well *well) {
    for (int32_t y = blocks_rubbish_rows(well) - 1; y >= 0; y--) {
        blocks_part_row(well, y);
        blocks_fill_row(well, y, BLOCKS_FULL_ROW, PIECE_RUBBLE);
    }
    blocks_take_out_rows(well);
    well->attack_count = 0;
}

static void open_stage(Blocks *game) {
    Well *well = &game->players[0].well;
    game->place = (BlocksPlace)game->stage;
    game->ready_ticks = OPENING_TICKS;
    game->ascent = (Ascent){well->lines, COMET_HEALTH};
    well->level = blocks_first_level(game->difficulty) + game->stage;
    lay_rubbish(game);
}

static void ascent_start(Blocks *game, const Setup *setup) {
    Well *well = &game->players[0].well;
    blocks_round_start(game);
    game->has_zero_g = true;
    if (setup->checkpoint)
        blocks_load_well(well, setup->checkpoint);
    open_stage(game);
}

static void pay_prizes(Stacker *player, Cues *cues) {
    const Well *well = &player->well;
    for (int32_t y = 0; y < BLOCKS_ROWS; y++) {
        if (well->stack.rows[y] != BLOCKS_FULL_ROW ||
            !blocks_row_has(well, y, PIECE_DYNAMITE, PIECE_GEM))
            continue;
        score_add(&player->score, ASCENT_PRIZE_POINTS * well->level);
        blocks_show_prize(player, y, ASCENT_PRIZE_POINTS * well->level, cues);
    }
}

/* Zero-G blows a waiting volley away, since nothing may rise beneath the banked rows. */
static void throw_volleys(Blocks *game, Cues *cues) {
    Ascent *ascent = &game->ascent;
    Well *well = &game->players[0].well;
    if (well->banking) {
        well->attack_count = 0;
    } else if (++ascent->volley_ticks >= VOLLEY_SECONDS[game->difficulty] * TICKS_PER_SECOND) {
        ascent->volley_ticks = 0;
        ascent->gap = blocks_another_column(&game->rng, ascent->gap);
        blocks_queue_attack(well, (Attack){1 + blocks_comet_phase(game), ascent->gap});
        cues_add(cues, &BLOCKS_SOUNDS.attack);
    }
}

/* Each line hurts it, and so does each row that the clear would have sent in versus. */
static void strike_comet(Blocks *game, Cues *cues) {
    Stacker *player = &game->players[0];
    Clear clear = player->well.callout;
    int32_t damage = clear.lines + blocks_clear_attack(clear), phase = blocks_comet_phase(game);
    game->ascent.comet_health = int_max(game->ascent.comet_health - damage, 0);
    bool beaten = game->ascent.comet_health == 0;
    blocks_show_comet_hit(player, damage, beaten || blocks_comet_phase(game) > phase, cues);
    if (!beaten)
        return;
    score_add(&player->score, COMET_POINTS * player->well.level);
    blocks_zero_g_close(game, cues);
    blocks_win(game, cues);
}

static int32_t lines_to_go(const Blocks *game) {
    return int_max(game->ascent.opened_at + ASCENT_STAGE_LINES - game->players[0].well.lines, 0);
}

/* The run is saved before the new rubbish is laid, since a checkpoint holds only pieces. */
static void climb_on(Blocks *game, Cues *cues) {
    Well *well = &game->players[0].well;
    well->halted = !blocks_between_pieces(well);
    if (well->halted)
        return;
    shed_rubbish(well);
    game->stage++;
    blocks_save_checkpoint(game);
    open_stage(game);
    cues_add(cues, &BLOCKS_SOUNDS.arrive);
}

static void ascent_play(Blocks *game, const Pad pads[SEATS], Cues *cues) {
    Stacker *player = &game->players[0];
    Well *well = &player->well;
    blocks_well_step(game, player, &pads[0], cues);
    if (well->dissolve_ticks == BLOCKS_DISSOLVE_TICKS) {
        pay_prizes(player, cues);
        blocks_set_off_rows(player, cues);
        if (blocks_at_comet(game))
            strike_comet(game, cues);
    }
    if (game->won)
        return;
    blocks_zero_g_step(game, cues);
    if (blocks_twist(game)->volleys)
        throw_volleys(game, cues);
    if (!blocks_check_overflow(game, cues) && !blocks_at_comet(game) && !well->banking &&
        lines_to_go(game) == 0)
        climb_on(game, cues);
}

static void ascent_status(const Blocks *game, Status *status) {
    blocks_solo_status(game, status);
    status->gauges[0] = (Stat){"Stage", game->stage + 1, STAT_NUMBER};
    if (!blocks_at_comet(game))
        status->gauges[1] = (Stat){"To go", lines_to_go(game), STAT_NUMBER};
    status->stats[2] = (Stat){"Stage reached", game->stage + 1, STAT_NUMBER};
    if (game->won)
        status->result = "The comet is broken";
}

static Ending ascent_finale(const Blocks *game) {
    const Stacker *player = &game->players[0];
    return (Ending){.headline = "STARFALL",
                    .lines = {"The comet breaks on the last block laid.",
                              "It falls all night, in harmless sparks,",
                              "and the whole street comes out to look."},
                    .tally = {{"Lines", player->lines, STAT_NUMBER},
                              {"Quads", player->quads, STAT_NUMBER},
                              {"Most rows at once", game->ultra.most_banked, STAT_NUMBER},
                              {"Time", game->play_ticks, STAT_TIME}},
                    .ink = INK_CYAN};
}

const Rules BLOCKS_ASCENT_RULES = {ascent_start, ascent_play, NULL, ascent_status, ascent_finale};
