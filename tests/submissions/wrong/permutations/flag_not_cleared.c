/* Undoes the move, but leaves the item marked as used. */
/* Expect: the solution [1, 0] was never reported */
#include <bonsai/bonsai.h>

static void arrange(bonsai_walk *walk, bool used[])
{
    if (bonsai_is_over(walk)) {
        bonsai_report(walk);
        return;
    }
    for (int item = 0; item < bonsai_board_size(walk); item++) {
        if (!used[item]) {
            used[item] = true;
            bonsai_play(walk, item);
            arrange(walk, used);
            bonsai_undo(walk);
        }
    }
}

void permutations(bonsai_walk *walk)
{
    bool used[20] = {false};
    arrange(walk, used);
}
