/* Makes one copy for each string, and plays all its bits from the start. */
#include <bonsai/bonsai.h>
void bits_copy(const bonsai_walk *walk)
{
    int left = bonsai_board_size(walk) - bonsai_depth(walk);
    for (long number = 0; number < 1L << left; number++) {
        bonsai_walk *copy = bonsai_copy(walk);
        for (int i = 0; i < left; i++) {
            bonsai_play(copy, (int)(number >> i & 1));
        }
        bonsai_report(copy);
        bonsai_release(copy);
    }
}
