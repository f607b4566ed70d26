#include "search/problem.h"

#include "support/array.h"

#include <assert.h>
#include <string.h>
#include <strings.h>

static const bonsai_method exhaustive = {
    .name = "exhaustive",
    .label = "try everything",
    .idea = "try every move",
    .is_rung = true,
};

static const bonsai_method pruned = {
    .name = "pruned",
    .label = "prune",
    .idea = "drop a bad position early",
    .cut_meaning = "hopeless: pruned",
    .is_rung = true,
};

static const bonsai_method by_copy = {
    .name = "copy",
    .idea = "pass a longer copy down",
    .cut_meaning = "hopeless: pruned",
    .search = BONSAI_SEARCH_BY_COPY,
};

static const bonsai_method by_iteration = {
    .name = "iterate",
    .idea = "the first variant, then the next",
    .cut_meaning = "hopeless: pruned",
    .search = BONSAI_SEARCH_BY_ITERATION,
};

static const bonsai_method with_table = {
    .name = "memo",
    .label = "remember",
    .idea = "search each future only once",
    .cut_meaning = "hopeless: pruned",
    .search = BONSAI_SEARCH_WITH_TABLE,
    .is_rung = true,
};

static const bonsai_method with_bound = {
    .name = "bound",
    .label = "bound",
    .idea = "skip what cannot beat the best",
    .cut_meaning = "hopeless, or no better than the best",
    .search = BONSAI_SEARCH_WITH_BOUND,
    .is_rung = true,
};

static const bonsai_method by_levels = {
    .name = "levels",
    .label = "remember nothing",
    .idea = "level by level, remembering nothing",
    .search = BONSAI_SEARCH_BREADTH_FIRST,
    .is_rung = true,
};

static const bonsai_method breadth_first = {
    .name = "breadth-first",
    .label = "breadth-first",
    .idea = "level by level, each place once",
    .search = BONSAI_SEARCH_BREADTH_FIRST,
    .is_rung = true,
};

static const bonsai_method a_star = {
    .name = "a-star",
    .label = "A*",
    .idea = "A*, the most hopeful place first",
    .search = BONSAI_SEARCH_A_STAR,
    .is_rung = true,
};

/** It is no rung, for it may give a worse answer than the others. */
static const bonsai_method beam = {
    .name = "beam",
    .label = "beam",
    .idea = "keep the best few of each level",
    .search = BONSAI_SEARCH_BEAM,
    .width = 3,
};

void bonsai_problem_insert(bonsai_problem *problem, int place, bonsai_method method)
{
    assert(problem->method_count < BONSAI_MAX_METHODS);
    for (int i = problem->method_count; i > place; i--) {
        problem->methods[i] = problem->methods[i - 1];
    }
    problem->methods[place] = method;
    problem->method_count++;
}

static bonsai_method *add(bonsai_problem *problem, bonsai_method method, const bonsai_rules *rules)
{
    method.rules = *rules;
    bonsai_problem_insert(problem, problem->method_count, method);
    return &problem->methods[problem->method_count - 1];
}

static void add_fitting_methods(bonsai_problem *problem, const bonsai_rules *rules)
{
    add(problem, exhaustive, rules)->rules.is_promising = NULL;
    if (rules->is_promising != NULL) {
        add(problem, pruned, rules);
    }
    add(problem, by_copy, rules);
    add(problem, by_iteration, rules);
    if (rules->key != NULL) {
        /* A ladder answers one question. With values that is the best, which a count is not. */
        add(problem, with_table, rules)->is_rung = rules->value == NULL;
    }
    if (rules->value != NULL && rules->bound != NULL) {
        add(problem, with_bound, rules);
    }
    if (rules->value != NULL && rules->estimate != NULL) {
        add(problem, beam, rules);
    }
}

/** A path can go round in circles, so no search here goes to the bottom of the tree. The fewest
 *  moves need not be the cheapest, and a ladder answers one question. */
static void add_path_methods(bonsai_problem *problem, const bonsai_rules *rules)
{
    bool counts_moves = rules->cost == NULL;
    if (rules->key != NULL && counts_moves) {
        add(problem, by_levels, rules)->rules.key = NULL;
    }
    add(problem, breadth_first, rules)->is_rung = counts_moves;
    add(problem, a_star, rules);
    add(problem, beam, rules)->rules.value = NULL;
}

bool bonsai_problem_from_rules(bonsai_problem *problem, const bonsai_rules *rules, const char *spec,
                               bonsai_error *error)
{
    bonsai_walk *walk = bonsai_walk_new(rules, spec, error);
    if (walk == NULL) {
        return false;
    }
    bonsai_view view;
    bonsai_describe(walk, &view);
    bonsai_walk_free(walk);

    *problem = (bonsai_problem){.spec = spec};
    bonsai_append(problem->title, sizeof problem->title, "%s",
                  view.problem[0] != '\0' ? view.problem : spec);
    problem->is_game = bonsai_is_game(rules);
    if (problem->is_game) {
        bonsai_add_game_methods(problem, rules);
    } else if (bonsai_seeks_path(rules)) {
        add_path_methods(problem, rules);
    } else {
        add_fitting_methods(problem, rules);
    }
    return true;
}

int bonsai_problem_place_of(const bonsai_problem *problem, const char *name)
{
    for (int i = 0; i < problem->method_count; i++) {
        if (strcasecmp(problem->methods[i].name, name) == 0) {
            return i;
        }
    }
    return -1;
}

static const bonsai_method *last_rung(const bonsai_problem *problem, bool must_list)
{
    const bonsai_method *method = &problem->methods[problem->method_count - 1];
    while (!method->is_rung || (must_list && !bonsai_method_can_list(method))) {
        method--;
    }
    return method;
}

const bonsai_method *bonsai_problem_plain_method(const bonsai_problem *problem)
{
    if (bonsai_seeks_path(&problem->methods[0].rules)) {
        return &problem->methods[bonsai_problem_place_of(problem, breadth_first.name)];
    }
    return problem->is_game ? &problem->methods[0] : last_rung(problem, true);
}

static void explain_absence(const bonsai_problem *problem, const char *name, bonsai_error *error)
{
    static const struct {
        const char *method;
        bool is_for_games;
        const char *rules;
    } needs[] = {
        {"pruned", false, "an `is_promising` rule"},   {"memo", false, "a `key` rule"},
        {"bound", false, "`value` and `bound` rules"}, {"minimax", true, "a game without dice"},
        {"alphabeta", true, "a game without dice"},    {"early-exit", true, "a `value_range` rule"},
        {"ordered", true, "a `merit` rule"},           {"table", true, "a `key` rule"},
        {"deepening", true, "an `estimate` rule"},     {"a-star", false, "a `distance` rule"},
        {"breadth-first", false, "a `distance` rule"},
    };
    char choices[256] = "";
    for (int i = 0; i < problem->method_count; i++) {
        if (strcmp(problem->methods[i].name, "fast") != 0) {
            bonsai_append(choices, sizeof choices, "%s, ", problem->methods[i].name);
        }
    }
    bonsai_refuse(error, "%s has no algorithm \"%s\"; choose from %sfast", problem->spec, name,
                  choices);
    for (int i = 0; i < BONSAI_LENGTH(needs); i++) {
        if (strcasecmp(needs[i].method, name) != 0 || needs[i].is_for_games != problem->is_game ||
            bonsai_seeks_path(&problem->methods[0].rules)) {
            continue;
        }
        if (problem->is_game && problem->methods[0].rules.probability != NULL) {
            bonsai_refuse(error, "%s cannot weigh the dice of %s; choose from %sfast", name,
                          problem->spec, choices);
        } else {
            bonsai_refuse(error, "%s needs %s, which %s lacks; choose from %sfast", name,
                          needs[i].rules, problem->spec, choices);
        }
    }
}

const bonsai_method *bonsai_problem_method(const bonsai_problem *problem, const char *name,
                                           bonsai_error *error)
{
    if (strcasecmp(name, "fast") == 0 && !problem->is_game) {
        return last_rung(problem, false);
    }
    int place = bonsai_problem_place_of(problem, name);
    if (place < 0) {
        explain_absence(problem, name, error);
        return NULL;
    }
    return &problem->methods[place];
}
