#include "runner/driver.h"
#include "exercises/fence_answer.h"
#include "problems/maze/maze.h"
#include "prototypes.h"

static double run(bonsai_walk *walk, const bonsai_instance *instance)
{
    (void)instance;
    return fence_number_of(fence(walk));
}

const bonsai_driver bonsai_exercise_driver = {
    .rules = &bonsai_maze_rules,
    .run = run,
};
