/* Prints for ever. */
/* Expect: it ran out of time */
#include <bonsai/bonsai.h>
#include <stdio.h>

double alphabeta(bonsai_walk *walk, double alpha, double beta)
{
    while (alpha < beta)
        printf("still searching: alpha=%g beta=%g\n", alpha, beta);
    return alpha;
}
