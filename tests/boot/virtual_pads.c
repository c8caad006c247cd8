/* Loaded into the launcher's `desktop` program, this works SDL's virtual gamepads from the lines
 * of the pipe that VIRTUAL_PADS names:
 *
 *     plug N KNOWN | unplug N | button N BUTTON DOWN | axis N AXIS VALUE */
#include <SDL2/SDL.h>
#include <fcntl.h>
#include <stdbool.h>
#include <unistd.h>

static SDL_Joystick *pads[8];

static void plug(int number, bool known) {
    SDL_VirtualJoystickDesc description = {.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                           .type = known ? SDL_JOYSTICK_TYPE_GAMECONTROLLER
                                                         : SDL_JOYSTICK_TYPE_UNKNOWN,
                                           .naxes = known ? SDL_CONTROLLER_AXIS_MAX : 2,
                                           .nbuttons = known ? SDL_CONTROLLER_BUTTON_MAX : 10,
                                           .name = known ? "Known" : "Unknown"};
    pads[number] = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description));
}

static void obey(const char *verb, int number, int first, int second) {
    if (strcmp(verb, "plug") == 0)
        plug(number, first);
    else if (strcmp(verb, "button") == 0)
        SDL_JoystickSetVirtualButton(pads[number], first, second);
    else if (strcmp(verb, "axis") == 0)
        SDL_JoystickSetVirtualAxis(pads[number], first, second);
    for (int index = 0; strcmp(verb, "unplug") == 0 && index < SDL_NumJoysticks(); index++)
        if (SDL_JoystickGetDeviceInstanceID(index) == SDL_JoystickInstanceID(pads[number]))
            SDL_JoystickDetachVirtual(index);
}

int SDL_PollEvent(SDL_Event *event) {
    static FILE *lines;
    char line[64], verb[16];
    int number = 0, first = 0, second = 0;
    if (!lines)
        lines = fdopen(open(SDL_getenv("VIRTUAL_PADS"), O_RDWR | O_NONBLOCK), "r");
    clearerr(lines);
    if (fgets(line, sizeof line, lines) &&
        sscanf(line, "%15s %d %d %d", verb, &number, &first, &second) >= 2)
        obey(verb, number, first, second);
    return SDL_WaitEventTimeout(event, 0);
}
