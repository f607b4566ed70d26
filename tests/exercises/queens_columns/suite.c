#include "judge/suite.h"
#include "search/size.h"

static void add_instances(bonsai_instances *instances, bonsai_random *random)
{
    (void)random;
    bonsai_add_sizes(instances, "queens", 1, 5);
}

static bool counts_each_board_once(const bonsai_run *run, bonsai_error *finding)
{
    bonsai_tally in_every_order;
    double orders = bonsai_size_of_permutations(run->size).leaves.roughly;
    return bonsai_true_tally(run, &in_every_order, finding) &&
           bonsai_answer_is(run, (double)in_every_order.count / orders, "the number of solutions",
                            finding);
}

static bool reaches_each_board(const bonsai_run *run, bonsai_error *finding)
{
    return bonsai_reaches_solutions_up_to(bonsai_sort_moves, run, finding);
}

/** A budget and not a rule about columns, so that one queen to a row passes as well. */
static bool keeps_to_one_line_a_queen(const bonsai_run *run, bonsai_error *finding)
{
    long long searched = run->tree->nodes - run->tree->leaves;
    long long needed = bonsai_size_of_uniform_tree(run->size, run->size - 1).nodes.exactly;
    return bonsai_never_repeats_up_to(bonsai_sort_moves, run, finding) &&
           (searched <= needed ||
            bonsai_refuse(
                finding, "it searched below %lld positions, where one queen to a column needs %lld",
                searched, needed));
}

const bonsai_suite bonsai_exercise_suite = {
    .rules = &bonsai_anywhere_rules,
    .add_instances = add_instances,
    .right = counts_each_board_once,
    .sound = reaches_each_board,
    .thrifty = keeps_to_one_line_a_queen,
    .picture = "queens:3",
    .showcase = "queens:5",
    .previous_rung = "anywhere",
};
