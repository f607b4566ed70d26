/* best_move: a perfect player.
 * Lesson: lessons/10_minimax.md
 *
 * Return a move that is best for the player whose turn it is, MAX or MIN. The position is never
 * finished. If several moves are equally good, any of them will do, even if they all lose.
 *
 * Return the move itself, and not its place in the list. Copy your minimax in as a helper.
 *
 * Then play against it, and see if the perfect player can beat it:
 *
 *   build/bonsai play tictactoe --against exercises/18_best_move.c
 *   build/bonsai match tictactoe exercises/18_best_move.c perfect
 *
 * Grade it with `make check EX=best_move`. Stuck? `make hint EX=best_move`. */
#include <bonsai/bonsai.h>
#include <math.h>

bonsai_move best_move(bonsai_walk *walk)
{
    /* TODO: your code goes here. */
    (void)walk;
    return 0;
}
