/** @file random.h
 *  Random numbers that are the same on every machine, so that a seed names one experiment. */
#ifndef BONSAI_RANDOM_H
#define BONSAI_RANDOM_H

/** A stream of random numbers. A copy of the struct repeats the stream. */
typedef struct {
    unsigned long long state; /**< Private. */
} bonsai_random;

/** Starts a stream. Any seed will do, zero included. */
bonsai_random bonsai_random_seeded(unsigned long long seed);

/** Draws one of 0, 1, ..., limit - 1, each equally likely.
 *  @pre The limit is at least 1. */
int bonsai_random_below(bonsai_random *random, int limit);

#endif
