#include "tests/firmware/scenario.h"

#include <sanitizer/asan_interface.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MOST_TESTS = 256, MOST_CPU_SECONDS = 200, TRACE_TAIL = 600 };

typedef struct Listed {
    char name[128];
    Scenario *scenario;
    int32_t variant;
} Listed;

static Listed listed[MOST_TESTS];
static size_t test_count;

/* ASan reports a wild pointer better than cmocka, and the firmware's audit finds the leaks. */
const char *__asan_default_options(void) { // NOLINT(bugprone-reserved-identifier)
    return "handle_segv=2:detect_leaks=0";
}

static void show_the_end(int number) {
    size_t length = strlen(seen.trace);
    // NOLINTNEXTLINE(bugprone-signal-handler): the process raises this itself, and then ends.
    dprintf(STDERR_FILENO, "\nSignal %d at %d ms. The trace ends:\n%sThe console has:\n%s", number,
            (int)(seen.now_ns / MS(1)),
            seen.trace + (length > TRACE_TAIL ? length - TRACE_TAIL : 0), seen.console);
    _exit(EXIT_FAILURE);
}

bool scenario_branch(bool *passed) {
    fflush(NULL);
    pid_t child = fork();
    int status = 0;
    if (child == 0)
        return true;
    assert_int_equal(waitpid(child, &status, 0), child);
    *passed = status == 0;
    return false;
}

bool scenario_passes(Scenario *scenario, int32_t variant, char *output, size_t capacity) {
    FILE *file = output ? tmpfile() : NULL;
    bool passed = false;
    if (scenario_branch(&passed)) {
        if (file)
            dup2(fileno(file), STDERR_FILENO);
        setenv("CMOCKA_TEST_ABORT", "1", 1);
        setrlimit(RLIMIT_CPU, &(struct rlimit){MOST_CPU_SECONDS, MOST_CPU_SECONDS + 1});
        signal(SIGABRT, show_the_end);
        signal(SIGXCPU, show_the_end);
        pc_reset();
        scenario(variant);
        fflush(NULL);
        _exit(EXIT_SUCCESS);
    }
    if (file) {
        rewind(file);
        output[fread(output, 1, capacity - 1, file)] = '\0';
        fclose(file);
    }
    return passed;
}

static void run_listed(void **state) {
    const Listed *test = *state;
    assert_true(scenario_passes(test->scenario, test->variant, NULL, 0));
}

void scenario_list(const char *name, Scenario *scenario, int32_t count) {
    for (int32_t variant = 0; variant < count; variant++) {
        Listed *test = &listed[test_count++];
        *test = (Listed){.scenario = scenario, .variant = variant};
        snprintf(test->name, sizeof test->name, count > 1 ? "%s[%d]" : "%s", name, variant);
        tests_list(test->name, run_listed, test);
    }
}
