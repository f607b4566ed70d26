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

static bool pins_the_value(const bonsai_run *run, bonsai_error *finding)
{
    bonsai_error gap;
    return bonsai_pins_value(run, &gap) ||
           bonsai_refuse(finding,
                         "%s; is a bound taken for a value, or does the key leave something out?",
                         gap.message);
}

static bool keeps_within_budget(const bonsai_run *run, bonsai_error *finding)
{
    int budget = 30 * run->size * run->size;
    return run->tree->nodes <= budget ||
           bonsai_refuse(finding,
                         "it visited %s nodes, and the budget is %s; does it cut on alpha >= beta, "
                         "and store bounds as well as exact values?",
                         bonsai_commas(run->tree->nodes).text, bonsai_commas(budget).text);
}

const bonsai_suite bonsai_exercise_suite = {
    .add_instances = add_instances,
    .right = bonsai_finds_value,
    .sound = pins_the_value,
    .thrifty = keeps_within_budget,
    .picture = "token:3,8",
    .showcase = "token:10",
    .previous_rung = "alphabeta",
};
