/* The program of one exercise's suite. The grader starts it as
 *
 *     SUITE NAME PROGRAM FOLDER SOURCE SEED PICTURE
 *
 * and reads the verdict from its output, as JSON. */
#include "common/json.h"
#include "judge/judge.h"
#include "problems/catalog/catalog.h"
#include "support/error.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { NAME = 1, PROGRAM, FOLDER, SOURCE, SEED, PICTURE, ARGUMENT_COUNT };

static const bonsai_run *find_run(const judge_batch *batch, const char *text)
{
    const bonsai_run *run = batch->runs;
    while (run < batch->runs + batch->count - 1 && strcmp(run->text, text) != 0) {
        run++;
    }
    return run;
}

static bool is_same_verdict(const judge_verdict *first, const judge_verdict *second)
{
    return first->run != NULL && second->run != NULL && first->run->text == second->run->text &&
           memcmp(first->findings, second->findings, sizeof first->findings) == 0;
}

/** Finds how many of the instances before it a failure needs, to come out the same. If it needs
 *  any, they leave something behind. One that cannot be repeated at all is said to need none. */
static bool count_accomplices(const judge_subject *subject, const bonsai_instances *instances,
                              int index, const judge_verdict *verdict, int *count,
                              bonsai_error *error)
{
    static judge_batch again;
    for (int tried = 0;; tried = 2 * tried + 1 < index ? 2 * tried + 1 : index) {
        judge_verdict second;
        bool is_judged =
            judge_run_batch(subject, instances->list + index - tried, tried + 1, &again, error) &&
            judge_aspects(&again, &second, error);
        bool is_repeated = is_judged && is_same_verdict(verdict, &second);
        judge_batch_free(&again);
        if (!is_judged || is_repeated || tried == index) {
            *count = is_repeated ? tried : 0;
            return is_judged;
        }
    }
}

static json_t *report_failure(const judge_subject *subject, const bonsai_instances *instances,
                              int index, const judge_verdict *verdict, bonsai_error *error)
{
    static const char *const names[] = {"Right?", "Sound?", "Thrifty?", "Tidy?"};
    const bonsai_run *run = verdict->run;
    /* A leak shows only when the process ends, and growth only beside the run before. */
    bool can_be_alone =
        index > 0 && !(run->has_returned && run->trouble[0] != '\0') && run->measures[0] == 0;
    int accomplices = 0;
    if (can_be_alone &&
        !count_accomplices(subject, instances, index, verdict, &accomplices, error)) {
        return NULL;
    }
    bonsai_text findings = {0};
    for (int i = 0; i < JUDGE_ASPECTS; i++) {
        if (verdict->findings[i][0] != '\0' && !run->has_returned) {
            bonsai_text_add(&findings, "Stopped: %s\n", verdict->findings[i]);
        } else if (verdict->findings[i][0] != '\0') {
            bonsai_text_add(&findings, "%-8s No: %s\n", names[i], verdict->findings[i]);
        }
    }
    if (accomplices > 0) {
        bonsai_text_add(&findings, "Run alone it goes differently, so state is left over from an "
                                   "earlier search: reset your static and global variables.\n");
    }
    bonsai_text rerun = {0};
    for (int i = index - accomplices; i <= index; i++) {
        bonsai_text_add(&rerun, " ");
        bonsai_text_add_shell_word(&rerun, instances->texts[i]);
    }
    json_t *report = json_pack("{s:b, s:s, s:o, s:o}", "passed", false, "instance", run->text,
                               "rerun", json_of_text(&rerun), "findings", json_of_text(&findings));
    bonsai_text_free(&rerun);
    bonsai_text_free(&findings);
    return report;
}

static bool count_previous_rung(const char *spec, const char *name, long long *nodes,
                                bonsai_error *error)
{
    bonsai_problem problem;
    const bonsai_method *method = bonsai_catalog_open(&problem, spec, error)
                                      ? bonsai_problem_method(&problem, name, error)
                                      : NULL;
    if (method != NULL && method->formula.nodes.is_exact) {
        *nodes = method->formula.nodes.exactly;
        return true;
    }
    bonsai_walk *walk = method != NULL ? bonsai_walk_new(&method->rules, spec, error) : NULL;
    if (walk == NULL) {
        return false;
    }
    bonsai_method_run(method, walk, NULL, NULL);
    *nodes = bonsai_nodes(walk);
    bool is_counted = bonsai_went_well(walk, error);
    bonsai_walk_free(walk);
    return is_counted;
}

static json_t *report_success(const judge_batch *batch, bonsai_error *error)
{
    const char *previous = bonsai_exercise_suite.previous_rung;
    const bonsai_run *run = find_run(batch, bonsai_exercise_suite.showcase);
    long long previous_nodes = 0;
    if (previous && !count_previous_rung(run->instance.spec, previous, &previous_nodes, error)) {
        return NULL;
    }
    return json_pack("{s:b, s:s, s:I, s:s, s:I}", "passed", true, "instance", run->instance.spec,
                     "nodes", (json_int_t)run->tree->nodes, "previous_rung",
                     previous != NULL ? previous : "", "previous_nodes",
                     (json_int_t)previous_nodes);
}

/** Grading goes on without a picture, so trouble with one is only a part of the report. */
static bool add_picture(json_t *report, const judge_batch *batch, const judge_verdict *verdict,
                        char *const arguments[])
{
    const bonsai_run *run =
        verdict->run != NULL ? verdict->run : find_run(batch, bonsai_exercise_suite.picture);
    bool has_lost_solutions =
        (verdict->findings[JUDGE_RIGHT][0] != '\0' || verdict->findings[JUDGE_SOUND][0] != '\0') &&
        bonsai_exercise_suite.must_reach_every_solution;
    bonsai_error trouble;
    return judge_draw(run, arguments[NAME], has_lost_solutions, arguments[PICTURE], &trouble) ||
           json_object_set_new(report, "picture_trouble", json_of_string(trouble.message)) == 0;
}

static bool judge(char *const arguments[], judge_batch *batch, bonsai_error *error)
{
    static bonsai_instances instances;
    bonsai_random random = bonsai_random_seeded(strtoull(arguments[SEED], NULL, 10));
    bonsai_exercise_suite.add_instances(&instances, &random);
    bonsai_add_instance(&instances, "%s", bonsai_exercise_suite.picture);
    bonsai_add_instance(&instances, "%s", bonsai_exercise_suite.showcase);

    judge_subject subject = {bonsai_exercise_suite.rules, arguments[PROGRAM], arguments[FOLDER],
                             arguments[SOURCE]};
    judge_verdict verdict;
    if (!judge_run_batch(&subject, instances.list, instances.count, batch, error) ||
        !judge_aspects(batch, &verdict, error)) {
        return false;
    }
    bonsai_out_of_memory(error); /* The one cause of failure that Jansson does not name. */
    json_t *report = verdict.run == NULL
                         ? report_success(batch, error)
                         : report_failure(&subject, &instances, (int)(verdict.run - batch->runs),
                                          &verdict, error);
    if (report == NULL || !add_picture(report, batch, &verdict, arguments)) {
        json_decref(report);
        return false;
    }
    return json_print_and_free(report, error);
}

int main(int argc, char *argv[])
{
    if (argc != ARGUMENT_COUNT) {
        fprintf(stderr, "This is a part of the grader; use `make check`.\n");
        return EXIT_FAILURE;
    }
    static judge_batch batch;
    bonsai_error error;
    bool is_judged = judge(argv, &batch, &error);
    judge_batch_free(&batch);
    if (!is_judged) {
        fprintf(stderr, "%s", error.message);
    }
    return is_judged ? EXIT_SUCCESS : EXIT_FAILURE;
}
