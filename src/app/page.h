/* What a page is: one const descriptor over private state, like a game. One page is up at a time.
 * It sees only what is handed to it here, and of the shared things only those that it declares.
 *
 * A page never asks to be drawn. The app lays it out and draws it again whenever a byte of its
 * state has changed, or anything in its PageView has. So a countdown keeps in its state the number
 * that it shows, and an animation its step.
 *
 * To add a page, write one file in pages/ and name it in pages/all.h. */
#pragma once

#include "app/attention.h"
#include "app/canvas.h"
#include "app/list.h"

typedef struct Page Page;
typedef struct Party Party;
typedef struct Profile Profile;
typedef struct Saving Saving;
typedef struct Session Session;

/* For Page.uses. What a page does not declare is NULL to it. */
enum {
    USES_SESSION = 1 << 0,
    USES_PROFILE = 1 << 1,
    USES_SAVING = 1 << 2,
    USES_BINDINGS = 1 << 3, /* It changes the mapper. Every page may read that. */
    USES_REQUESTS = 1 << 4,
    USES_PARTY = 1 << 5,
};

/* What a page may look at. */
typedef struct PageView {
    const Canvas *canvas;
    const Mapper *mapper;
    const List *list;
    const Session *session;
    const Profile *profile;
    const Saving *saving;
    const Party *party;
} PageView;

/* What a page is opened with. pages/all.h says what each one takes; most take nothing. */
typedef struct Topic {
    int32_t subject, value;
} Topic;

typedef enum MoveKind {
    MOVE_NONE,
    MOVE_GO,
    MOVE_VISIT,
    MOVE_REPLACE,
    MOVE_BACK,
    MOVE_LEAVE,
    MOVE_EXIT
} MoveKind;

/* Where a step leads. The app follows it once the page has returned. */
typedef struct Move {
    MoveKind kind;
    const Page *page;
    Topic topic;
    Exit exit;
    bool unbidden;
} Move;

/* What a page may do in one step. */
typedef struct PageStep {
    PageView view;
    int32_t ticks; /* Since the page opened, or was come back to. */
    const Nav *nav;
    const Input *input;
    const Machine *machine;
    const Attention *attention;
    List *list;
    Cues *cues;
    Notices *notices;
    Session *session;
    Profile *profile;
    Saving *saving;
    Mapper *bindings;
    Requests *requests;
    Party *party;
    Move move; /* Set by the calls below. */
} PageStep;

struct Page {
    const char *name; /* For the trace. */
    uint32_t uses;
    PageSeats seats;
    bool names_game;        /* The game's id follows the name. */
    bool plays;             /* A game is in motion: saves wait for a lull, and nothing dims. */
    bool shows_field;       /* Notes stand under the game's field. */
    bool own_backdrop;      /* It paints its own, in place of the console's. */
    bool shows_sun;         /* It leaves the middle of the console's backdrop free. */
    bool at_rest;           /* A question may interrupt it. */
    bool takes_q;           /* Q is the page's own to handle. */
    bool takes_volume_keys; /* So are -, = and M. */
    bool types;             /* Letters, digits and Backspace work no button, and Q does not quit. */
    bool hides_saved;       /* "Saved" would seem to be about what it shows. */

    /* The state starts as zeros and lasts for the run, as does the list's selected row. */
    size_t state_size;
    /* Optional. It does not run when a visit comes back, and it makes no move. */
    void (*open)(void *state, PageStep *step, Topic topic);
    /* Optional: fills the empty list. */
    void (*lay_out)(const void *state, const PageView *view, List *list);
    void (*step)(void *state, PageStep *step);
    void (*draw)(const void *state, const PageView *view, Scene *scene);
};

/* Each move carries no press over to the next page. A sound may be NULL. */
void page_go(PageStep *step, const Page *page, const Sound *sound);
void page_go_about(PageStep *step, const Page *page, Topic topic, const Sound *sound);
/* Opens a page from which page_back returns to this one. */
void page_visit(PageStep *step, const Page *page, Topic topic, const Sound *sound);
/* Opens a page in place of a visited one, to come back to where that would have. */
void page_give_way(PageStep *step, const Page *page, Topic topic, const Sound *sound);
void page_back(PageStep *step, const Sound *sound);
/* A page that comes up by itself is deaf until the presses meant for the last one have stopped.
 * That holds for any move in a step with no press. Call this after a move that the player did not
 * ask for although a button may be down, such as at the end of a game. */
void page_mark_unbidden(PageStep *step);
/* Goes back if the player asked to leave this page, and returns whether so. */
bool page_backs_out(PageStep *step);
/* Leaves the program for a player who chose to, after any question about what is unsaved. */
void page_leave(PageStep *step, Exit exit);
/* Saves what can be saved and leaves the program, asking nothing. */
void page_exit(PageStep *step, Exit exit);

ListEvent page_step_list(PageStep *step);
/* Adds a hint at the foot of the page. */
void page_hint(const PageView *view, List *list, Buttons button, const char *action);
/* Adds the hints for picking a row and for the selected one. Unless that is a choice, `action`,
 * which may be NULL, says what accepting it does. */
void page_hint_rows(const PageView *view, List *list, const char *action);
/* Draws the selected row's help above the hints. */
void page_draw_help(const PageView *view, Scene *scene);
/* Draws a heading and a panel under the whole body, and returns the room on that panel. */
Box page_draw_sheet(const PageView *view, Scene *scene, const char *title);
/* Draws a heading, the list, and the selected row's help. */
void page_draw_list(const PageView *view, Scene *scene, const char *title);
