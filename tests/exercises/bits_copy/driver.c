#include "runner/driver.h"
#include "prototypes.h"

static double run(bonsai_walk *walk, const bonsai_instance *instance)
{
    (void)instance;
    bits_copy(walk);
    return BONSAI_NO_ANSWER;
}

const bonsai_driver bonsai_exercise_driver = {
    .rules = &bonsai_bits_rules,
    .run = run,
};
