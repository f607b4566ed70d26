/* Counts level by level, with a queue of copies and no recursion. */
#include <bonsai/bonsai.h>
#include <math.h>
#include <stdlib.h>

long long count_leaves(bonsai_walk *walk)
{
    size_t capacity = 1024, head = 0, tail = 0;
    bonsai_walk **queue = malloc(capacity * sizeof *queue);
    queue[tail++] = bonsai_copy(walk);
    long long total = 0;
    while (head < tail) {
        bonsai_walk *here = queue[head++];
        bonsai_move moves[BONSAI_MAX_MOVES];
        int move_count = bonsai_moves(here, moves);
        total += move_count == 0;
        for (int i = 0; i < move_count; i++) {
            if (tail == capacity) {
                capacity *= 2;
                queue = realloc(queue, capacity * sizeof *queue);
            }
            queue[tail] = bonsai_copy(here);
            bonsai_play(queue[tail++], moves[i]);
        }
        bonsai_release(here);
    }
    free(queue);
    return total;
}
