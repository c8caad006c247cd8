/* Plays each replay file named, and prints its game and the digest of its final state. */
#include <stdio.h>
#include <stdlib.h>

#include "tools/dev/replay.h"

int main(int count, char **paths) {
    static Match match;
    static char text[1024 * 1024];
    for (int index = 1; index < count; index++) {
        FILE *file = fopen(paths[index], "r");
        if (!file) {
            perror(paths[index]);
            return EXIT_FAILURE;
        }
        text[fread(text, 1, sizeof text - 1, file)] = '\0';
        fclose(file);
        uint32_t expected;
        if (!replay_play(&match, text, &expected)) {
            fprintf(stderr, "%s: not a replay\n", paths[index]);
            return EXIT_FAILURE;
        }
        printf("%s %u\n", match.game->id, match_digest(&match));
    }
    return EXIT_SUCCESS;
}
