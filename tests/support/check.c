#include "tests/support/check.h"

#include <stdlib.h>

static struct CMUnitTest *tests;
static size_t test_count;

void tests_list(const char *name, CMUnitTestFunction test, void *state) {
    tests = reallocarray(tests, test_count + 1, sizeof *tests);
    if (!tests)
        abort();
    tests[test_count++] = (struct CMUnitTest){name, test, .initial_state = state};
}

int tests_run(const char *group) {
    return _cmocka_run_group_tests(group, tests, test_count, NULL, NULL);
}
