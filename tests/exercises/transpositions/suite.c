#include "judge/games.h"

static void add_instances(bonsai_instances *instances, bonsai_random *random)
{
    enum { BOARDS_OF_EACH_SIZE = 16 };
    for (int size = 2; size <= 12; size++) {
        for (int i = 0; i < BOARDS_OF_EACH_SIZE; i++) {
            bonsai_add_instance(instances, "token:%d,%d", size,
                                bonsai_random_below(random, 100000));
        }
    }
}

static bool keeps_within_budget(const bonsai_run *run, bonsai_error *finding)
{
    int budget = 30 * run->size * run->size;
    return run->tree->nodes <= budget ||
           bonsai_refuse(finding,
                         "it visited %s nodes, and the budget is %s; does the table ever answer?",
                         bonsai_commas(run->tree->nodes).text, bonsai_commas(budget).text);
}

const bonsai_suite bonsai_exercise_suite = {
    .add_instances = add_instances,
    .right = bonsai_finds_value,
    .sound = bonsai_pins_value,
    .thrifty = keeps_within_budget,
    .picture = "token:3,3",
    .showcase = "token:10",
    .previous_rung = "alphabeta",
};
