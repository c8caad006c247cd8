#include "drivers/sound/hda_talk.h"

#include "uefi/clock.h"

/* A command and its answer take about 45 us. */
enum {
    PAUSE_US = 10,
    STRAGGLER_US = 100,
    CLOSE_ANSWER_US = 500,
    CLOSE_TRIES = 4,
    CLOSE_US = 10000
};

static void ask(Talk *state, Link *link, const Codec *codec, uint32_t command) {
    /* An answer that was only late must not be taken for that of the next command. */
    if (state->answers_may_be_left) {
        BS->Stall(STRAGGLER_US);
        link_drop_answers(link);
    }
    state->answers_may_be_left = state->tries > 0;
    /* Linux knows which controllers need immediate commands. This finds any that are newer. */
    if (state->tries >= 2 && !codec->id && !link->has_answered)
        link_switch_commands(link);
    link_send(link, command);
    state->asked_us = clock_us();
    state->awaiting_answer = true;
}

bool talk(Talk *state, Link *link, Codec *codec, uint64_t stay_us) {
    uint64_t start_us = clock_us();
    uint32_t command, answer;
    while (codec_next(codec, &command)) {
        if (!state->awaiting_answer)
            ask(state, link, codec, command);
        uint64_t now_us = clock_us();
        if (link_receive(link, codec->address, &answer)) {
            state->awaiting_answer = false;
            if (codec_answer(codec, answer))
                state->tries = 0;
        } else if (now_us - state->asked_us > state->limit_us) {
            state->awaiting_answer = false;
            state->answers_may_be_left = true;
            codec_lose_answer(codec);
            if (++state->tries >= state->most_tries)
                return false;
            continue;
        }
        if (now_us - start_us >= stay_us)
            break;
        if (state->awaiting_answer)
            BS->Stall(PAUSE_US);
    }
    return true;
}

void talk_close(Link *link, Codec *codec) {
    Talk state = {CLOSE_ANSWER_US, CLOSE_TRIES, .answers_may_be_left = true};
    codec_close(codec);
    talk(&state, link, codec, CLOSE_US);
}
