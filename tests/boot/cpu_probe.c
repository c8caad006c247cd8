/* Checks what src/uefi/cpu/ gives, on the processor itself: 64-bit division, and the clock. */
#include "engine/maths/random.h"
#include "trace.h"
#include "uefi/clock.h"
#include "uefi/entry.h"

enum { DIVISIONS = 20 * 1000, STALL_US = 100 * 1000 };

/* Has any length, and is often all ones or a power of two, where estimates go wrong. */
static uint64_t some_number(Random *rng) {
    uint64_t bits = (uint64_t)random_next(rng) << 32 ^ random_next(rng);
    if (random_one_in(rng, 2))
        bits = random_one_in(rng, 2) ? UINT64_MAX - bits % 4 : (UINT64_MAX / 2 + 1) | bits % 4;
    return bits >> random_range(rng, 0, 63);
}

static uint64_t divide_bit_by_bit(uint64_t dividend, uint64_t divisor) {
    uint64_t quotient = 0;
    for (int bit = 63; bit >= 0; bit--)
        if (dividend >> bit >= divisor) {
            dividend -= divisor << bit;
            quotient |= (uint64_t)1 << bit;
        }
    return quotient;
}

/* The operands are volatile, or the compiler would find each remainder from its quotient. */
static bool divides_exactly(volatile uint64_t dividend, volatile uint64_t divisor, int32_t signs) {
    uint64_t quotient = divide_bit_by_bit(dividend, divisor), rest = dividend - quotient * divisor;
    if (dividend / divisor != quotient || dividend % divisor != rest)
        return false;
    if (dividend > INT64_MAX || divisor > INT64_MAX)
        return true;
    int64_t top_sign = signs & 1 ? -1 : 1, bottom_sign = signs & 2 ? -1 : 1;
    volatile int64_t top = top_sign * (int64_t)dividend, bottom = bottom_sign * (int64_t)divisor;
    return top / bottom == top_sign * bottom_sign * (int64_t)quotient &&
           top % bottom == top_sign * (int64_t)rest;
}

EFI_STATUS efi_main(EFI_HANDLE image, EFI_SYSTEM_TABLE *system) {
    uefi_start(image, system);
    trace_start();
    clock_start();
    Random rng;
    random_seed(&rng, 1);
    int32_t wrong = 0;
    for (int32_t count = 0; count < DIVISIONS; count++) {
        uint64_t dividend = some_number(&rng), divisor = some_number(&rng);
        wrong += divisor != 0 && !divides_exactly(dividend, divisor, count);
    }
    trace_line("divisions wrong=%d", wrong);
    uint64_t before = clock_us();
    BS->Stall(STALL_US);
    trace_line("stall us=%u", (unsigned)(clock_us() - before));
    RT->ResetSystem(EfiResetShutdown, EFI_SUCCESS, 0, NULL);
    return EFI_SUCCESS;
}
