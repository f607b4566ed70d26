/* Hands the second square down with each copy, and tries the moves backward. */
#include <course/maze.h>

bonsai_cell fence(bonsai_walk *walk)
{
    struct {
        bonsai_walk *walk;
        bonsai_cell second;
    } queue[4097] = {{bonsai_copy(walk), {-1, -1}}};
    bool is_done[32][32] = {{false}};
    bonsai_cell answer = {-1, -1};
    bool is_home = false;
    for (int next = 0, count = 1; next < count; next++) {
        bonsai_walk *here = queue[next].walk;
        bonsai_cell cell = bonsai_where(here);
        if (!is_home && bonsai_is_over(here)) {
            is_home = true;
            answer = queue[next].second;
        }
        bonsai_move moves[BONSAI_MAX_MOVES];
        int left = is_home || is_done[cell.row][cell.column] ? 0 : bonsai_moves(here, moves);
        is_done[cell.row][cell.column] = true;
        while (left-- > 0) {
            queue[count].second = bonsai_depth(here) == 2 ? cell : queue[next].second;
            bonsai_play(queue[count++].walk = bonsai_copy(here), moves[left]);
        }
        bonsai_release(here);
    }
    return answer;
}
