/* The program and the scenario take turns on one thread, so that a fork copies both. */
#include <sanitizer/common_interface_defs.h>
#include <ucontext.h>

#include "tests/firmware/fake/inside.h"

/* The sanitizers swell frames, so tools/build/check_stack.py judges the stack and this does not. */
enum { STACK_BYTES = 1024 * 1024 };

typedef struct Side {
    ucontext_t context;
    const void *stack;
    size_t stack_size;
} Side;

uint64_t turn_ends_ns;
static Side scenario, program;
static void (*entry)(void);
static struct {
    bool (*condition)(const void *);
    const void *argument;
    uint64_t limit_ns;
} turn;

/* ASan warns of swapcontext even when it is told of the change of stack. */
static void switch_sides(Side *from, const Side *to) {
    volatile bool resumed = false;
    void *saved = NULL;
    getcontext(&from->context);
    if (resumed) {
        __sanitizer_finish_switch_fiber(saved, NULL, NULL);
        return;
    }
    resumed = true;
    __sanitizer_start_switch_fiber(&saved, to->stack, to->stack_size);
    setcontext(&to->context);
}

static void begin(void) {
    __sanitizer_finish_switch_fiber(NULL, &scenario.stack, &scenario.stack_size);
    entry();
}

void turns_start(void (*run)(void)) {
    entry = run;
    getcontext(&program.context);
    program.context.uc_stack = (stack_t){.ss_sp = malloc(STACK_BYTES), .ss_size = STACK_BYTES};
    program.stack = program.context.uc_stack.ss_sp;
    program.stack_size = STACK_BYTES;
    makecontext(&program.context, begin, 0);
    turn_ends_ns = UINT64_MAX;
}

static bool is_met(void) {
    return turn.condition && turn.condition(turn.argument);
}

void turn_offer(void) {
    if (seen.ended || seen.now_ns >= turn.limit_ns || is_met())
        switch_sides(&program, &scenario);
    turn_ends_ns = turn.condition ? seen.now_ns + MS(1) : turn.limit_ns;
}

bool pc_run_until(bool (*condition)(const void *), const void *argument, uint64_t limit_ns) {
    turn.condition = condition;
    turn.argument = argument;
    turn.limit_ns = seen.now_ns + limit_ns;
    turn_ends_ns = seen.now_ns;
    if (!seen.ended && !is_met())
        switch_sides(&scenario, &program);
    return is_met();
}

void pc_run(uint64_t ns) {
    pc_run_until(NULL, NULL, ns);
}
