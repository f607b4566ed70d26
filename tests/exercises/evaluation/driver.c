#include "runner/driver.h"
#include "prototypes.h"

#include <stdlib.h>

static double run(bonsai_walk *walk, const bonsai_instance *instance)
{
    return evaluation(walk, (int)strtol(instance->question, NULL, 10), -INFINITY, INFINITY);
}

const bonsai_driver bonsai_exercise_driver = {.run = run, .withholds_range = true};
