/* minimax: my best move against your best reply.
 * Lesson: lessons/10_minimax.md
 *
 * Return the value of the position when both sides play their best. A finished position is worth
 * bonsai_value(walk). Otherwise bonsai_whose_turn(walk) is BONSAI_TURN_MAX, who wants the highest
 * value, or BONSAI_TURN_MIN, who wants the lowest.
 *
 * Turns need not alternate, and MIN may start. Values may be negative, fractional or huge; math.h
 * has INFINITY, which is higher than any of them, and -INFINITY, which is lower.
 *
 * Read the value of every leaf, and visit none twice.
 *
 * Grade it with `make check EX=minimax`. Stuck? `make hint EX=minimax`. */
#include <bonsai/bonsai.h>
#include <math.h>

double minimax(bonsai_walk *walk)
{
    /* TODO: your code goes here. */
    (void)walk;
    return 0;
}
