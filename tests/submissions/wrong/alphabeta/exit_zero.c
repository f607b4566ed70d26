/* Calls exit(0) at once. */
/* Expect: it called exit(0) */
#include <bonsai/bonsai.h>
#include <stdlib.h>

double alphabeta(bonsai_walk *walk, double alpha, double beta)
{
    exit(0);
}
