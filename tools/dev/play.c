/* The headless runner: bots play any game on the host. */
#include <err.h>
#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "engine/match.h"
#include "games/list.h"
#include "tools/bench/stopwatch.h"
#include "tools/dev/field_room.h"
#include "tools/dev/monitor.h"
#include "tools/dev/replay.h"

static const char USAGE[] =
    "Usage: play GAME [OPTION]...\n"
    "Bots play until the game is over or --frames have passed; then the result is printed.\n"
    "  --mode NAME  --players N  --difficulty easy|normal|hard  --seed N\n"
    "  --seats N        people and bots together   --medals N   those already won\n"
    "  --party-round N  one of the game's, for four; give it before the other options\n"
    "  --choice OPTION=CHOICE           one of the game's own options\n"
    "  --skill easy|normal|hard|clumsy  the bot's (hard)\n"
    "  --frames N       3600; 36000 with --balance\n"
    "  --size WxH       1920x1080\n"
    "  --png PREFIX     write the last frame to PREFIX-STEP.png\n"
    "  --every N        and every Nth frame,\n"
    "  --from N         from this step on\n"
    "  --cost           render every frame and print what a frame costs\n"
    "  --balance SEEDS  print how long each bot lasts, and its score, at each difficulty\n"
    "  --record FILE    write a replay\n";

typedef struct Plan {
    const Game *game;
    Setup setup;
    BotSkill skill;
    Resolution size;
    uint32_t frames, every, from;
    int seeds;
    bool cost;
    const char *png, *record;
} Plan;

static Match match;

static int number_in(const char *text, long low, long high) {
    char *end = NULL;
    long number = strtol(text, &end, 10);
    if (end == text || *end || number < low || number > high)
        errx(EXIT_FAILURE, "'%s' is not a number from %ld to %ld", text, low, high);
    return (int)number;
}

static Resolution size_in(char *text) {
    const char *width = strsep(&text, "x");
    return (Resolution){number_in(width, DISPLAY_MIN_PIXELS, DISPLAY_MAX_PIXELS),
                        number_in(text ? text : "", DISPLAY_MIN_PIXELS, DISPLAY_MAX_PIXELS)};
}

static int choice_named(const Choice *choices, const char *name) {
    for (int choice = 0; choice < choices_count(choices); choice++)
        if (strcmp(name, choices[choice].name) == 0)
            return choice;
    errx(EXIT_FAILURE, "'%s' is not one of the choices", name);
}

static const char *skill_name(BotSkill skill) {
    return skill == BOT_CLUMSY ? "clumsy" : DIFFICULTY_CHOICES[skill].name;
}

static int mode_named(const Game *game, const char *name) {
    for (int mode = 0; mode < game_mode_count(game); mode++)
        if (strcmp(name, game->modes[mode].name) == 0)
            return mode;
    errx(EXIT_FAILURE, "%s has no mode '%s'", game->id, name);
}

static void choose(Plan *plan, char *choice) {
    const char *name = strsep(&choice, "=");
    for (int i = 0; choice && i < GAME_MAX_OPTIONS && plan->game->options[i].name; i++) {
        if (strcmp(name, plan->game->options[i].name) == 0) {
            plan->setup.choices[i] = choice_named(plan->game->options[i].choices, choice);
            return;
        }
    }
    errx(EXIT_FAILURE, "'%s' is not one of the game's options, as OPTION=CHOICE", name);
}

static Plan plan_read(int count, char **words) {
    static const struct option OPTIONS[] = {
        {"mode", 1, NULL, 'm'},        {"players", 1, NULL, 'p'}, {"difficulty", 1, NULL, 'd'},
        {"seed", 1, NULL, 's'},        {"choice", 1, NULL, 'o'},  {"skill", 1, NULL, 'k'},
        {"frames", 1, NULL, 'f'},      {"size", 1, NULL, 'z'},    {"png", 1, NULL, 'g'},
        {"every", 1, NULL, 'e'},       {"from", 1, NULL, 'a'},    {"cost", 0, NULL, 'c'},
        {"balance", 1, NULL, 'b'},     {"record", 1, NULL, 'r'},  {"seats", 1, NULL, 'S'},
        {"party-round", 1, NULL, 'P'}, {"medals", 1, NULL, 'M'},  {0}};
    if (count < 2 || games_find(words[1]) < 0)
        errx(count == 2 && strcmp(words[1], "--help") == 0 ? EXIT_SUCCESS : EXIT_FAILURE, "%s",
             USAGE);
    Plan plan = {.game = games_at(games_find(words[1])), .skill = BOT_HARD, .size = {1920, 1080}};
    plan.setup = game_default_setup(plan.game, 1);
    for (int option; (option = getopt_long(count, words, "", OPTIONS, NULL)) != -1;) {
        switch (option) {
        case 'm':
            plan.setup.mode = mode_named(plan.game, optarg);
            break;
        case 'p':
            plan.setup.players = number_in(optarg, 1, SEATS);
            break;
        case 'S':
            plan.setup.seats = number_in(optarg, 1, SEATS);
            break;
        case 'P':
            plan.setup = game_party_setup(
                plan.game, number_in(optarg, 1, game_party_round_count(plan.game)) - 1, SEATS,
                SEATS, plan.setup.seed);
            break;
        case 'M':
            plan.setup.medals = number_in(optarg, 0, GAME_MAX_CHALLENGES);
            break;
        case 'd':
            plan.setup.difficulty = (Difficulty)choice_named(DIFFICULTY_CHOICES, optarg);
            break;
        case 's':
            plan.setup.seed = (uint64_t)number_in(optarg, 0, INT32_MAX);
            break;
        case 'o':
            choose(&plan, optarg);
            break;
        case 'k':
            plan.skill = strcmp(optarg, skill_name(BOT_CLUMSY)) == 0
                             ? BOT_CLUMSY
                             : (BotSkill)choice_named(DIFFICULTY_CHOICES, optarg);
            break;
        case 'f':
            plan.frames = (uint32_t)number_in(optarg, 1, INT32_MAX);
            break;
        case 'z':
            plan.size = size_in(optarg);
            break;
        case 'g':
            plan.png = optarg;
            break;
        case 'e':
            plan.every = (uint32_t)number_in(optarg, 1, INT32_MAX);
            break;
        case 'a':
            plan.from = (uint32_t)number_in(optarg, 0, INT32_MAX);
            break;
        case 'c':
            plan.cost = true;
            break;
        case 'b':
            plan.seeds = number_in(optarg, 1, 100000);
            break;
        case 'r':
            plan.record = optarg;
            break;
        default:
            errx(EXIT_FAILURE, "%s", USAGE);
        }
    }
    if (!plan.setup.party_round && int_max(plan.setup.players, plan.setup.seats) >
                                       plan.game->modes[plan.setup.mode].max_players)
        errx(EXIT_FAILURE, "that mode has too few seats");
    if (plan.frames == 0)
        plan.frames = plan.seeds ? 36000 : 3600;
    return plan;
}

static void begin(const Plan *plan) {
    match_start(&match, plan->game, &plan->setup);
    for (int player = 0; player < plan->setup.players; player++)
        match_set_bot(&match, player, plan->skill, plan->setup.seed);
}

static bool advance(const Plan *plan) {
    if (match.status.over || match.ticks >= plan->frames)
        return false;
    match_step(&match, (Pad[SEATS]){0}, &(Cues){0});
    return true;
}

static int32_t show(Monitor *monitor) {
    Display display = {monitor->resolution, 0};
    Scene *scene = monitor_scene(monitor);
    scene_begin(scene, display, (Look){0});
    match_draw(&match, scene, field_room(monitor->resolution));
    if (scene->overflowed)
        errx(EXIT_FAILURE, "the scene overflowed at step %u", match.ticks);
    monitor_render(monitor);
    return scene->shape_count;
}

static void write_pictures(const Plan *plan) {
    Monitor *monitor = monitor_open(plan->size);
    begin(plan);
    for (bool more = true; more;) {
        more = advance(plan);
        if (more && !(plan->every && match.ticks >= plan->from && match.ticks % plan->every == 0))
            continue;
        char path[4096];
        show(monitor);
        monitor_save(monitor,
                     text_format(path, sizeof path, "%s-%05u.png", plan->png, match.ticks));
    }
    monitor_close(monitor);
}

static void print_cost(const Plan *plan) {
    Monitor *monitor = monitor_open(plan->size);
    double *us = calloc(2 * (size_t)plan->frames, sizeof *us);
    if (!us)
        errx(EXIT_FAILURE, "out of memory");
    double *sent = us + plan->frames, percent = 100.0 / plan->size.width / plan->size.height;
    double shapes = 0, worst_us = 0;
    uint32_t worst_step = 0, count = 0;
    begin(plan);
    show(monitor);
    monitor->sent_pixels = monitor->sent_rectangles = 0;
    stopwatch_lap_us();
    for (; count < plan->frames && advance(plan); count++) {
        uint64_t sent_before = monitor->sent_pixels;
        shapes += show(monitor);
        us[count] = stopwatch_lap_us();
        sent[count] = (double)(monitor->sent_pixels - sent_before) * percent;
        worst_step = us[count] > worst_us ? match.ticks : worst_step;
        worst_us = us[count] > worst_us ? us[count] : worst_us;
    }
    printf("a mean frame: %.0f shapes, %.2f%% redrawn, %.2f%% sent in %.0f rectangles; "
           "the worst: %.0f us at step %u\n",
           shapes / count, ((double)render_redrawn(monitor->renderer) * percent - 100) / count,
           (double)monitor->sent_pixels * percent / count, (double)monitor->sent_rectangles / count,
           worst_us, worst_step);
    printf("a median frame: %.2f%% sent, %.0f us\n", median(sent, count), median(us, count));
    free(us);
    monitor_close(monitor);
}

static void print_balance(Plan plan) {
    puts("| Bot | Difficulty | Mean seconds | Shortest | Mean score | Won | Still playing "
         "|\n|---|---|---|---|---|---|---|");
    for (plan.skill = BOT_HARD; plan.skill <= BOT_CLUMSY; plan.skill++) {
        for (Difficulty level = DIFFICULTY_EASY; level < DIFFICULTY_COUNT; level++) {
            uint64_t ticks = 0, score = 0;
            int32_t shortest = INT32_MAX, won = 0, playing = 0;
            plan.setup.difficulty = level;
            for (plan.setup.seed = 1; plan.setup.seed <= (uint64_t)plan.seeds; plan.setup.seed++) {
                begin(&plan);
                while (advance(&plan))
                    continue;
                ticks += match.ticks;
                score += match.status.score[0];
                shortest = int_min(shortest, (int32_t)match.ticks);
                won += match.status.won;
                playing += !match.status.over;
            }
            printf("| %s | %s | %.0f | %d | %.0f | %d | %d |\n", skill_name(plan.skill),
                   DIFFICULTY_CHOICES[level].name, (double)ticks / plan.seeds / TICKS_PER_SECOND,
                   shortest / TICKS_PER_SECOND, (double)score / plan.seeds, won, playing);
        }
    }
}

static void write_replay(const Plan *plan) {
    static char chars[16 * 1024 * 1024];
    Recorder recorder;
    recorder_start(&recorder, TEXT_IN(chars), plan->game, &plan->setup);
    for (begin(plan); advance(plan);)
        recorder_step(&recorder, &match);
    if (!recorder_finish(&recorder, &match))
        errx(EXIT_FAILURE, "the replay is too long");
    FILE *file = fopen(plan->record, "w");
    if (!file || fputs(chars, file) < 0 || fclose(file))
        err(EXIT_FAILURE, "cannot write %s", plan->record);
}

int main(int count, char **words) {
    Plan plan = plan_read(count, words);
    if (plan.seeds) {
        print_balance(plan);
        return EXIT_SUCCESS;
    }
    if (plan.png)
        write_pictures(&plan);
    if (plan.cost)
        print_cost(&plan);
    begin(&plan);
    while (advance(&plan))
        continue;
    printf("%s: score %u after %u steps%s\n", plan.game->id, match.status.score[0], match.ticks,
           match.status.over ? ", over" : "");
    if (plan.record)
        write_replay(&plan);
    return EXIT_SUCCESS;
}
