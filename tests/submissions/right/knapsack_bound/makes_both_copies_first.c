/* Plays "leave" and "take" on two copies, and then searches below "take" first. */
#include <bonsai/bonsai.h>
typedef struct {
    int item_count;
    const int *weights;
    const int *values;
    int best;
} knapsack;

static int bound(const knapsack *sack, int item, int room, int value)
{
    (void)room;
    for (int i = item; i < sack->item_count; i++) {
        value += sack->values[i];
    }
    return value;
}

static void search(bonsai_walk *walk, knapsack *sack, int room, int value)
{
    int item = bonsai_depth(walk);
    if (room < 0) {
        return;
    }
    if (bonsai_is_over(walk)) {
        if (value > sack->best) {
            sack->best = value;
        }
        return;
    }
    if (bound(sack, item, room, value) <= sack->best) {
        return;
    }
    bonsai_walk *left = bonsai_copy(walk);
    bonsai_walk *taken = bonsai_copy(walk);
    bonsai_play(left, 0);
    bonsai_play(taken, 1);
    search(taken, sack, room - sack->weights[item], value + sack->values[item]);
    search(left, sack, room, value);
    bonsai_release(left);
    bonsai_release(taken);
}

int knapsack_bound(bonsai_walk *walk, int item_count, const int weights[], const int values[],
                   int capacity)
{
    knapsack sack = {item_count, weights, values, -1};
    search(walk, &sack, capacity, 0);
    return sack.best;
}
