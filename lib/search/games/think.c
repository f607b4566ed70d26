/* A player that is perfect when it has the time to be. */
#include "search/games/games.h"

static void choose_perfectly(bonsai_walk *walk, void *context)
{
    bonsai_choice *choice = context;
    choice->value = bonsai_solve_game(walk);
    choice->is_exact = bonsai_best_line(walk, choice->value, &choice->move, 1) == 1;
}

bonsai_choice bonsai_think(bonsai_walk *walk, bonsai_budget budget)
{
    const bonsai_rules *rules = bonsai_rules_of(walk);
    bonsai_choice choice = {0};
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
