/* fence: where to build a wall, so that it is in a pet's way.
 * Lesson: lessons/23_territory.md
 *
 * The board of Territory is given as a maze. The walk is a pet, and the exit is the home cell from
 * which it must be cut off. No wall may go next to a pet, so the nearest useful place is two steps
 * away. Return the square that the pet stands on after two steps of a shortest route home. If there
 * are several such routes, any will do.
 *
 * If no route is left, or if it has fewer than three steps, return row -1 and column -1.
 *
 * Search breadth-first or by A*, as in those exercises, and stop when you have the route. This time
 * you must know which way it went, and not only how long it is. A copy remembers the moves that led
 * to it, even those from before it was made. Release all your copies.
 *
 * Grade it with `make check EX=fence`. Stuck? `make hint EX=fence`. */
#include <course/maze.h>

bonsai_cell fence(bonsai_walk *walk)
{
    /* TODO: your code goes here. */
    (void)walk;
    return (bonsai_cell){-1, -1};
}
