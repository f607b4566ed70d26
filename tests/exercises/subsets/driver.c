#include "runner/driver.h"
#include "prototypes.h"

#include <string.h>

static double run(bonsai_walk *walk, const bonsai_instance *instance)
{
    if (strcmp(instance->question, "count") == 0) {
        return (double)subsets_count(walk);
    }
    if (strcmp(instance->question, "sum") == 0) {
        return subsets_sum(walk);
    }
    if (strcmp(instance->question, "best") == 0) {
        return subsets_best(walk);
    }
    subsets_list(walk);
    return BONSAI_NO_ANSWER;
}

const bonsai_driver bonsai_exercise_driver = {
    .rules = &bonsai_knapsack_rules,
    .run = run,
};
