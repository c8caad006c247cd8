/* Alone in its file, so that the linker takes it only for a program that has no main. */
#include "tests/support/check.h"

int main(int count, char **words) {
    if (count > 1)
        cmocka_set_test_filter(words[1]);
    return tests_run(words[0]) != 0;
}
