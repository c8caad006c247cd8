/* Pictures a game for gallery.py: what it gives the shell, then moments of a bot's run in each mode
 * and party round. Each picture is a line, "SHEET<tab>LABEL<tab>WIDTH<tab>HEIGHT", and its pixels.
 */
#include <err.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "engine/kit/lettering.h"
#include "engine/match.h"
#include "engine/showcase.h"
#include "games/list.h"
#include "tools/dev/field_room.h"
#include "tools/dev/monitor.h"

enum { KEPT = 32, FIRST_GAP_TICKS = 50, CROWD_TICKS = 20 * TICKS_PER_SECOND, KEY_ROWS = 8 };

typedef struct Moment {
    uint32_t ticks;
    uint8_t state[GAME_MAX_STATE_BYTES];
} Moment;

static Match match;
static Moment kept[KEPT], latest[2];
static Monitor *monitors[2];

static Scene *picture_begin(Monitor *monitor) {
    Scene *scene = monitor_scene(monitor);
    scene_begin(scene, (Display){monitor->resolution, 0}, (Look){0});
    return scene;
}

static void picture_send(Monitor *monitor, const char *sheet, const char *label) {
    Resolution size = monitor->resolution;
    size_t pixels = (size_t)size.width * (size_t)size.height;
    if (monitor_scene(monitor)->overflowed)
        errx(EXIT_FAILURE, "the scene overflowed in %s, at %s", sheet, label);
    monitor_render(monitor);
    printf("%s\t%s\t%d\t%d\n", sheet, label, size.width, size.height);
    if (fwrite(monitor->shown, sizeof *monitor->shown, pixels, stdout) != pixels)
        err(EXIT_FAILURE, "cannot write");
}

static void send_match(const char *sheet) {
    char chars[64];
    Text label = TEXT_IN(chars);
    text_add_time(&label, match.ticks);
    text_add(&label, ", %d playing", match.seats);
    match.status.picture_stopped = false;
    for (int i = 0; i < COUNT_OF(monitors); i++) {
        Scene *scene = picture_begin(monitors[i]);
        match_draw(&match, scene, field_room(monitors[i]->resolution));
        picture_send(monitors[i], sheet, chars);
    }
}

static void moment_keep(Moment *moment) {
    moment->ticks = match.ticks;
    memcpy(moment->state, match.state, match.game->state_size);
}

static void send_moment(const Moment *moment, const char *sheet) {
    match.ticks = moment->ticks;
    memcpy(match.state, moment->state, match.game->state_size);
    send_match(sheet);
}

/* Plays a run of unknown length once, keeping moments evenly through it. Returns how many. */
static int32_t run(const Game *game, Setup setup, uint32_t most_ticks) {
    match_start(&match, game, &setup);
    for (int32_t seat = 0; seat < setup.players; seat++)
        match_set_bot(&match, seat, BOT_HARD, setup.seed);
    int32_t count = 0;
    for (uint32_t gap = FIRST_GAP_TICKS; !match.status.over && match.ticks < most_ticks;) {
        match_step(&match, (Pad[SEATS]){0}, &(Cues){0});
        if (match.ticks % FIRST_GAP_TICKS == 0)
            moment_keep(&latest[match.ticks / FIRST_GAP_TICKS % 2]);
        if (match.ticks % gap == FIRST_GAP_TICKS % gap)
            moment_keep(&kept[count++]);
        if (count == KEPT) {
            for (count = 0; count < KEPT / 2; count++)
                kept[count] = kept[(size_t)count * 2];
            gap *= 2;
        }
    }
    return count;
}

static void send_run(const Game *game, Setup setup, const char *sheet, uint32_t most_ticks) {
    int32_t crowd = game->modes[setup.mode].max_players, count = run(game, setup, most_ticks);
    bool has_crowd = setup.players < crowd;
    for (int32_t part = 0, parts = has_crowd ? 3 : 4; part <= parts; part++)
        send_moment(&kept[part < 2 ? part : count * (part - 1) / parts], sheet);
    send_moment(&latest[latest[1].ticks < latest[0].ticks], sheet);
    if (has_crowd) {
        setup.players = crowd;
        run(game, setup, CROWD_TICKS);
        send_match(sheet);
    }
}

static void send_showcase(const Game *game, Monitor *monitor) {
    Scene *scene = picture_begin(monitor);
    Box screen = scene_screen(scene);
    Fixed column = (screen.w - FIXED(280)) / 2;
    showcase_poster(game, scene, screen);
    showcase_cover(game, scene, box(FIXED(20), FIXED(140), FIXED(240), FIXED(320)));
    showcase_cover(game, scene, box(FIXED(20), FIXED(470), FIXED(90), FIXED(120)));
    showcase_logo(game, scene, box(0, FIXED(10), screen.w, FIXED(120)));
    const KeyEntry *entry;
    for (int32_t i = 0; (entry = game_key_entry(game, game->default_mode, i)); i++) {
        Box row = box(FIXED(275) + i / KEY_ROWS * column, FIXED(140 + i % KEY_ROWS * 56),
                      column - FIXED(6), FIXED(52));
        Vec at = {row.x + FIXED(56), row.y + FIXED(16)};
        panel_draw(scene, row, FIXED(8), INK_LINE);
        showcase_key_picture(entry, scene,
                             box(row.x + FIXED(6), row.y + FIXED(4), FIXED(44), FIXED(44)));
        scene_text(scene, at, (TextStyle){FIXED(11), INK_WHITE, .bold = true}, entry->name);
        scene_text(
            scene, vec(at.x, at.y + FIXED(20)),
            lettering_fit((TextStyle){FIXED(10), INK_MUTED}, entry->about, row.w - FIXED(62)),
            entry->about);
    }
    picture_send(monitor, "showcase", "poster, cover, logo and key");
}

int main(int count, char **words) {
    long minutes = count == 3 ? strtol(words[2], NULL, 10) : 0;
    if (minutes < 1 || minutes > 1000 || games_find(words[1]) < 0)
        errx(EXIT_FAILURE, "Usage: moments GAME MINUTES");
    const Game *game = games_at(games_find(words[1]));
    uint32_t most_ticks = (uint32_t)minutes * 60 * TICKS_PER_SECOND;
    monitors[0] = monitor_open((Resolution){1920, 1080});
    monitors[1] = monitor_open((Resolution){640, 480});
    for (int i = 0; i < COUNT_OF(monitors); i++)
        send_showcase(game, monitors[i]);
    Setup setup = game_default_setup(game, 1);
    for (setup.mode = 0; setup.mode < game_mode_count(game); setup.mode++)
        send_run(game, setup, game->modes[setup.mode].name, most_ticks);
    for (int32_t round = 0; round < game_party_round_count(game); round++) {
        char sheet[32];
        send_run(game, game_party_setup(game, round, SEATS, SEATS, 1),
                 text_format(sheet, sizeof sheet, "party-%d", round + 1), most_ticks);
    }
    return EXIT_SUCCESS;
}
