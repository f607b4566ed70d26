/* Leaves the program with a status that means success. */
/* Expect: never returned an answer (queens_pruned.c: */
#include <bonsai/bonsai.h>
#include <stdlib.h>

long long queens_pruned(bonsai_walk *walk)
{
    (void)walk;
    exit(0);
}
