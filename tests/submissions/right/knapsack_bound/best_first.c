/* Keeps a pool of copies, and always goes on from the one with the highest bound. */
#include <bonsai/bonsai.h>
#include <stdlib.h>
typedef struct {
    bonsai_walk *walk;
    int room;
    int value;
    double bound;
} position;

int knapsack_bound(bonsai_walk *walk, int item_count, const int weights[], const int values[],
                   int capacity)
{
    position *pool = malloc(sizeof *pool);
    size_t count = 0;
    pool[count++] = (position){bonsai_copy(walk), capacity, 0, 0};
    int best = -1;
    while (best < 0) {
        size_t top = 0;
        for (size_t i = 1; i < count; i++) {
            if (pool[i].bound > pool[top].bound) {
                top = i;
            }
        }
        position here = pool[top];
        pool[top] = pool[--count];
        pool = realloc(pool, (count + 2) * sizeof *pool);
        int item = bonsai_depth(here.walk);
        if (item == item_count) {
            best = here.value;
        }
        for (int take = 0; take <= 1 && best < 0; take++) {
            position next = {NULL, here.room - take * weights[item],
                             here.value + take * values[item], 0};
            if (next.room < 0) {
                continue;
            }
            next.bound = next.value;
            int room = next.room;
            for (int i = item + 1; i < item_count && room > 0; i++) {
                next.bound +=
                    weights[i] <= room ? values[i] : (double)values[i] * room / weights[i];
                room -= weights[i];
            }
            next.walk = bonsai_copy(here.walk);
            bonsai_play(next.walk, take);
            pool[count++] = next;
        }
        bonsai_release(here.walk);
    }
    while (count > 0) {
        bonsai_release(pool[--count].walk);
    }
    free(pool);
    return best;
}
