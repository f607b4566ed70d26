/* SplitMix64 (Steele, Lea and Flood, 2014): count in large odd steps, and scramble the count.
 * The C library's rand() would do no worse here, but it differs from one system to the next. */
#include <bonsai/random.h>

#include <assert.h>
#include <stdint.h>

bonsai_random bonsai_random_seeded(unsigned long long seed)
{
    return (bonsai_random){.state = seed};
}

static uint64_t next_bits(bonsai_random *random)
{
    random->state += 0x9E3779B97F4A7C15U;
    uint64_t bits = random->state;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBU;
    return bits ^ bits >> 31;
}

int bonsai_random_below(bonsai_random *random, int limit)
{
    assert(limit >= 1 && "bonsai_random_below needs a limit of at least 1");
    /* The remainder favours small numbers, but by less than one part in 2^32. */
    return (int)(next_bits(random) % (uint64_t)limit);
}
