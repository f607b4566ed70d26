#include "runner/driver.h"

#include "prototypes.h"

#include <stdlib.h>

enum { PLAYOUTS_IN_A_MATCH = 30 };

/** The question is the number of playouts. The seed comes from the instance, so that a run can be
 *  repeated by hand. */
static double run(bonsai_walk *walk, const bonsai_instance *instance)
{
    int playouts = (int)strtol(instance->question, NULL, 10);
    unsigned long long seed = 0;
    for (const char *letter = instance->text; *letter != '\0'; letter++) {
        seed = 31 * seed + (unsigned char)*letter;
    }
    bonsai_random random = bonsai_random_seeded(seed);
    return monte_carlo(walk, &random, playouts > 0 ? playouts : PLAYOUTS_IN_A_MATCH);
}

const bonsai_driver bonsai_exercise_driver = {.run = run};
