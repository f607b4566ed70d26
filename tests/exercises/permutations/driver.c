#include "runner/driver.h"
#include "prototypes.h"

static double run(bonsai_walk *walk, const bonsai_instance *instance)
{
    (void)instance;
    permutations(walk);
    return BONSAI_NO_ANSWER;
}

const bonsai_driver bonsai_exercise_driver = {
    .rules = &bonsai_permutations_rules,
    .run = run,
    .withholds_promising = true,
};
