#include "runner/driver.h"
#include "prototypes.h"

static double run(bonsai_walk *walk, const bonsai_instance *instance)
{
    (void)instance;
    return star1(walk, -INFINITY, INFINITY);
}

const bonsai_driver bonsai_exercise_driver = {.run = run};
