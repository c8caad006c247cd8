/* The host's half of `make bench`: the same frames as --bench, against a full-screen copy, and a
 * full redraw against cairo's. Usage: bench_native WIDTH HEIGHT [GAME]; or --modes or --rounds
 * to list those. */
#include <err.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "app/app.h"
#include "app/party/party.h"
#include "app/profile.h"
#include "app/session.h"
#include "games/list.h"
#include "tools/bench/stopwatch.h"
#include "tools/dev/monitor.h"
#include "tools/dev/oracle.h"

enum { SKIPPED_STEPS = 600, FRAMES = 600, REDRAWS = 30, REPEATS = 3 };

static bool step(App *app, const Machine *machine) {
    AppView view;
    app_step(app, &(const Input){0}, machine, &(Cues){0}, &(Requests){0});
    app_view(app, &view);
    return view.in_action;
}

static void send_nowhere(void *context, PixelBox area) {
    (void)context;
    (void)area;
}

typedef struct Redraws {
    double copy_us[REDRAWS], ours_us[REDRAWS], cairo_us[REDRAWS];
    Difference worst;
} Redraws;

/* Neither side is charged for describing the scene or for sending the picture. */
static void time_redraw(const App *app, Monitor *full, Redraws *redraws, int index) {
    Scene *scene = NULL;
    for (int repeat = 0; repeat < REPEATS; repeat++) {
        scene = monitor_scene(full);
        app_draw(app, scene);
        stopwatch_lap_us();
        render_forget(full->renderer);
        monitor_render(full);
        redraws->ours_us[index] = stopwatch_lap_us();
    }
    for (int repeat = 0; repeat < REPEATS; repeat++) {
        oracle_draw(scene, full->shown);
        redraws->cairo_us[index] = stopwatch_lap_us();
    }
    Difference difference = oracle_compare(scene, render_pixels(full->renderer), full->shown);
    if (difference.mean > redraws->worst.mean)
        redraws->worst.mean = difference.mean;
    if (difference.far_off > redraws->worst.far_off)
        redraws->worst.far_off = difference.far_off;
    stopwatch_lap_us();
    memcpy(full->shown, render_pixels(full->renderer),
           sizeof(uint32_t) * (size_t)full->resolution.width * (size_t)full->resolution.height);
    redraws->copy_us[index] = stopwatch_lap_us();
}

static void bench(const char *id, Resolution size) {
    LaunchOptions options;
    char problems[256];
    Text text = TEXT_IN(problems);
    options_read(
        &options,
        &(OptionSources){.words = (const char *[]){id, "--demo", "--seed", "1"}, .word_count = 4},
        &text);
    App *app = calloc(1, app_size());
    if (!app)
        errx(EXIT_FAILURE, "out of memory");
    Machine machine = {.resolution = size};
    app_start(app, &(Launch){.options = &options, .problems = problems, .resolution = size});
    for (int skipped = 0; skipped < SKIPPED_STEPS; skipped++)
        step(app, &machine);

    Monitor *monitor = monitor_open(size), *full = monitor_open(size);
    render_set_presenter(full->renderer, (Presenter){.send = send_nowhere});
    double frame_us[FRAMES];
    Redraws redraws = {0};
    for (int frame = 0; frame < FRAMES;) {
        stopwatch_lap_us();
        bool busy = step(app, &machine);
        app_draw(app, monitor_scene(monitor));
        monitor_render(monitor);
        frame_us[frame] = stopwatch_lap_us();
        if (busy && frame++ % (FRAMES / REDRAWS) == 0)
            time_redraw(app, full, &redraws, frame / (FRAMES / REDRAWS));
    }
    printf("native %s frame_us=%.1f copy_us=%.1f redraw_us=%.1f cairo_us=%.1f mean_error=%.2f "
           "far_off=%.5f agrees=%d\n",
           id, median(frame_us, FRAMES), median(redraws.copy_us, REDRAWS),
           median(redraws.ours_us, REDRAWS), median(redraws.cairo_us, REDRAWS), redraws.worst.mean,
           redraws.worst.far_off, oracle_agrees(redraws.worst));
    monitor_close(monitor);
    monitor_close(full);
    free(app);
}

static void list_modes(void) {
    for (int32_t index = 0; index < games_count(); index++)
        for (int32_t mode = 0; mode < game_mode_count(games_at(index)); mode++)
            printf("%s %s %d\n", games_at(index)->id, games_at(index)->modes[mode].name,
                   games_at(index)->modes[mode].max_players);
}

/* Gives each party round the first seed with which a demo begins with it. */
static void list_rounds(void) {
    enum { MOST_SEEDS = 1000 };
    static Profile profile = {.options = {.game = PARTY_GAME, .demo = true}};
    static Session session;
    uint32_t listed[GAMES_MAX] = {0};
    for (profile.options.seed = 1; profile.options.seed <= MOST_SEEDS; profile.options.seed++) {
        Party party = {0};
        party_start(&party, &profile, 0);
        party_begin(&party, &session);
        Fixture first = party.cup.next;
        if (!(listed[first.game] >> first.round & 1))
            printf("%s %d %s\n", games_at(first.game)->id, (int)profile.options.seed,
                   games_at(first.game)->party_rounds[first.round].title);
        listed[first.game] |= 1U << first.round;
    }
}

int main(int count, char **words) {
    if (count == 2 && strcmp(words[1], "--modes") == 0) {
        list_modes();
        return EXIT_SUCCESS;
    }
    if (count == 2 && strcmp(words[1], "--rounds") == 0) {
        list_rounds();
        return EXIT_SUCCESS;
    }
    if (count < 3)
        errx(EXIT_FAILURE, "usage: bench_native WIDTH HEIGHT [GAME], --modes or --rounds");
    Resolution size = {atoi(words[1]), atoi(words[2])};
    for (int32_t index = 0; index < games_count(); index++)
        if (count == 3 || games_find(words[3]) == index)
            bench(games_at(index)->id, size);
    return EXIT_SUCCESS;
}
