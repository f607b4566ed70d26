/* Builds each order in an array, then plays it from the root, reports it and undoes it. */
#include <bonsai/bonsai.h>

static void arrange(bonsai_walk *walk, int items[], int place, unsigned used)
{
    if (place == bonsai_board_size(walk)) {
        for (int i = 0; i < place; i++) {
            bonsai_play(walk, items[i]);
        }
        bonsai_report(walk);
        for (int i = 0; i < place; i++) {
            bonsai_undo(walk);
        }
        return;
    }
    for (int i = 0; i < bonsai_board_size(walk); i++) {
        if (!(used >> i & 1)) {
            items[place] = i;
            arrange(walk, items, place + 1, used | 1u << i);
        }
    }
}

void permutations(bonsai_walk *walk)
{
    int items[20];
    arrange(walk, items, 0, 0);
}
