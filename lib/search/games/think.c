/* A player that is perfect when it has the time to be. */
#include "search/games/games.h"

#include "support/process.h"

static void choose_perfectly(bonsai_walk *walk, void *context)
{
    bonsai_choice *choice = context;
    choice->value = bonsai_solve_game(walk);
    choice->is_exact = bonsai_best_line(walk, choice->value, &choice->move, 1) == 1;
}

static void choose_by_star1(bonsai_walk *walk, void *choice)
{
    *(bonsai_choice *)choice = bonsai_star1_choice(walk);
}

/** The first round is finished whatever the budget, so that there is a move. */
static bonsai_choice deepen_star1(bonsai_walk *walk, bonsai_budget budget)
{
    bonsai_shared *shared = walk->shared;
    const int old_horizon = shared->horizon;
    const double deadline = bonsai_seconds_now() + budget.seconds;
    const long long last_node = shared->nodes + budget.nodes;
    bonsai_choice choice = {0};
    bonsai_budget left = {0};

    for (int depth = 1; !choice.is_exact; depth++) {
        bonsai_choice round;
        long long estimates = shared->estimates;
        shared->horizon = walk->node->decisions + depth;
        if (!bonsai_work_within(walk, left, choose_by_star1, &round)) {
            break;
        }
        choice = (bonsai_choice){round.move, round.value, depth, shared->estimates == estimates};
        left.seconds = budget.seconds > 0 ? fmax(deadline - bonsai_seconds_now(), 1e-9) : 0;
        left.nodes =
            budget.nodes > 0 ? (last_node > shared->nodes ? last_node - shared->nodes : 1) : 0;
    }
    shared->horizon = old_horizon;
    return choice;
}

bonsai_choice bonsai_think(bonsai_walk *walk, bonsai_budget budget)
{
    const bonsai_rules *rules = bonsai_rules_of(walk);
    bonsai_choice choice = {0};
    if (rules->probability != NULL && rules->estimates_are_means) {
        return deepen_star1(walk, budget);
    }
    if (rules->estimate == NULL || rules->probability != NULL) {
        choose_perfectly(walk, &choice); /* There is nothing to fall back on. */
        return choice;
    }
    bonsai_budget half = {.seconds = budget.seconds / 2, .nodes = (budget.nodes + 1) / 2};
    if (bonsai_work_within(walk, half, choose_perfectly, &choice)) {
        return choice;
    }
    return bonsai_deepen(walk, half);
}
