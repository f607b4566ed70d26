/* Uses no copies: it stores each square's parent, and walks there again from the start. */
#include <course/maze.h>

static struct {
    int parent;
    bonsai_move move;
} queue[1024];

static void go_to(bonsai_walk *walk, int entry)
{
    if (entry > 0) {
        go_to(walk, queue[entry].parent);
        bonsai_play(walk, queue[entry].move);
    }
}

int breadth_first(bonsai_walk *walk)
{
    int count = 1;
    int answer = -1;
    long long unused;
    bonsai_cell cell = bonsai_where(walk);
    bonsai_remember(walk, &cell, sizeof cell, 0);
    for (int next = 0; next < count && answer < 0; next++) {
        go_to(walk, next);
        bonsai_move moves[BONSAI_MAX_MOVES];
        int move_count = bonsai_moves(walk, moves);
        for (int i = move_count - 1; i >= 0 && answer < 0; i--) {
            bonsai_play(walk, moves[i]);
            cell = bonsai_where(walk);
            if (bonsai_is_over(walk)) {
                answer = bonsai_depth(walk);
            } else if (!bonsai_recall(walk, &cell, sizeof cell, &unused)) {
                bonsai_remember(walk, &cell, sizeof cell, 0);
                queue[count].parent = next;
                queue[count++].move = moves[i];
            }
            bonsai_undo(walk);
        }
        while (bonsai_depth(walk) > 0) {
            bonsai_undo(walk);
        }
    }
    return answer;
}
