#include "cli/problem.h"

#include "problems/catalog/catalog.h"
#include "support/file.h"

#include <string.h>
#include <strings.h>
#include <unistd.h>

bool problem_open(const cli_options *options, bonsai_problem *problem, bonsai_error *error)
{
    if (options->word_count != 1) {
        return bonsai_refuse(error, "%s needs one problem, and got %d; try `bonsai %s queens:6`",
                             options->command, options->word_count, options->command);
    }
    const char *spec = options->words[0];
    int name_length = (int)strcspn(spec, ":");
    if (name_length < 2 || strncasecmp(spec + name_length - 2, ".c", 2) != 0) {
        return bonsai_catalog_open(problem, spec, error);
    }
    bonsai_path source = bonsai_path_of("%.*s", name_length, spec);
    const bonsai_rules *rules = problem_load_rules(options->program, source.text, error);
    return rules != NULL && bonsai_problem_from_rules(problem, rules, spec, error);
}

bool problem_wants_fast(const cli_options *options, const char *default_algo)
{
    const char *algo = options->algo != NULL ? options->algo : default_algo;
    return algo != NULL && strcasecmp(algo, "fast") == 0 && !options->wants_list &&
           options->depth == NO_DEPTH_LIMIT;
}

const bonsai_method *problem_choose_method(const cli_options *options,
                                           const bonsai_problem *problem, const char *default_algo,
                                           bonsai_error *error)
{
    const bonsai_method *plain = bonsai_problem_plain_method(problem);
    if (problem_wants_fast(options, default_algo)) {
        return bonsai_problem_method(problem, "fast", error);
    }
    if (options->algo == NULL || strcasecmp(options->algo, "fast") == 0) {
        return plain;
    }
    const bonsai_method *method = bonsai_problem_method(problem, options->algo, error);
    if (method != NULL && options->wants_list && !bonsai_method_can_list(method)) {
        bonsai_refuse(error, "%s does not visit each solution once, so it cannot list them; use %s",
                      method->name, plain->name);
        return NULL;
    }
    return method;
}

bonsai_walk *problem_start_walk(const cli_options *options, const bonsai_problem *problem,
                                const bonsai_method *method, progress_meter *meter,
                                bonsai_error *error)
{
    bool is_whole = options->depth == NO_DEPTH_LIMIT;
    bonsai_walk *walk = bonsai_walk_new(&method->rules, problem->spec, error);
    if (walk == NULL) {
        return NULL;
    }
    *meter = (progress_meter){.method = is_whole ? method : NULL,
                              .spec = problem->spec,
                              .time_limit = options->seconds,
                              .is_quiet = options->wants_list && isatty(STDOUT_FILENO)};
    progress_start(meter);
    walk->shared->pulse = progress_pulse;
    walk->shared->pulse_context = meter;
    if (!is_whole) {
        walk->shared->horizon = options->depth;
    }
    return walk;
}
