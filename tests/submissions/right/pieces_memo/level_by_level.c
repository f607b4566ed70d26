/* Keeps one copy for each set of rows, with the number of ways to reach it; no recursion. */
#include <bonsai/bonsai.h>
#include <stdlib.h>

long long pieces_memo(bonsai_walk *walk)
{
    size_t key_count = (size_t)1 << bonsai_board_size(walk);
    long long *ways = calloc(key_count, sizeof *ways);
    bonsai_walk **boards = calloc(key_count, sizeof *boards);
    ways[0] = 1;
    boards[0] = bonsai_copy(walk);
    for (size_t used = 0; used < key_count; used++) {
        if (boards[used] == NULL) {
            continue;
        }
        bonsai_move rows[BONSAI_MAX_MOVES];
        int row_count = bonsai_moves(boards[used], rows);
        for (int i = 0; i < row_count; i++) {
            size_t next = used | (size_t)1 << rows[i];
            if (next == used) {
                continue;
            }
            if (boards[next] == NULL) {
                boards[next] = bonsai_copy(boards[used]);
                bonsai_play(boards[next], rows[i]);
            }
            ways[next] += ways[used];
        }
        bonsai_release(boards[used]);
    }
    long long count = ways[key_count - 1];
    free(ways);
    free(boards);
    return count;
}
