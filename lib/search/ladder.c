#include "search/ladder.h"

#include "search/survey.h"

bool bonsai_method_predict(const bonsai_method *method, const char *spec, bonsai_size *size,
                           bonsai_error *error)
{
    *size = method->formula;
    if (size->source != BONSAI_SIZE_UNKNOWN || !bonsai_method_has_fixed_tree(method)) {
        return true;
    }
    bonsai_walk *walk = bonsai_walk_new(&method->rules, spec, error);
    if (walk == NULL) {
        return false;
    }
    bonsai_random random = bonsai_random_seeded(1);
    bonsai_estimate estimate = bonsai_survey_size(walk, &random);
    *size = (bonsai_size){BONSAI_SIZE_ESTIMATED, bonsai_count_rough(estimate.nodes),
                          bonsai_count_rough(estimate.leaves)};
    bool is_done = bonsai_went_well(walk, error);
    bonsai_walk_free(walk);
    return is_done;
}

/** The caller's pulse, with the limit on nodes added. */
typedef struct {
    bonsai_pulse *pulse;
    void *context;
    bool is_spent;
} allowance;

static bool is_within_allowance(void *context, long long nodes)
{
    allowance *allowed = context;
    allowed->is_spent = nodes > BONSAI_MAX_RUNG_NODES;
    return !allowed->is_spent &&
           (allowed->pulse == NULL || allowed->pulse(allowed->context, nodes));
}

static bool run_rung(bonsai_rung *rung, bonsai_walk *walk, allowance allowed, bonsai_error *error)
{
    rung->tree = bonsai_tree_record(walk, error);
    if (rung->tree == NULL) {
        return false;
    }
    walk->shared->pulse = is_within_allowance;
    walk->shared->pulse_context = &allowed;
    bonsai_method_run(rung->method, walk, NULL, NULL);
    walk->shared->pulse_context = NULL;

    if (!allowed.is_spent) {
        rung->size = (bonsai_size){BONSAI_SIZE_COUNTED, bonsai_count_exact(bonsai_nodes(walk)),
                                   bonsai_count_exact(bonsai_leaves(walk))};
        return bonsai_went_well(walk, error);
    }
    bonsai_tree_free(rung->tree);
    rung->tree = NULL;
    if (rung->size.source == BONSAI_SIZE_UNKNOWN) {
        rung->size = (bonsai_size){BONSAI_SIZE_AT_LEAST, bonsai_count_rough(BONSAI_MAX_RUNG_NODES),
                                   bonsai_count_rough((double)bonsai_leaves(walk))};
    }
    return true;
}

static bool is_worth_running(bonsai_size predicted)
{
    /* An estimate may be too high, so a search near the limit gets its chance. */
    double margin = predicted.source == BONSAI_SIZE_ESTIMATED ? 1.5 : 1;
    return predicted.nodes.roughly <= margin * BONSAI_MAX_RUNG_NODES;
}

static bool measure_rung(bonsai_rung *rung, const char *spec, allowance allowed,
                         bonsai_error *error)
{
    if (!bonsai_method_predict(rung->method, spec, &rung->size, error)) {
        return false;
    }
    if (!is_worth_running(rung->size)) {
        return true;
    }
    bonsai_walk *walk = bonsai_walk_new(&rung->method->rules, spec, error);
    bool is_measured = walk != NULL && run_rung(rung, walk, allowed, error);
    bonsai_walk_free(walk);
    return is_measured;
}

bool bonsai_ladder_measure(bonsai_ladder *ladder, const bonsai_problem *problem,
                           bonsai_pulse *pulse, void *context, bonsai_error *error)
{
    *ladder = (bonsai_ladder){.problem = problem};
    for (int i = 0; i < problem->method_count; i++) {
        if (!problem->methods[i].is_rung) {
            continue;
        }
        bonsai_rung *rung = &ladder->rungs[ladder->rung_count++];
        rung->method = &problem->methods[i];
        if (!measure_rung(rung, problem->spec, (allowance){pulse, context, false}, error)) {
            return false;
        }
    }
    return true;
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
    for (int i = 0; i < ladder->rung_count; i++) {
        bonsai_tree_free(ladder->rungs[i].tree);
    }
    ladder->rung_count = 0;
}
