/* Mends the count of squares, but still keeps two knights out of one row. */
/* Expect: it returned 4, but the number of solutions is 6 */
#include <bonsai/bonsai.h>
#include <stdlib.h>

static bool is_attacked(const bonsai_walk *walk, int square)
{
    int size = bonsai_board_size(walk);
    for (int i = 0; i < bonsai_depth(walk); i++) {
        int other = bonsai_move_at(walk, i);
        int down = abs(square / size - other / size);
        int across = abs(square % size - other % size);
        if (down == 0 || down * across == 2) {
            return true;
        }
    }
    return false;
}

static bool leaves_room(const bonsai_walk *walk, int square)
{
    int size = bonsai_board_size(walk);
    int squares_after = size * size - 1 - square;
    int knights_after = size - 1 - bonsai_depth(walk);
    return squares_after >= knights_after;
}

long long knights_repair(bonsai_walk *walk)
{
    if (bonsai_is_over(walk)) {
        return 1;
    }
    bonsai_move moves[BONSAI_MAX_MOVES];
    int move_count = bonsai_moves(walk, moves);
    long long count = 0;
    for (int i = 0; i < move_count; i++) {
        if (leaves_room(walk, moves[i]) && !is_attacked(walk, moves[i])) {
            bonsai_play(walk, moves[i]);
            count += knights_repair(walk);
            bonsai_undo(walk);
        }
    }
    return count;
}
