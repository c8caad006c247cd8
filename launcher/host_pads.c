#include "launcher/host_pads.h"

#include <SDL2/SDL.h>
#include <err.h>
#include <poll.h>

#include "launcher/usb_device.h"

enum { PLUGGED_POLL_MS = 4, EMPTY_POLL_MS = 200 };
/* QEMU queues reports, and a guest at rest takes one a frame. So that no lag builds up, a stick's
 * are sent no faster. */
enum { STICK_REPORT_MS = 17 };

typedef struct Report {
    uint8_t type, size;
    uint16_t buttons;
    uint8_t triggers[2];
    int16_t sticks[4]; /* Up is positive. */
    uint8_t unused[6];
} Report;

typedef struct HostPad {
    UsbDevice usb;
    SDL_GameController *controller;
    Report sent;
    uint32_t sent_at_ms, polls_answered;
} HostPad;

static Report report_of(SDL_GameController *controller) {
    static const SDL_GameControllerButton BITS[] = {SDL_CONTROLLER_BUTTON_DPAD_UP,
                                                    SDL_CONTROLLER_BUTTON_DPAD_DOWN,
                                                    SDL_CONTROLLER_BUTTON_DPAD_LEFT,
                                                    SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
                                                    SDL_CONTROLLER_BUTTON_START,
                                                    SDL_CONTROLLER_BUTTON_BACK,
                                                    SDL_CONTROLLER_BUTTON_LEFTSTICK,
                                                    SDL_CONTROLLER_BUTTON_RIGHTSTICK,
                                                    SDL_CONTROLLER_BUTTON_LEFTSHOULDER,
                                                    SDL_CONTROLLER_BUTTON_RIGHTSHOULDER,
                                                    SDL_CONTROLLER_BUTTON_GUIDE,
                                                    SDL_CONTROLLER_BUTTON_INVALID,
                                                    SDL_CONTROLLER_BUTTON_A,
                                                    SDL_CONTROLLER_BUTTON_B,
                                                    SDL_CONTROLLER_BUTTON_X,
                                                    SDL_CONTROLLER_BUTTON_Y};
    Report report = {.size = sizeof report};
    for (size_t bit = 0; bit < SDL_arraysize(BITS); bit++)
        if (BITS[bit] != SDL_CONTROLLER_BUTTON_INVALID)
            report.buttons |= SDL_GameControllerGetButton(controller, BITS[bit]) << bit;
    for (int side = 0; side < 2; side++)
        report.triggers[side] =
            SDL_GameControllerGetAxis(controller, SDL_CONTROLLER_AXIS_TRIGGERLEFT + side) >> 7;
    for (int axis = 0; axis < 4; axis++) {
        int16_t value = SDL_GameControllerGetAxis(controller, SDL_CONTROLLER_AXIS_LEFTX + axis);
        report.sticks[axis] = (int16_t)(axis % 2 ? -1 - value : value);
    }
    return report;
}

static void report_changes(HostPad *pad) {
    Report report = report_of(pad->controller);
    uint32_t now_ms = SDL_GetTicks();
    bool moved = memcmp(&report, &pad->sent, sizeof report) != 0;
    if (pad->polls_answered == pad->usb.polls_begun && report.buttons == pad->sent.buttons &&
        !(moved && now_ms - pad->sent_at_ms >= STICK_REPORT_MS))
        return;
    pad->sent = report;
    pad->sent_at_ms = now_ms;
    pad->polls_answered = pad->usb.polls_begun;
    usb_device_report(&pad->usb, (const uint8_t *)&report, sizeof report);
}

/* Gives a pad that SDL has no names for its buttons in their own order; Settings can change them.
 * An accelerometer is a joystick too, but has no buttons. */
static void name_buttons(int index) {
    SDL_Joystick *joystick = SDL_JoystickOpen(index);
    char guid[33], mapping[320];
    if (!joystick)
        return;
    SDL_JoystickGUID model = SDL_JoystickGetGUID(joystick);
    model.data[2] = model.data[3] = 0; /* SDL 2.26 finds no mapping that has the name's checksum. */
    SDL_JoystickGetGUIDString(model, guid, sizeof guid);
    snprintf(mapping, sizeof mapping,
             "%s,Gamepad,a:b0,b:b1,x:b2,y:b3,leftshoulder:b4,rightshoulder:b5,back:b%d,start:b%d,"
             "leftx:a0,lefty:a1,dpup:h0.1,dpright:h0.2,dpdown:h0.4,dpleft:h0.8,",
             guid, SDL_JoystickNumButtons(joystick) < 10 ? 6 : 8,
             SDL_JoystickNumButtons(joystick) < 10 ? 7 : 9);
    if (SDL_JoystickNumButtons(joystick) > 0 && SDL_GameControllerAddMapping(mapping) < 0)
        warnx("%s", SDL_GetError());
    SDL_JoystickClose(joystick);
}

static void take_in(HostPad *pads, int index) {
    HostPad *pad = pads;
    while (pad < pads + HOST_PADS && pad->controller)
        pad++;
    if (pad == pads + HOST_PADS ||
        SDL_GameControllerFromInstanceID(SDL_JoystickGetDeviceInstanceID(index)))
        return;
    if (!SDL_IsGameController(index))
        name_buttons(index);
    pad->controller = SDL_GameControllerOpen(index);
    if (pad->controller)
        usb_device_plug(&pad->usb, true);
}

static void follow_plugging(HostPad *pads) {
    bool changed = false;
    for (SDL_Event event; SDL_PollEvent(&event);)
        changed |= event.type == SDL_JOYDEVICEADDED || event.type == SDL_JOYDEVICEREMOVED;
    for (HostPad *pad = pads; changed && pad < pads + HOST_PADS; pad++)
        if (pad->controller && !SDL_GameControllerGetAttached(pad->controller)) {
            SDL_GameControllerClose(pad->controller);
            pad->controller = NULL;
            usb_device_plug(&pad->usb, false);
        }
    for (int index = 0; changed && index < SDL_NumJoysticks(); index++)
        take_in(pads, index);
}

void host_pads_serve(const int sockets[HOST_PADS]) {
    static HostPad pads[HOST_PADS];
    struct pollfd ends[HOST_PADS];
    /* The window is QEMU's, and Nintendo's letters lie in other places than Microsoft's. */
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    if (SDL_Init(SDL_INIT_GAMECONTROLLER) != 0)
        errx(EXIT_FAILURE, "there will be no gamepads: %s", SDL_GetError());
    for (int i = 0; i < HOST_PADS; i++) {
        pads[i].usb = (UsbDevice){0x045e, 0x028e, {0xff, 0x5d, 0x01}};
        usb_device_start(&pads[i].usb, sockets[i]);
        ends[i] = (struct pollfd){sockets[i], POLLIN};
    }
    for (bool there = true; there;) {
        bool any = false;
        follow_plugging(pads);
        for (HostPad *pad = pads; pad < pads + HOST_PADS; pad++) {
            if (pad->controller && pad->usb.polled)
                report_changes(pad);
            any |= pad->controller != NULL;
            there &= usb_device_serve(&pad->usb);
        }
        there = there && poll(ends, HOST_PADS, any ? PLUGGED_POLL_MS : EMPTY_POLL_MS) >= 0;
    }
    SDL_Quit();
}
