/* The methods that a game's rules allow. */
#include "search/games/games.h"
#include "search/problem.h"

static double plain_alphabeta(bonsai_walk *walk)
{
    return bonsai_alphabeta(walk, -INFINITY, INFINITY);
}

static double ordered_alphabeta(bonsai_walk *walk)
{
    return bonsai_alphabeta_ordered(walk, -INFINITY, INFINITY);
}

static double alphabeta_with_table(bonsai_walk *walk)
{
    return bonsai_alphabeta_with_table(walk, -INFINITY, INFINITY);
}

static double plain_star1(bonsai_walk *walk)
{
    return bonsai_star1(walk, -INFINITY, INFINITY);
}

static const char *cut_meaning_of(const bonsai_method *method)
{
    if (method->evaluate == plain_star1) {
        return "cut off: it cannot matter";
    }
    return method->evaluate == bonsai_early_exit ? "cut off: nothing can be better"
                                                 : "cut off: β ≤ α";
}

static void add(bonsai_problem *problem, const bonsai_rules *rules, bool is_allowed,
                bonsai_method method)
{
    if (is_allowed) {
        method.rules = *rules;
        method.has_windows = method.search == BONSAI_SEARCH_PRUNED_GAME &&
                             method.evaluate != bonsai_early_exit && method.evaluate != plain_star1;
        method.cut_meaning = cut_meaning_of(&method);
        bonsai_problem_insert(problem, problem->method_count, method);
    }
}

static bonsai_method rung(const char *name, const char *label, const char *idea,
                          double (*evaluate)(bonsai_walk *walk))
{
    bool sees_all = evaluate == bonsai_minimax || evaluate == bonsai_expectiminimax;
    return (bonsai_method){.name = name,
                           .label = label,
                           .idea = idea,
                           .search =
                               sees_all ? BONSAI_SEARCH_WHOLE_GAME : BONSAI_SEARCH_PRUNED_GAME,
                           .evaluate = evaluate,
                           .is_rung = true};
}

void bonsai_add_game_methods(bonsai_problem *problem, const bonsai_rules *rules)
{
    bool has_no_dice = rules->probability == NULL;
    bonsai_method weighing =
        rung("expectiminimax", "expectiminimax", "weigh the dice", bonsai_expectiminimax);
    bonsai_method pruning = rung("star1", "Star1", "Star1 prunes even the dice", plain_star1);
    weighing.is_rung = pruning.is_rung = !has_no_dice;

    add(problem, rules, has_no_dice,
        rung("minimax", "minimax", "minimax reads every leaf", bonsai_minimax));
    add(problem, rules, has_no_dice && rules->value_range != NULL,
        rung("early-exit", "early exit", "stop at the first win", bonsai_early_exit));
    add(problem, rules, has_no_dice,
        rung("alphabeta", "alpha-beta", "alpha-beta skips what cannot matter", plain_alphabeta));
    add(problem, rules, has_no_dice && rules->merit != NULL,
        rung("ordered", "ordering", "try the likeliest move first", ordered_alphabeta));
    add(problem, rules, has_no_dice && rules->key != NULL,
        rung("table", "table", "remember each position", alphabeta_with_table));
    add(problem, rules, true, weighing);
    add(problem, rules, true, pruning);
    add(problem, rules, true,
        (bonsai_method){.name = "count",
                        .idea = "every way that it can go",
                        .search = BONSAI_SEARCH_COUNTING_GAMES});
    add(problem, rules, has_no_dice && rules->estimate != NULL,
        (bonsai_method){.name = "deepening",
                        .idea = "one move deeper each round",
                        .search = BONSAI_SEARCH_DEEPENING});
    add(problem, rules, true,
        (bonsai_method){.name = "fast",
                        .idea = "the quickest exact search",
                        .search = BONSAI_SEARCH_QUICKEST,
                        .evaluate = !has_no_dice && rules->estimates_are_means
                                        ? plain_star1
                                        : bonsai_solve_game});
}
