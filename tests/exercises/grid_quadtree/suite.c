#include "exercises/versions_suite.h"

static void add_instances(bonsai_instances *instances, bonsai_random *random)
{
    for (int side = 1; side <= BONSAI_MAX_GRID_SIDE; side *= 2) {
        bonsai_add_histories(instances, random, "quadtree", side);
    }
}

const bonsai_suite bonsai_exercise_suite = {
    .rules = &bonsai_tape_rules,
    .add_instances = add_instances,
    .right = bonsai_reads_truly,
    .sound = bonsai_keeps_versions,
    .thrifty = bonsai_shares_all_it_can,
    .mistakes = bonsai_version_mistakes,
    .picture = "quadtree:4/0,1,2,X",
    .showcase = "quadtree:16/0,5,9,X",
    .portrayal = &bonsai_versions_portrayal,
};
