/* early_exit: minimax that stops at the first win.
 * Lesson: lessons/11_cutoffs.md
 *
 * Return the value of the position, as minimax does. But the value is known to be no higher than
 * bonsai_highest_value(walk), and no lower than bonsai_lowest_value(walk).
 *
 * So once MAX has found a move worth the highest value, or MIN one worth the lowest, play no
 * further move from that position. The two values differ from game to game.
 *
 * Grade it with `make check EX=early_exit`. Stuck? `make hint EX=early_exit`. */
#include <bonsai/bonsai.h>
#include <math.h>

double early_exit(bonsai_walk *walk)
{
    /* TODO: your code goes here. */
    (void)walk;
    return 0;
}
