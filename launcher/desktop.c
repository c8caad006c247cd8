/* What the launcher needs of the host's desktop, through SDL.
 *
 *     desktop screen            prints the screen's size, and then the size free for windows
 *     desktop pads FD FD FD FD  serves the gamepads to QEMU on these sockets
 */
#include <SDL2/SDL.h>
#include <err.h>

#include "launcher/host_pads.h"

static void print_screen(void) {
    SDL_Rect whole, usable;
    if (SDL_Init(SDL_INIT_VIDEO) != 0 || SDL_GetDisplayBounds(0, &whole) != 0 ||
        SDL_GetDisplayUsableBounds(0, &usable) != 0)
        errx(EXIT_FAILURE, "%s", SDL_GetError());
    printf("%d %d %d %d\n", whole.w, whole.h, usable.w, usable.h);
    SDL_Quit();
}

int main(int count, char **words) {
    if (count == 2 && strcmp(words[1], "screen") == 0) {
        print_screen();
    } else if (count == 2 + HOST_PADS && strcmp(words[1], "pads") == 0) {
        int sockets[HOST_PADS];
        for (int i = 0; i < HOST_PADS; i++)
            sockets[i] = SDL_atoi(words[2 + i]);
        host_pads_serve(sockets);
    } else {
        errx(EXIT_FAILURE, "this is a part of the firmcade command");
    }
    return EXIT_SUCCESS;
}
