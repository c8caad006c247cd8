/* The app never calls the platform. It makes Requests, efi/ carries them out, and the results
 * come back in the next step's Machine. */
#pragma once

#include "contract/date.h"
#include "contract/relief.h"
#include "contract/saves.h"
#include "engine/draw/display.h"
#include "engine/pad.h"
#include "engine/sound/cues.h"

typedef enum InputMethod { INPUT_AUTO, INPUT_FIRMWARE, INPUT_DIRECT } InputMethod;
typedef enum SoundOutput { SOUND_AUTO, SOUND_HDA, SOUND_SPEAKER, SOUND_OFF } SoundOutput;

/* Write-combining, which makes an uncached framebuffer many times faster. */
typedef enum CombiningWish { COMBINE_NEVER, COMBINE_IF_FASTER, COMBINE_ANYWAY } CombiningWish;
typedef enum Combining {
    COMBINING_NEEDLESS, /* The display is quick, or this PC cannot do it. */
    COMBINING_POSSIBLE,
    COMBINING_ON,
    COMBINING_FAILED /* It was tried and undone. */
} Combining;

enum { MACHINE_MAX_MODES = 48, NO_GAME = -1, PARTY_GAME = -2 };

/* How the devices should be set. The platform follows any change. */
typedef struct DeviceSettings {
    InputMethod input;
    SoundOutput sound;
    int32_t volume;        /* 0, which is mute, to VOLUME_MAX. */
    int32_t music_volume;  /* Within that: 0, which is off, to VOLUME_MAX. */
    bool speaker_allowed;  /* The PC speaker has no volume, so it waits for a key or a demo. */
    Resolution resolution; /* Zeros keep the firmware's mode. */
    CombiningWish combining;
    ReliefPolicy relief;
} DeviceSettings;

typedef struct Machine {
    Resolution resolution; /* The mode in use. */
    int32_t mode_count;
    Resolution modes[MACHINE_MAX_MODES];
    Relief relief; /* For the game that moved last. */
    Combining combining;
    int32_t plain_speed, speed; /* The display's MB/s without write-combining, and now. */
    bool starting;              /* No picture has been shown whole yet. */
    bool behind;                /* The display has not yet been sent all of the last picture. */
    uint32_t frames_shown;      /* Counts the frames that reached the display whole. */
    uint32_t display_id;        /* The same on every start with this display, and never 0. */
    StorageState storage;
    bool saved;          /* The save asked for in the last step is on the medium. */
    bool saves_quickly;  /* The last save took too short a time to need announcing. */
    Date today;          /* NO_DATE on a PC with no clock. */
    bool has_setup;      /* The firmware can be asked to open its setup. */
    const char *info;    /* The text of --info, once Requests.info has asked for it; or NULL. */
    StorageState report; /* How writing the report went, if the last step asked for one. */
    char notice[640];    /* A message for the player, for one step; usually empty. */
} Machine;

typedef enum Exit {
    EXIT_NONE,
    EXIT_QUIT,
    EXIT_CONTINUE_BOOT,
    EXIT_RESTART,
    EXIT_POWER_OFF,
    EXIT_FIRMWARE_SETUP
} Exit;

typedef enum EntryRequest { ENTRY_NONE, ENTRY_ADD, ENTRY_REMOVE_ALL } EntryRequest;

#define REPORT_FILE "report.txt"
#define REPORT_PATH "\\EFI\\firmcade\\" REPORT_FILE
typedef enum ReportRequest { REPORT_NONE, REPORT_ON_A_STICK, REPORT_ANYWHERE } ReportRequest;

/* Arrives as zeros in each step. */
typedef struct Requests {
    Exit exit;           /* Carried out after a save of the same step. */
    const uint8_t *save; /* Saving blocks, so never ask during play. */
    size_t save_size;
    bool create_slots;  /* The player has agreed; comes with a save. */
    bool retry_storage; /* The player asks for a disk that failed to be tried again. */
    EntryRequest entry; /* The result comes back as a notice. */
    int32_t entry_game; /* An index into the game table, PARTY_GAME, or NO_GAME for the menu. */
    bool info;
    ReportRequest report;
} Requests;
