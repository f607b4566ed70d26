#include "exercises/versions_suite.h"

static void add_instances(bonsai_instances *instances, bonsai_random *random)
{
    for (int block_side = 2; block_side * block_side <= BONSAI_MAX_GRID_SIDE; block_side++) {
        bonsai_add_histories(instances, random, "blocks", block_side * block_side);
    }
}

const bonsai_suite bonsai_exercise_suite = {
    .rules = &bonsai_tape_rules,
    .add_instances = add_instances,
    .right = bonsai_reads_truly,
    .sound = bonsai_keeps_versions,
    .thrifty = bonsai_shares_all_it_can,
    .mistakes = bonsai_version_mistakes,
    .picture = "blocks:9/0,4,7,X",
    .showcase = "blocks:16/0,5,9,X",
    .portrayal = &bonsai_versions_portrayal,
};
