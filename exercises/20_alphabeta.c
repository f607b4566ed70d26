/* alphabeta: skip what cannot change the choice.
 * Lesson: lessons/11_cutoffs.md
 *
 * Return the value of the position, as minimax does. Bonsai calls you with alpha = -INFINITY and
 * beta = INFINITY.
 *
 * Alpha is the value that MAX is already sure of, here or further up, and beta the value that MIN
 * is. Hand both down to each move that you search. Once alpha has passed beta, play no further move
 * from this position. When they are equal you may stop too, and it is wise to.
 *
 * Grade it with `make check EX=alphabeta`. Stuck? `make hint EX=alphabeta`. */
#include <bonsai/bonsai.h>
#include <math.h>

double alphabeta(bonsai_walk *walk, double alpha, double beta)
{
    /* TODO: your code goes here. */
    (void)walk;
    (void)alpha;
    (void)beta;
    return 0;
}
