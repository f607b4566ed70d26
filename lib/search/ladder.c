#include "search/ladder.h"

#include "search/games/games.h"
#include "search/paths/frontier.h"
#include "search/survey.h"

#include <string.h>

static const bonsai_method best_case = {.name = "best case", .label = "α-β at best"};

static bonsai_size size_from(bonsai_estimate estimate)
{
    return (bonsai_size){BONSAI_SIZE_ESTIMATED, bonsai_count_rough(estimate.nodes),
                         bonsai_count_rough(estimate.leaves)};
}

bool bonsai_method_predict(const bonsai_method *method, const char *spec, bonsai_size *size,
                           bonsai_error *error)
{
    *size = method->formula;
    if (size->source != BONSAI_SIZE_UNKNOWN || !bonsai_method_has_fixed_tree(method)) {
        return true;
    }
    bonsai_walk *walk = bonsai_method_walk(method, spec, error);
    if (walk == NULL) {
        return false;
    }
    bonsai_random random = bonsai_random_seeded(1);
    *size = size_from(bonsai_survey_size(walk, &random));
    bool is_done = bonsai_went_well(walk, error);
    bonsai_walk_free(walk);
    return is_done;
}

static bool is_within_allowance(void *context, long long nodes)
{
    bonsai_allowance *allowed = context;
    allowed->is_spent |= nodes > allowed->nodes;
    return !allowed->is_spent &&
           (allowed->pulse == NULL || allowed->pulse(allowed->context, nodes));
}

/** The oracle's work is not counted, but it does use up the allowance. */
static void run_best_case(bonsai_walk *walk)
{
    bonsai_error error;
    bonsai_walk *oracle = bonsai_walk_from(bonsai_rules_of(walk), bonsai_state_of(walk), &error);
    if (oracle == NULL) {
        bonsai_halt_out_of_memory(walk);
        return;
    }
    oracle->shared->pulse = walk->shared->pulse;
    oracle->shared->pulse_context = walk->shared->pulse_context;
    bonsai_walk_best_case(walk, oracle);
    if (!bonsai_went_well(oracle, &error)) {
        bonsai_halt(walk, "%s", error.message);
    }
    bonsai_walk_free(oracle);
}

bool bonsai_rung_run(bonsai_rung *rung, bonsai_walk *walk, bonsai_allowance allowed,
                     bonsai_error *error)
{
    rung->tree = bonsai_tree_record(walk, error);
    if (rung->tree == NULL) {
        return false;
    }
    walk->shared->pulse = is_within_allowance;
    walk->shared->pulse_context = &allowed;
    if (rung->method == &best_case) {
        run_best_case(walk);
    } else {
        bonsai_method_run(rung->method, walk, NULL, NULL);
    }
    walk->shared->pulse_context = NULL;

    if (walk->shared->is_full) {
        allowed = (bonsai_allowance){.nodes = BONSAI_MAX_WAITING, .is_spent = true};
    }
    if (!allowed.is_spent) {
        rung->size = (bonsai_size){BONSAI_SIZE_COUNTED, bonsai_count_exact(bonsai_nodes(walk)),
                                   bonsai_count_exact(bonsai_leaves(walk))};
        return bonsai_went_well(walk, error);
    }
    bonsai_tree_free(rung->tree);
    rung->tree = NULL;
    if (rung->size.source == BONSAI_SIZE_UNKNOWN) {
        rung->size = (bonsai_size){BONSAI_SIZE_AT_LEAST, bonsai_count_rough((double)allowed.nodes),
                                   bonsai_count_rough((double)bonsai_leaves(walk))};
    }
    return true;
}

static bool is_worth_running(bonsai_size predicted, bonsai_allowance allowed)
{
    /* An estimate may be too high, so a search near the limit gets its chance. */
    double margin = predicted.source == BONSAI_SIZE_ESTIMATED ? 1.5 : 1;
    return predicted.nodes.roughly <= margin * (double)allowed.nodes;
}

bool bonsai_rung_measure(bonsai_rung *rung, const char *spec, bonsai_allowance allowed,
                         bonsai_error *error)
{
    if (!bonsai_method_predict(rung->method, spec, &rung->size, error)) {
        return false;
    }
    if (!is_worth_running(rung->size, allowed)) {
        return true;
    }
    bonsai_walk *walk = bonsai_method_walk(rung->method, spec, error);
    bool is_measured = walk != NULL && bonsai_rung_run(rung, walk, allowed, error);
    bonsai_walk_free(walk);
    return is_measured;
}

/** No order does worse than the best, so a counted alpha-beta puts a ceiling on an estimate. */
static void keep_below_alphabeta(const bonsai_ladder *ladder, bonsai_size *estimate)
{
    for (int i = 0; i < ladder->rung_count; i++) {
        const bonsai_rung *rung = &ladder->rungs[i];
        bool is_alphabeta =
            !strcmp(rung->method->name, "alphabeta") || !strcmp(rung->method->name, "ordered");
        if (is_alphabeta && rung->tree != NULL &&
            rung->size.nodes.roughly < estimate->nodes.roughly) {
            *estimate =
                size_from((bonsai_estimate){rung->size.nodes.roughly, rung->size.leaves.roughly});
        }
    }
}

static bool measure_best_case(bonsai_ladder *ladder, bonsai_allowance allowed, bonsai_error *error)
{
    const bonsai_problem *problem = ladder->problem;
    const bonsai_rules *rules = &problem->methods[0].rules;
    bonsai_rung *rung = &ladder->rungs[ladder->entry_count++];
    *rung = (bonsai_rung){&best_case, problem->best_case, NULL};
    if (rung->size.source == BONSAI_SIZE_UNKNOWN) {
        bonsai_walk *scout = bonsai_walk_new(rules, problem->spec, error);
        if (scout == NULL) {
            return false;
        }
        bonsai_random random = bonsai_random_seeded(1);
        rung->size = size_from(bonsai_estimate_best_case(scout, &random));
        keep_below_alphabeta(ladder, &rung->size);
        bonsai_walk_free(scout);
    }
    bonsai_walk *walk = bonsai_walk_new(rules, problem->spec, error);
    bool is_measured = walk != NULL && bonsai_rung_run(rung, walk, allowed, error);
    bonsai_walk_free(walk);
    return is_measured;
}

bool bonsai_ladder_measure(bonsai_ladder *ladder, const bonsai_problem *problem,
                           bonsai_pulse *pulse, void *context, bonsai_error *error)
{
    *ladder = (bonsai_ladder){.problem = problem};
    bonsai_allowance allowed = {.nodes = BONSAI_MAX_RUNG_NODES, .pulse = pulse, .context = context};
    for (int i = 0; i < problem->method_count; i++) {
        if (!problem->methods[i].is_rung) {
            continue;
        }
        bonsai_rung *rung = &ladder->rungs[ladder->rung_count++];
        rung->method = &problem->methods[i];
        ladder->entry_count++;
        if (!bonsai_rung_measure(rung, problem->spec, allowed, error)) {
            return false;
        }
    }
    return bonsai_problem_place_of(problem, "alphabeta") < 0 ||
           measure_best_case(ladder, allowed, error);
}

double bonsai_ladder_saving(const bonsai_ladder *ladder, int earlier, int later)
{
    const bonsai_size *before = &ladder->rungs[earlier].size;
    const bonsai_size *after = &ladder->rungs[later].size;
    if (before->source == BONSAI_SIZE_AT_LEAST || after->source == BONSAI_SIZE_AT_LEAST) {
        return 0;
    }
    return before->nodes.roughly / after->nodes.roughly;
}

bonsai_words bonsai_saving_words(const bonsai_ladder *ladder, int entry)
{
    bonsai_words words = {""};
    double saving = entry > 0 && entry < ladder->rung_count
                        ? bonsai_ladder_saving(ladder, entry - 1, entry)
                        : 0;
    if (saving > 0) {
        bonsai_append(words.text, sizeof words.text, saving < 0.95 ? "× %s" : "÷ %s",
                      bonsai_roughly(saving < 0.95 ? 1 / saving : saving).text);
    }
    return words;
}

bonsai_words bonsai_rung_words(const bonsai_rung *rung, bonsai_count count)
{
    if (rung->size.source != BONSAI_SIZE_AT_LEAST) {
        return bonsai_count_words(count);
    }
    bonsai_words words = {"> "};
    bonsai_append(words.text, sizeof words.text, "%s",
                  bonsai_commas((long long)count.roughly).text);
    return words;
}

void bonsai_ladder_free(bonsai_ladder *ladder)
{
    for (int i = 0; i < ladder->entry_count; i++) {
        bonsai_tree_free(ladder->rungs[i].tree);
    }
    ladder->entry_count = 0;
    ladder->rung_count = 0;
}
