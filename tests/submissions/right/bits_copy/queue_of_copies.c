/* Goes level by level, with a queue of copies and no recursion. */
#include <bonsai/bonsai.h>
#include <stdlib.h>

void bits_copy(const bonsai_walk *walk)
{
    bonsai_walk **queue = malloc(sizeof *queue * ((size_t)2 << bonsai_board_size(walk)));
    size_t head = 0;
    size_t tail = 0;
    queue[tail++] = bonsai_copy(walk);
    while (head < tail) {
        bonsai_walk *next = queue[head++];
        if (bonsai_is_over(next)) {
            bonsai_report(next);
        } else {
            for (int bit = 1; bit >= 0; bit--) {
                queue[tail] = bonsai_copy(next);
                bonsai_play(queue[tail++], bit);
            }
        }
        bonsai_release(next);
    }
    free(queue);
}
