/* Carries one codec's commands and answers over the link, and sends a command again if its answer
 * is lost. A Talk starts as zeros but for its limits. */
#pragma once

#include "decode/hda_codec.h"
#include "drivers/sound/hda_link.h"

typedef struct Talk {
    uint32_t limit_us;  /* For each answer. */
    int32_t most_tries; /* For each command. */
    int32_t tries;      /* That went unanswered, since the codec last got further. */
    bool awaiting_answer;
    bool answers_may_be_left; /* A command went out twice. */
    uint64_t asked_us;
} Talk;

/* Stays for up to `stay_us` while the codec has more to say. Returns false once the tries have run
 * out; another call goes on trying. */
bool talk(Talk *state, Link *link, Codec *codec, uint64_t stay_us);
/* Puts back what was changed in the codec, and waits for that: 10 ms at the most. */
void talk_close(Link *link, Codec *codec);
