#include "judge/games.h"
#include "search/games/games.h"

static void add_instances(bonsai_instances *instances, bonsai_random *random)
{
    for (int depth = 2; depth <= 5; depth++) {
        for (int i = 0; i < 6; i++) {
            bonsai_add_instance(instances, "random:%d,%d,%d", 2 + i / 2, depth,
                                bonsai_random_below(random, 10000));
        }
    }
    bonsai_add_game_trees(instances, "ragged", random);
}

static bool starts_with_most_merit(const bonsai_tree_node *node, bonsai_walk *walk, void *tree,
                                   bonsai_error *finding)
{
    const bonsai_tree_node *stored = ((const bonsai_tree *)tree)->stored;
    int first = node->first_child;
    /* To step on a move and straight back is not to search it. */
    while (first != BONSAI_NONE && stored[first].first_child == BONSAI_NONE &&
           !stored[first].is_read) {
        first = stored[first].next_sibling;
    }
    bonsai_move moves[BONSAI_MAX_MOVES];
    if (first == BONSAI_NONE || bonsai_moves_by_merit(walk, moves) == 0) {
        return true;
    }
    double merit = bonsai_merit(walk, stored[first].move);
    return merit >= bonsai_merit(walk, moves[0]) ||
           bonsai_refuse(finding,
                         "at %s it began with the move %d, of merit %g, though %d has merit %g",
                         bonsai_position_words(walk).text, stored[first].move, merit, moves[0],
                         bonsai_merit(walk, moves[0]));
}

/** Any search that keeps within the library's nodes passes. A larger one must show both ideas. */
static bool orders_and_cuts(const bonsai_run *run, bonsai_error *finding)
{
    bonsai_walk *walk = bonsai_tree_walk(run->tree, finding);
    if (walk == NULL) {
        return false;
    }
    bonsai_alphabeta_ordered(walk, -INFINITY, INFINITY);
    long long budget = bonsai_nodes(walk);
    bonsai_walk_free(walk);
    return run->tree->nodes <= budget ||
           (bonsai_inspect(run, starts_with_most_merit, run->tree, finding) &&
            bonsai_keeps_to_window(run, finding));
}

const bonsai_suite bonsai_exercise_suite = {
    .add_instances = add_instances,
    .right = bonsai_finds_value,
    .sound = bonsai_pins_value,
    .thrifty = orders_and_cuts,
    .can_start_anywhere = true,
    .mistakes = bonsai_alphabeta_mistakes,
    .picture = "random:3,3,3",
    .has_windows = true,
    .showcase = "tictactoe:5",
    .previous_rung = "alphabeta",
};
