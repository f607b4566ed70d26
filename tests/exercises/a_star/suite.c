#include "exercises/maze_suite.h"

/** A copy that was overtaken while it waited may still get its turn, which does no harm. */
static bool searches_only_hopeful_squares(const bonsai_run *run, bonsai_error *finding)
{
    return maze_is_thrifty(run, 2, true, finding);
}

static const bonsai_mistake mistakes[] = {
    {JUDGE_RIGHT, maze_settles_for_longer,
     "it settles for a longer route: the guess is too high, the steps so far are not added to it, "
     "or a square that was reached once is refused to a shorter route"},
    {0},
};

const bonsai_suite bonsai_exercise_suite = {
    .rules = &bonsai_maze_rules,
    .add_instances = maze_add_instances,
    .right = maze_gives_fewest_steps,
    .sound = maze_proves_fewest_steps,
    .thrifty = searches_only_hopeful_squares,
    .mistakes = mistakes,
    .shows_guesses = true,
    .picture = "maze:...../.S.#./...#E/.....",
    .showcase = "maze:20,4",
    .previous_rung = "breadth-first",
};
