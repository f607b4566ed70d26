/* The known mistakes of backtracking. */
#include "judge/suite.h"

#include <math.h>

static double true_count(const bonsai_run *run)
{
    bonsai_tally truth;
    bonsai_error error;
    return bonsai_true_tally(run, &truth, &error) ? (double)truth.count : -1;
}

static bool is_a_count(const bonsai_run *run)
{
    return run->instance.question[0] == '\0' && !isnan(run->answer);
}

static bonsai_sign drops_the_result(const bonsai_run *run)
{
    bonsai_error ignored;
    if (!is_a_count(run) || run->tree->nodes == 1) {
        return BONSAI_SILENT;
    }
    bool sees_all = bonsai_exercise_suite.sound(run, &ignored);
    return sees_all ? bonsai_sign_of_answer(run, 0, true_count(run)) : BONSAI_AGAINST;
}

static bonsai_sign stops_at_the_first(const bonsai_run *run)
{
    double truth = true_count(run);
    const bonsai_tree *tree = run->tree;
    if (tree->solutions > 1 ||
        (tree->solutions == 1 && truth > 1 && !tree->stored[tree->newest].is_solution)) {
        return BONSAI_AGAINST;
    }
    return run->tree->solutions == 1 && truth > 1 ? BONSAI_FOR : BONSAI_SILENT;
}

static bool has_every_child(const bonsai_tree_node *node, bonsai_walk *walk, void *tree,
                            bonsai_error *finding)
{
    bonsai_move moves[BONSAI_MAX_MOVES];
    int move_count = bonsai_moves(walk, moves);
    for (int i = 0; i < move_count; i++) {
        if (!bonsai_tree_was_played(tree, node, moves[i])) {
            return bonsai_refuse(finding, "a move was cut");
        }
    }
    return true;
}

static bonsai_sign never_cuts(const bonsai_run *run)
{
    bonsai_error ignored;
    return bonsai_inspect(run, has_every_child, run->tree, &ignored) ? BONSAI_FOR : BONSAI_AGAINST;
}

static int count_with_one_diagonal(int size, int column, int rows[])
{
    int count = column == size ? 1 : 0;
    for (int row = 0; row < size && column < size; row++) {
        int earlier = 0;
        while (earlier < column && rows[earlier] != row &&
               rows[earlier] - row != column - earlier) {
            earlier++;
        }
        if (earlier == column) {
            rows[column] = row;
            count += count_with_one_diagonal(size, column + 1, rows);
        }
    }
    return count;
}

/** By symmetry, either diagonal alone gives the same count. */
static bonsai_sign tests_one_diagonal(const bonsai_run *run)
{
    int rows[BONSAI_MAX_SIDE] = {0};
    if (run->instance.question[0] != '\0') {
        return BONSAI_SILENT;
    }
    return bonsai_sign_of_answer(run, count_with_one_diagonal(run->size, 0, rows), true_count(run));
}

#define BACKTRACKING_MISTAKES                                                                      \
    {JUDGE_RIGHT, drops_the_result,                                                                \
     "the result is dropped: the solutions are reached, but what the recursive call returns is "   \
     "not added up"},                                                                              \
        {JUDGE_SOUND, stops_at_the_first,                                                          \
         "it stops at the first solution, and should go on to the others"},                        \
    {                                                                                              \
        JUDGE_THRIFTY, never_cuts,                                                                 \
            "it prunes only at the leaves: every move is played, and a bad one should be dropped " \
            "at once"                                                                              \
    }

static const char one_diagonal[] = "only one diagonal is tested; a queen attacks along two";

const bonsai_mistake bonsai_safety_mistakes[] = {{JUDGE_RIGHT, tests_one_diagonal, one_diagonal},
                                                 {0}};

const bonsai_mistake bonsai_backtracking_mistakes[] = {BACKTRACKING_MISTAKES, {0}};

const bonsai_mistake bonsai_queens_mistakes[] = {
    {JUDGE_RIGHT, tests_one_diagonal, one_diagonal},
    BACKTRACKING_MISTAKES,
    {0},
};
