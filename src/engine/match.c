#include "engine/match.h"

#include "engine/base/memory.h"

static void read_status(Match *match) {
    bool was_stopped = match->status.picture_stopped;
    match->status = (Status){0};
    match->game->status(match->state, &match->status);
    match->status.picture_stopped &= !match->status.over;
    if (match->status.picture_stopped && !was_stopped)
        memcpy(match->stopped_state, match->state, match->game->state_size);
}

void match_start(Match *match, const Game *game, const Setup *setup) {
    memset(match, 0, offsetof(Match, state) + game->state_size);
    match->game = game;
    match->field = game_field(game, setup->mode);
    Setup seated = *setup;
    seated.seats = game_seats(game, setup);
    match->seats = seated.seats;
    game->start(match->state, &seated);
    for (int32_t seat = setup->players; seat < seated.seats; seat++)
        match_set_bot(match, seat, (BotSkill)setup->difficulty, setup->seed);
    read_status(match);
}

void match_set_bot(Match *match, int32_t player, BotSkill skill, uint64_t seed) {
    match->is_bot[player] = true;
    match->bots[player] = (Bot){.skill = skill, .player = player};
    random_seed(&match->bots[player].rng, ~seed + ((uint64_t)player << 40));
}

static Pad bot_pad(const Match *match, Bot *bot) {
    Pad pad = pad_holding(match->game->autoplay(match->state, bot), bot->held);
    bot->held = pad.held;
    return pad;
}

void match_step(Match *match, const Pad pads[SEATS], Cues *cues) {
    if (match->status.over)
        return;
    for (int player = 0; player < SEATS; player++)
        match->pads[player] =
            match->is_bot[player] ? bot_pad(match, &match->bots[player]) : pads[player];
    cues->field_width = match->field.x;
    match->game->step(match->state, match->pads, cues);
    match->ticks++;
    read_status(match);
}

void match_draw(const Match *match, Scene *scene, Box place) {
    scene_push(scene, place, box(0, 0, match->field.x, match->field.y));
    match->game->draw(match->status.picture_stopped ? match->stopped_state : match->state, scene);
    scene_pop(scene);
}

bool match_is_decoration(const Game *game, size_t offset) {
    for (int i = 0; i < GAME_MAX_DECORATIONS && game->decorations[i].size; i++) {
        Decoration part = game->decorations[i];
        if (offset < part.offset)
            continue;
        size_t within = offset - part.offset, element = part.stride ? within / part.stride : 0;
        if (element < part.count && within - element * part.stride < part.size)
            return true;
    }
    return false;
}

/* FNV-1a. */
uint32_t match_digest(const Match *match) {
    uint32_t digest = 2166136261U;
    for (size_t i = 0; i < match->game->state_size; i++)
        if (!match_is_decoration(match->game, i))
            digest = (digest ^ match->state[i]) * 16777619U;
    return digest;
}
