/* Lets every neighbour wait, and marks a square only when it has its turn. */
#include <course/maze.h>
#include <stdlib.h>

int a_star(bonsai_walk *walk)
{
    bonsai_walk *open[4097] = {bonsai_copy(walk)};
    int sums[4097] = {0};
    bool closed[32][32] = {{false}};
    int count = 1;
    int answer = -1;
    while (count > 0) {
        int best = 0;
        for (int i = 0; i < count; i++) {
            best = sums[i] < sums[best] ? i : best;
        }
        bonsai_walk *here = open[best];
        open[best] = open[--count];
        sums[best] = sums[count];
        bonsai_cell cell = bonsai_where(here);
        if (answer < 0 && bonsai_is_over(here)) {
            answer = bonsai_depth(here);
        }
        bonsai_move moves[BONSAI_MAX_MOVES];
        int move_count =
            answer < 0 && !closed[cell.row][cell.column] ? bonsai_moves(here, moves) : 0;
        closed[cell.row][cell.column] = true;
        for (int i = 0; i < move_count; i++) {
            bonsai_play(open[count] = bonsai_copy(here), moves[i]);
            bonsai_cell next = bonsai_where(open[count]);
            sums[count++] = bonsai_depth(here) + 1 + abs(next.row - bonsai_exit(walk).row) +
                            abs(next.column - bonsai_exit(walk).column);
        }
        bonsai_release(here);
    }
    return answer;
}
