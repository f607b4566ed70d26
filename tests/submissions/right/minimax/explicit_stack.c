/* Keeps its own stack, with no recursion. */
#include <bonsai/bonsai.h>
#include <math.h>

typedef struct {
    bonsai_move moves[BONSAI_MAX_MOVES];
    int move_count, next;
    bool is_max;
    double best;
} frame;

static void enter(frame *top, bonsai_walk *walk)
{
    top->move_count = bonsai_moves(walk, top->moves);
    top->next = 0;
    top->is_max = bonsai_whose_turn(walk) == BONSAI_TURN_MAX;
    top->best = top->move_count == 0 ? bonsai_value(walk) : top->is_max ? -INFINITY : INFINITY;
}

double minimax(bonsai_walk *walk)
{
    static frame stack[1001];
    frame *top = stack;
    enter(top, walk);
    while (top > stack || top->next < top->move_count) {
        if (top->next < top->move_count) {
            bonsai_play(walk, top->moves[top->next++]);
            enter(++top, walk);
        } else {
            double value = top->best;
            top--;
            bonsai_undo(walk);
            top->best = top->is_max ? fmax(top->best, value) : fmin(top->best, value);
        }
    }
    return top->best;
}
