/* What every mode shares: its pauses, its ending and its music. */
#include "games/blocks/impact.h"
#include "games/blocks/modes.h"
#include "games/blocks/sounds.h"

enum { MOST_LEVELS = 99, LAST_STRETCH_TICKS = 30 * TICKS_PER_SECOND };

/* In the order of the options' choices. */
static const int32_t DAS_TICKS[] = {4, 6, 8, 10, 12, 14, 16, 20};
static const int32_t ARR_TICKS[] = {0, 1, 2, 3, 4, 6};

const Rules *blocks_rules(const Blocks *game) {
    static const Rules *const RULES[] = {
        [BLOCKS_MARATHON] = &BLOCKS_MARATHON_RULES, [BLOCKS_SPRINT] = &BLOCKS_SPRINT_RULES,
        [BLOCKS_VERSUS] = &BLOCKS_VERSUS_RULES,     [BLOCKS_ULTRA] = &BLOCKS_ULTRA_RULES,
        [BLOCKS_DIG] = &BLOCKS_DIG_RULES,           [BLOCKS_PUZZLE] = &BLOCKS_PUZZLE_RULES,
        [BLOCKS_ASCENT] = &BLOCKS_ASCENT_RULES};
    return RULES[game->mode];
}

int32_t blocks_first_level(Difficulty difficulty) {
    static const int32_t FIRST_LEVEL[DIFFICULTY_COUNT] = {1, 4, 8};
    return FIRST_LEVEL[difficulty];
}

void blocks_round_start(Blocks *game) {
    uint32_t seed = random_next(&game->rng);
    for (int i = 0; i < game->seats; i++)
        blocks_well_start(&game->players[i].well, seed, blocks_first_level(game->difficulty));
    game->round++;
    game->round_ticks = 0;
    game->ready_ticks = BLOCKS_READY_TICKS;
}

void blocks_start(void *state, const Setup *setup) {
    Blocks *game = state;
    random_seed(&game->rng, setup->seed);
    game->mode = setup->mode;
    game->people = setup->players;
    game->seats = setup->seats;
    game->party = setup->party_round != 0;
    game->difficulty = setup->difficulty;
    game->goal_lines = blocks_goal_lines(setup);
    game->das_ticks = DAS_TICKS[setup->choices[BLOCKS_OPTION_DAS]];
    game->arr_ticks = ARR_TICKS[setup->choices[BLOCKS_OPTION_ARR]];
    game->style = setup->choices[BLOCKS_OPTION_STYLE];
    Fixed width = blocks_field(game).x;
    for (int i = 0; i < game->seats; i++)
        game->players[i].centre_x = width / (2 * game->seats) * (2 * i + 1);
    if (setup->checkpoint)
        blocks_load_checkpoint(game, setup->checkpoint);
    blocks_rules(game)->start(game, setup);
}

void blocks_raise_level(Blocks *game, int32_t gained, Cues *cues) {
    int32_t level = int_min(blocks_first_level(game->difficulty) + gained, MOST_LEVELS);
    if (level > game->players[0].well.level)
        blocks_show_level(game, cues);
    for (int i = 0; i < game->seats; i++)
        game->players[i].well.level = level;
}

void blocks_win(Blocks *game, Cues *cues) {
    game->won = true;
    game->ending_ticks = BLOCKS_ENDING_TICKS;
    cues_add(cues, &BLOCKS_SOUNDS.finish);
}

bool blocks_check_overflow(Blocks *game, Cues *cues) {
    if (!game->players[0].well.topped_out)
        return false;
    game->ending_ticks = BLOCKS_ENDING_TICKS;
    blocks_show_overflow(&game->players[0], cues);
    return true;
}

void blocks_finish(Blocks *game) {
    game->finale = game->won && blocks_rules(game)->finale;
    game->over = !game->finale;
}

void blocks_menu_pads(const Pad given[SEATS], Pad pads[SEATS]) {
    for (int seat = 0; seat < SEATS; seat++) {
        pads[seat] = seat == 0 ? given[seat] : (Pad){0};
        pads[seat].pressed &= ~(Buttons)BUTTON_UP;
        if (pads[seat].pressed & BUTTON_ALT)
            pads[seat].pressed |= BUTTON_UP;
        if (pads[seat].deliberate & BUTTON_UP)
            pads[seat].deliberate |= BUTTON_FIRE;
    }
}

static bool in_last_stretch(const Blocks *game) {
    bool match_point = false;
    for (int i = 0; i < game->seats; i++)
        match_point |= game->players[i].rounds_won == BLOCKS_ROUNDS_TO_WIN - 1;
    if (game->mode == BLOCKS_ULTRA)
        return game->play_ticks >= ULTRA_TICKS - LAST_STRETCH_TICKS;
    if (game->mode == BLOCKS_ASCENT)
        return blocks_twist(game)->volleys;
    if (game->mode == BLOCKS_MARATHON)
        return game->place == PLACE_STORM || game->place >= PLACE_EDGE;
    return game->mode == BLOCKS_VERSUS ? match_point : game->place == PLACE_MAGMA;
}

/* The music fills out as the tower climbs and as the highest of the people's stacks does. */
static void play_music(const Blocks *game, Cues *cues) {
    int32_t intensity = game->mode == BLOCKS_DIG ? 10 * game->stage : 8 * (int32_t)game->place;
    int32_t rows = 0;
    for (int i = 0; i < game->people; i++) {
        const Well *well = &game->players[i].well;
        if (!well->topped_out)
            rows = int_max(rows, blocks_height(&well->stack) + blocks_waiting_rows(well));
    }
    intensity = int_min(intensity + 5 * rows, INTENSITY_MAX);
    if (game->party)
        cues_music(cues, &BLOCKS_ESCAPE_THEME, round_intensity(&game->party_round));
    else if (game->players[0].well.weightless || game->mode == BLOCKS_PUZZLE || game->finale)
        cues_music(cues, &BLOCKS_MAIN_THEME, 0);
    else
        cues_music(cues, in_last_stretch(game) ? &BLOCKS_ESCAPE_THEME : &BLOCKS_MAIN_THEME,
                   intensity);
}

static void ending_tick(Blocks *game) {
    for (int i = 0; i < game->seats; i++)
        blocks_dissolve_step(&game->players[i].well);
    if (--game->ending_ticks > 0)
        return;
    const Rules *rules = blocks_rules(game);
    (rules->go_on ? rules->go_on : blocks_finish)(game);
}

static void ready_tick(Blocks *game, Cues *cues) {
    if (--game->ready_ticks > 0)
        return;
    cues_add(cues, &BLOCKS_SOUNDS.go);
    for (int i = 0; i < game->seats; i++) {
        Well *well = &game->players[i].well;
        if (!well->falling.piece.kind)
            blocks_spawn(well, blocks_deal(well));
    }
}

void blocks_step(void *state, const Pad pads[SEATS], Cues *cues) {
    Blocks *game = state;
    Pad menu_pads[SEATS];
    game->ticks = (game->ticks + 1) % SCORE_MAX;
    play_music(game, cues);
    for (Stacker *player = game->players; player < game->players + game->seats; player++) {
        player->out_ticks = player->well.topped_out ? int_min(player->out_ticks + 1, SCORE_MAX) : 0;
        blocks_show_step(&player->well, game->seats);
    }
    if (game->party) {
        blocks_party_step(game, pads, cues);
    } else if (game->finale) {
        blocks_menu_pads(pads, menu_pads);
        game->over =
            ending_step(blocks_rules(game)->finale(game), &game->finale_ticks, menu_pads, cues);
    } else if (game->puzzling.on_map) {
        blocks_menu_pads(pads, menu_pads);
        blocks_map_step(game, menu_pads, cues);
    } else if (game->ending_ticks > 0) {
        ending_tick(game);
    } else if (game->ready_ticks > 0) {
        ready_tick(game, cues);
    } else {
        game->round_ticks++;
        game->play_ticks = int_min(game->play_ticks + 1, SCORE_MAX);
        blocks_rules(game)->play(game, pads, cues);
    }
}

void blocks_status(const void *state, Status *status) {
    static const Control MAP_HINTS[] = {{BUTTON_LEFT | BUTTON_RIGHT, "Choose"},
                                        {BUTTON_ALT, "World before"},
                                        {BUTTON_DOWN, "Next world"},
                                        {BUTTON_FIRE, "Play"},
                                        {0}};
    const Blocks *game = state;
    status->over = game->over;
    status->won = game->won;
    status->ready = game->ready_ticks > 0 || game->puzzling.on_map;
    status->hints = game->puzzling.on_map ? MAP_HINTS : NULL;
    status->checkpoint = game->checkpoint.stage > 1 ? &game->checkpoint : NULL;
    /* One player's clear must not stop another's picture. */
    status->picture_stopped =
        game->seats == 1 && effects_picture_stopped(&game->players[0].well.show.effects);
    int32_t *feats = status->feats;
    for (const Stacker *one = game->players; one < game->players + game->people; one++) {
        feats[BLOCKS_FEAT_LINES] = int_max(feats[BLOCKS_FEAT_LINES], one->lines);
        feats[BLOCKS_FEAT_QUADS] = int_max(feats[BLOCKS_FEAT_QUADS], one->quads);
        feats[BLOCKS_FEAT_RUN] = int_max(feats[BLOCKS_FEAT_RUN], one->longest_run);
        feats[BLOCKS_FEAT_SPIN_LINES] =
            int_max(feats[BLOCKS_FEAT_SPIN_LINES], one->most_spin_lines);
    }
    feats[BLOCKS_FEAT_WON] = game->won;
    feats[BLOCKS_FEAT_WINNING_TICKS] = game->won ? game->play_ticks : 0;
    blocks_rules(game)->status(game, status);
}
