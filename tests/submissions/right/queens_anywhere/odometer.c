/* Turns the walk like an odometer, with no recursion, and tests with bit masks. */
#include <bonsai/bonsai.h>

static bool is_peaceful(const bonsai_walk *walk)
{
    int size = bonsai_board_size(walk);
    unsigned long long lines = 0;
    for (int i = 0; i < size; i++) {
        int row = bonsai_move_at(walk, i) / size;
        int column = bonsai_move_at(walk, i) % size;
        unsigned long long mine = 1ULL << row | 1ULL << (8 + column) | 1ULL << (16 + row + column) |
                                  1ULL << (40 + row - column);
        if (lines & mine) {
            return false;
        }
        lines |= mine;
    }
    return true;
}

long long queens_anywhere(bonsai_walk *walk)
{
    int size = bonsai_board_size(walk);
    long long count = 0;
    for (;;) {
        while (!bonsai_is_over(walk)) {
            bonsai_play(walk, size * size - 1);
        }
        count += is_peaceful(walk);
        int square = 0;
        while (square == 0) {
            if (bonsai_depth(walk) == 0) {
                return count;
            }
            square = bonsai_move_at(walk, bonsai_depth(walk) - 1);
            bonsai_undo(walk);
        }
        bonsai_play(walk, square - 1);
    }
}
