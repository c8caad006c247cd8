/* Runs a libFuzzer target as a test, without libFuzzer: its seeds, and then a fixed number of
 * mutations. The inputs are the same on every run and host, so a fault repeats under a debugger.
 * Run it from the repository's root, where build/check/fuzz_NAME finds tests/fuzz/seeds/NAME/. */
#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "engine/maths/fixed.h"
#include "engine/maths/random.h"
#include "tests/support/check.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

enum { MAX_BYTES = 64 * 1024, MAX_SEEDS = 64, USUAL_RUNS = 10000, MAX_SPAN = 64 };

/* Targets that are much quicker or slower than usual, so that each takes about two seconds. */
static const struct {
    const char *target;
    int32_t runs;
} RUNS[] = {{"boot_entry", 80000},   {"codec", 80000},       {"hid_descriptor", 200000},
            {"load_options", 80000}, {"options", 50000},     {"profile", 5000},
            {"slot", 80000},         {"usb_reports", 200000}};

typedef struct Sample {
    int32_t size;
    uint8_t bytes[MAX_BYTES];
} Sample;

static const char *target;
static Sample seeds[MAX_SEEDS], sample;
static int32_t seed_count;
static Random rng;

static void load_seeds(void) {
    char pattern[256];
    snprintf(pattern, sizeof pattern, "tests/fuzz/seeds/%s/*", target);
    glob_t found = {0};
    glob(pattern, 0, NULL, &found);
    assert_true(found.gl_pathc <= MAX_SEEDS);
    for (; seed_count < (int32_t)found.gl_pathc; seed_count++) {
        FILE *file = fopen(found.gl_pathv[seed_count], "rb");
        assert_non_null(file);
        seeds[seed_count].size = (int32_t)fread(seeds[seed_count].bytes, 1, MAX_BYTES, file);
        fclose(file);
    }
    globfree(&found);
}

/* A block of the exact size lets ASan see a read past either end. */
static void run(const Sample *input) {
    uint8_t *copy = malloc(input->size);
    memcpy(copy, input->bytes, input->size);
    LLVMFuzzerTestOneInput(copy, input->size);
    free(copy);
}

static uint8_t some_byte(void) {
    static const uint8_t edges[] = {0, 1, 2, 0x7f, 0x80, 0xfe, 0xff, '\n', ' ', '0', '9'};
    if (random_one_in(&rng, 2))
        return edges[random_range(&rng, 0, COUNT_OF(edges) - 1)];
    return (uint8_t)random_next(&rng);
}

static void insert(int32_t at, const uint8_t *bytes, int32_t count) {
    count = int_min(count, MAX_BYTES - sample.size);
    memmove(&sample.bytes[at + count], &sample.bytes[at], sample.size - at);
    memcpy(&sample.bytes[at], bytes, count);
    sample.size += count;
}

static void insert_noise(int32_t at, int32_t count) {
    for (; count > 0; count--)
        insert(at, (uint8_t[]){some_byte()}, 1);
}

static void mutate(void) {
    int32_t at = random_range(&rng, 0, sample.size);
    int32_t span = random_range(&rng, 1, random_one_in(&rng, 4) ? MAX_SPAN : 4);
    const Sample *other = &seeds[random_range(&rng, 0, int_max(seed_count - 1, 0))];
    int32_t from = random_range(&rng, 0, other->size);
    switch (at == sample.size ? 0 : random_range(&rng, 0, 7)) {
    case 0:
        insert_noise(at, span);
        break;
    case 1:
        insert(at, &other->bytes[from], int_min(span, other->size - from));
        break;
    case 2:
        span = int_min(span, sample.size - at);
        sample.size -= span;
        memmove(&sample.bytes[at], &sample.bytes[at + span], sample.size - at);
        break;
    case 3:
        sample.size = at;
        break;
    case 4:
    case 5:
        sample.bytes[at] ^= 1 << random_range(&rng, 0, 7);
        break;
    default:
        sample.bytes[at] = some_byte();
    }
}

TEST(seeds_and_their_mutations_cause_no_fault) {
    random_seed(&rng, 1);
    load_seeds();
    run(&sample);
    for (int32_t index = 0; index < seed_count; index++)
        run(&seeds[index]);
    int32_t runs = USUAL_RUNS;
    for (int32_t index = 0; index < COUNT_OF(RUNS); index++)
        if (strcmp(RUNS[index].target, target) == 0)
            runs = RUNS[index].runs;
    for (int32_t done = 0; done < runs; done++) {
        sample.size = 0;
        if (seed_count && !random_one_in(&rng, 16)) {
            const Sample *seed = &seeds[random_range(&rng, 0, seed_count - 1)];
            insert(0, seed->bytes, seed->size);
        } else {
            insert_noise(0, random_range(&rng, 0, random_one_in(&rng, 4) ? 1024 : 96));
        }
        for (int32_t count = random_range(&rng, 1, 6); count > 0; count--)
            mutate();
        run(&sample);
    }
    print_message("%s: %d seeds, %d mutations\n", target, seed_count, runs);
}

int main(int count, char **arguments) {
    (void)count;
    const char *slash = strrchr(arguments[0], '/');
    target = (slash ? slash + 1 : arguments[0]) + strlen("fuzz_");
    const struct CMUnitTest tests[] = {cmocka_unit_test(seeds_and_their_mutations_cause_no_fault)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
