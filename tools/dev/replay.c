#include "tools/dev/replay.h"

#include "engine/base/memory.h"
#include "games/list.h"

static const char HEX_DIGITS[] = "0123456789abcdef";

/* Moves past a prefix, if the text starts with it. */
static bool take(const char **text, const char *prefix) {
    const char *rest = *text;
    for (; *prefix; prefix++)
        if (*rest++ != *prefix)
            return false;
    *text = rest;
    return true;
}

static bool take_word(const char **text, const char *word) {
    const char *rest = *text;
    if (!take(&rest, word) || *rest > ' ')
        return false;
    *text = rest;
    return true;
}

static bool at_digit(const char *text) {
    return *text >= '0' && *text <= '9';
}

static uint64_t take_number(const char **text) {
    bool negative = take(text, "-");
    uint64_t number = 0;
    for (; at_digit(*text); ++*text)
        number = number * 10 + (uint64_t)(**text - '0');
    return negative ? -number : number;
}

static int32_t take_member(const char **text) {
    return take(text, ",") ? (int32_t)take_number(text) : 0;
}

static bool take_count(const char **text, const char *prefix, int32_t *count) {
    bool found = take(text, prefix);
    if (found)
        *count = (int32_t)take_number(text);
    return found;
}

static bool take_checkpoint(const char **text, const Game *game, Setup *setup) {
    static Checkpoint checkpoint;
    checkpoint.version = (int32_t)take_number(text);
    checkpoint.stage = take_member(text);
    checkpoint.score = (uint32_t)take_member(text);
    for (int i = 0; i < CHECKPOINT_MAX_VALUES; i++)
        checkpoint.values[i] = take_member(text);
    setup->checkpoint = &checkpoint;
    return game->accepts && game->accepts(&checkpoint, setup);
}

static bool take_choice(const char **text, const Choice *choices, int32_t *chosen) {
    for (*chosen = 0; choices[*chosen].name; ++*chosen)
        if (take_word(text, choices[*chosen].name))
            return true;
    return false;
}

static bool take_progress(const char **text, const Game *game, Setup *setup) {
    static _Alignas(16) uint8_t progress[GAME_MAX_PROGRESS_BYTES];
    memset(progress, 0, sizeof progress);
    for (size_t digit = 0; **text > ' '; digit++, ++*text) {
        if (digit / 2 >= game->progress_size)
            return false;
        int value = at_digit(*text) ? **text - '0' : **text - 'a' + 10;
        progress[digit / 2] = (uint8_t)(progress[digit / 2] << 4 | (value & 0xf));
    }
    setup->progress = progress;
    return true;
}

static bool take_setting(const char **text, const Game *game, Setup *setup) {
    int32_t difficulty = 0;
    if (take(text, "seed=")) {
        setup->seed = take_number(text);
        return true;
    }
    if (take_count(text, "players=", &setup->players) ||
        take_count(text, "seats=", &setup->seats) ||
        take_count(text, "party-round=", &setup->party_round) ||
        take_count(text, "medals=", &setup->medals))
        return true;
    if (take(text, "checkpoint="))
        return take_checkpoint(text, game, setup);
    if (take(text, "progress="))
        return take_progress(text, game, setup);
    if (take(text, "difficulty=")) {
        bool known = take_choice(text, DIFFICULTY_CHOICES, &difficulty);
        setup->difficulty = (Difficulty)difficulty;
        return known;
    }
    if (take(text, "mode=")) {
        for (setup->mode = 0; setup->mode < game_mode_count(game); setup->mode++)
            if (take_word(text, game->modes[setup->mode].name))
                return true;
        return false;
    }
    for (int i = 0; i < GAME_MAX_OPTIONS && game->options[i].name; i++) {
        char prefix[64];
        if (take(text, text_format(prefix, sizeof prefix, "%s=", game->options[i].name)))
            return take_choice(text, game->options[i].choices, &setup->choices[i]);
    }
    return false;
}

static bool start_match(Match *match, const char **text) {
    int32_t index = 0;
    while (index < games_count() && !take_word(text, games_at(index)->id))
        index++;
    if (index == games_count())
        return false;
    const Game *game = games_at(index);
    Setup setup = game_default_setup(game, 0);
    while (take(text, " "))
        if (!take_setting(text, game, &setup))
            return false;
    int32_t most = setup.party_round ? SEATS : game->modes[setup.mode].max_players;
    if (setup.players < 1 || int_max(setup.players, setup.seats) > most || setup.party_round < 0 ||
        setup.party_round > game_party_round_count(game))
        return false;
    match_start(match, game, &setup);
    memset(match->is_bot, 0, sizeof match->is_bot);
    return take(text, "\n");
}

static Pad take_pad(const char **text, Buttons before) {
    Pad pad = pad_holding(take(text, " ") ? (Buttons)take_number(text) : 0, before);
    if (**text != ',')
        return pad;
    pad.pressed = (Buttons)take_member(text);
    pad.deliberate = (Buttons)take_member(text);
    pad.axis.x = take_member(text);
    pad.axis.y = take_member(text);
    pad.aim.x = take_member(text);
    pad.aim.y = take_member(text);
    pad.pointer.x = take_member(text);
    pad.pointer.y = take_member(text);
    pad.pointing = take_member(text);
    pad.releases_unknown = take_member(text);
    pad.clicked = take_member(text);
    return pad;
}

bool replay_play(Match *match, const char *text, uint32_t *expected) {
    if (!start_match(match, &text))
        return false;
    while (at_digit(text)) {
        uint64_t steps = take_number(&text);
        for (const char *line = text; steps > 0 && !match->status.over; steps--) {
            Pad pads[SEATS];
            text = line;
            for (int seat = 0; seat < SEATS; seat++)
                pads[seat] = take_pad(&text, match->pads[seat].held);
            match_step(match, pads, &(Cues){0});
        }
        while (*text && *text++ != '\n')
            continue;
    }
    bool ended = take(&text, "digest=");
    *expected = (uint32_t)take_number(&text);
    return ended;
}

void recorder_start(Recorder *recorder, Text text, const Game *game, const Setup *setup) {
    text_add(&text, "%s seed=%llu players=%d mode=%s difficulty=%s", game->id,
             (unsigned long long)setup->seed, setup->players, game->modes[setup->mode].name,
             DIFFICULTY_CHOICES[setup->difficulty].name);
    for (int i = 0; i < GAME_MAX_OPTIONS && game->options[i].name; i++)
        text_add(&text, " %s=%s", game->options[i].name,
                 game->options[i].choices[setup->choices[i]].name);
    if (setup->seats)
        text_add(&text, " seats=%d", setup->seats);
    if (setup->party_round)
        text_add(&text, " party-round=%d", setup->party_round);
    if (setup->medals)
        text_add(&text, " medals=%d", setup->medals);
    const Checkpoint *checkpoint = setup->checkpoint;
    if (checkpoint)
        text_add(&text, " checkpoint=%d,%d,%u", checkpoint->version, checkpoint->stage,
                 checkpoint->score);
    for (int i = 0; checkpoint && i < CHECKPOINT_MAX_VALUES; i++)
        text_add(&text, ",%d", checkpoint->values[i]);
    const uint8_t *progress = setup->progress;
    for (size_t i = 0; progress && i < game->progress_size; i++)
        text_add(&text, "%s%c%c", i ? "" : " progress=", HEX_DIGITS[progress[i] >> 4],
                 HEX_DIGITS[progress[i] & 0xf]);
    text_add(&text, "\n");
    *recorder = (Recorder){.text = text};
}

static bool is_only_held(const Pad *pad, Buttons before) {
    Buttons pressed = pad->held & ~before;
    return pad->pressed == pressed && pad->deliberate == pressed && !pad->axis.x && !pad->axis.y &&
           !pad->aim.x && !pad->aim.y && !pad->pointer.x && !pad->pointer.y && !pad->pointing &&
           !pad->releases_unknown && !pad->clicked;
}

static void end_run(Recorder *recorder) {
    if (recorder->steps > 0)
        text_add(&recorder->text, "%d%s\n", recorder->steps, recorder->pads);
    recorder->steps = 0;
}

void recorder_step(Recorder *recorder, const Match *match) {
    char chars[sizeof recorder->pads];
    Text line = TEXT_IN(chars);
    int needed = 0;
    for (int seat = 0; seat < SEATS; seat++) {
        const Pad *pad = &match->pads[seat];
        bool brief = is_only_held(pad, recorder->held[seat]);
        text_add(&line, " %u", pad->held);
        if (!brief)
            text_add(&line, ",%u,%u,%d,%d,%d,%d,%d,%d,%d,%d,%d", pad->pressed, pad->deliberate,
                     pad->axis.x, pad->axis.y, pad->aim.x, pad->aim.y, pad->pointer.x,
                     pad->pointer.y, pad->pointing, pad->releases_unknown, pad->clicked);
        if (pad->held || !brief)
            needed = line.length;
        recorder->held[seat] = pad->held;
    }
    chars[needed] = '\0';
    if (strcmp(chars, recorder->pads) != 0)
        end_run(recorder);
    memcpy(recorder->pads, chars, needed + 1);
    recorder->steps++;
}

bool recorder_finish(Recorder *recorder, const Match *match) {
    end_run(recorder);
    text_add(&recorder->text, "digest=%u\n", match_digest(match));
    return recorder->text.length + 1 < recorder->text.capacity;
}
