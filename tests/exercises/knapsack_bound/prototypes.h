#include <bonsai/bonsai.h>

int knapsack_bound(bonsai_walk *walk, int item_count, const int weights[], const int values[],
                   int capacity);
