/* 32-bit x86. The compiler turns each 64-bit division into a call of one of these. */
#include "uefi/cpu.h"

const Processor PROCESSOR = {"32-bit x86", "firmcade-ia32.efi", "BOOTIA32.EFI"};

uint64_t divide_unsigned(uint64_t dividend, uint64_t divisor) __asm__("___udivdi3");
uint64_t remainder_unsigned(uint64_t dividend, uint64_t divisor) __asm__("___umoddi3");
int64_t divide_signed(int64_t dividend, int64_t divisor) __asm__("___divdi3");
int64_t remainder_signed(int64_t dividend, int64_t divisor) __asm__("___moddi3");

/* The processor's own division, for a quotient that fits in 32 bits. */
static uint32_t divide_narrow(uint32_t high, uint32_t low, uint32_t divisor) {
    __asm__("divl %2" : "+a"(low), "+d"(high) : "rm"(divisor) : "cc");
    return low;
}

uint64_t divide_unsigned(uint64_t dividend, uint64_t divisor) {
    uint32_t high = (uint32_t)(dividend >> 32), low = (uint32_t)dividend;
    if (divisor <= UINT32_MAX) {
        uint32_t narrow = (uint32_t)divisor;
        if (high < narrow)
            return divide_narrow(high, low, narrow);
        return (uint64_t)(high / narrow) << 32 | divide_narrow(high % narrow, low, narrow);
    }
    /* Dividing by the divisor's top 32 bits gives the quotient, or one more. Halving the dividend
     * first keeps that division from overflowing. */
    int spare = __builtin_clz((uint32_t)(divisor >> 32));
    uint32_t top = (uint32_t)(divisor << spare >> 32);
    uint64_t quotient = divide_narrow(high >> 1, (uint32_t)(dividend >> 1), top) >> (31 - spare);
    quotient -= quotient > 0;
    return quotient + (dividend - quotient * divisor >= divisor);
}

uint64_t remainder_unsigned(uint64_t dividend, uint64_t divisor) {
    return dividend - divide_unsigned(dividend, divisor) * divisor;
}

static uint64_t magnitude(int64_t value) {
    return value < 0 ? -(uint64_t)value : (uint64_t)value;
}

int64_t divide_signed(int64_t dividend, int64_t divisor) {
    uint64_t quotient = divide_unsigned(magnitude(dividend), magnitude(divisor));
    return (int64_t)((dividend < 0) == (divisor < 0) ? quotient : -quotient);
}

int64_t remainder_signed(int64_t dividend, int64_t divisor) {
    return dividend - divide_signed(dividend, divisor) * divisor;
}
