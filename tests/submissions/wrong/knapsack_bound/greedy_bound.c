/* Bounds by packing whole items greedily, which can be too low. */
/* Expect: [0, 0]  <-- a lost solution */
#include <bonsai/bonsai.h>
typedef struct {
    int item_count;
    const int *weights;
    const int *values;
    int best;
} knapsack;

static int bound(const knapsack *sack, int item, int room, int value)
{
    for (int i = item; i < sack->item_count; i++) {
        if (sack->weights[i] <= room) {
            room -= sack->weights[i];
            value += sack->values[i];
        }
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
    for (int take = 1; take >= 0; take--) {
        bonsai_play(walk, take);
        search(walk, sack, room - take * sack->weights[item], value + take * sack->values[item]);
        bonsai_undo(walk);
    }
}

int knapsack_bound(bonsai_walk *walk, int item_count, const int weights[], const int values[],
                   int capacity)
{
    knapsack sack = {item_count, weights, values, -1};
    search(walk, &sack, capacity, 0);
    return sack.best;
}
