/* One value of a setting or an option. A list of them ends with a NULL name. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct Choice {
    /* As saves and the command line know it: lower case, with no space. It never changes. */
    const char *name;
    const char *title; /* As the screen shows it. Reword it freely. */
    bool team;         /* In a game's option: with this choice, the players share one score. */
    int32_t medals;    /* In a game's option: how many of the game's medals unlock it. */
    /* In a game's option, optional: the ship, court or car itself. It is fitted into its chip. */
    const struct Picture *picture;
    uint32_t ink; /* Optional: the picture's currentColor. */
} Choice;

/* A constant list, for use outside functions: CHOICES({"on", "On"}, {"off", "Off"}). */
#define CHOICES(...)                                                                               \
    (const Choice[]) {                                                                             \
        __VA_ARGS__, {                                                                             \
            0                                                                                      \
        }                                                                                          \
    }

/* The list may be NULL. */
static inline int32_t choices_count(const Choice *choices) {
    int32_t count = 0;
    while (choices && choices[count].name)
        count++;
    return count;
}
