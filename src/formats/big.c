#include "formats/big.h"

#include <string.h>

/// 5^13 is the largest power of five that fits a limb.
#define MAX_FIVES 13

static const uint32_t powers_of_five[MAX_FIVES + 1] = {
    1,     5,      25,      125,     625,      3125,      15625,
    78125, 390625, 1953125, 9765625, 48828125, 244140625, 1220703125};

void wdi_big_multiply_add(wdi_big *big, uint32_t factor, uint32_t addend)
{
    uint64_t carry = addend;
    for (int i = 0; i < big->count; i++) {
        carry += (uint64_t)big->limbs[i] * factor;
        big->limbs[i] = (uint32_t)carry;
        carry >>= 32U;
    }
    if (carry != 0) {
        big->limbs[big->count++] = (uint32_t)carry;
    }
}

/// Returns whether something was left over.
static bool divide(wdi_big *big, uint32_t divisor)
{
    uint64_t rest = 0;
    for (int i = big->count - 1; i >= 0; i--) {
        rest = rest << 32U | big->limbs[i];
        big->limbs[i] = (uint32_t)(rest / divisor);
        rest %= divisor;
    }
    if (big->count > 0 && big->limbs[big->count - 1] == 0) {
        big->count--;
    }
    return rest != 0;
}

static void shift_up(wdi_big *big, int bits)
{
    wdi_big_multiply_add(big, UINT32_C(1) << (unsigned)(bits % 32), 0);
    const int limbs = bits / 32;
    if (limbs > 0 && big->count > 0) {
        memmove(big->limbs + limbs, big->limbs, (size_t)big->count * sizeof big->limbs[0]);
        memset(big->limbs, 0, (size_t)limbs * sizeof big->limbs[0]);
        big->count += limbs;
    }
}

// A power of ten is one of five and one of two. All multiplying comes before any dividing, and a
// quotient taken in steps has the same whole part as one taken at once.
uint64_t wdi_big_scale(wdi_big *big, int twos, int tens, bool *inexact)
{
    for (int fives = tens; fives > 0; fives -= MAX_FIVES) {
        wdi_big_multiply_add(big, powers_of_five[fives < MAX_FIVES ? fives : MAX_FIVES], 0);
    }
    if (twos + tens > 0) {
        shift_up(big, twos + tens);
    }
    for (int fives = -tens; fives > 0; fives -= MAX_FIVES) {
        *inexact |= divide(big, powers_of_five[fives < MAX_FIVES ? fives : MAX_FIVES]);
    }
    for (int bits = -(twos + tens); bits > 0; bits -= 31) {
        *inexact |= divide(big, UINT32_C(1) << (unsigned)(bits < 31 ? bits : 31));
    }
    const uint64_t low = big->count > 0 ? big->limbs[0] : 0;
    const uint64_t high = big->count > 1 ? big->limbs[1] : 0;
    return high << 32U | low;
}
