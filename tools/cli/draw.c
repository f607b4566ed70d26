/* bonsai draw */
#include "cli/commands.h"
#include "cli/problem.h"
#include "draw/graphviz.h"
#include "draw/slide.h"

#include <stdio.h>

static void describe_answer(const cli_options *options, const bonsai_answer *answer,
                            const bonsai_tree *tree, char *result, size_t size)
{
    if (bonsai_is_game(&tree->rules)) {
        if (answer->has_value) {
            bonsai_append(result, size, "%svalue %s", answer->choice.is_exact ? "" : "estimated ",
                          bonsai_value_words(answer->choice.value).text);
        }
        return;
    }
    if (options->depth == tree->height && tree->solutions == 0) {
        bonsai_append(result, size, "down to depth %d only", options->depth);
        return;
    }
    if (answer->has_count) {
        bonsai_append(result, size, "%s",
                      bonsai_plural(answer->count, "solution", "solutions").text);
        if (tree->solutions != answer->count) {
            bonsai_append(result, size, ", from %s reached", bonsai_commas(tree->solutions).text);
        }
    }
    if (answer->best != NULL) {
        bonsai_append(result, size, "%sthe best is worth %.10g", answer->has_count ? " · " : "",
                      answer->best_value);
    } else if (!answer->has_count) {
        bonsai_append(result, size, "no solution");
    }
}

static bool draw_search(const cli_options *options, const bonsai_problem *problem,
                        const bonsai_method *method, bonsai_error *error)
{
    progress_meter meter;
    bonsai_walk *walk = problem_start_walk(options, problem, method, &meter, error);
    bonsai_tree *tree = walk != NULL ? bonsai_tree_record(walk, error) : NULL;
    bool is_drawn = false;
    if (tree != NULL) {
        bonsai_answer answer = bonsai_method_run(method, walk, NULL, NULL);
        progress_finish(&meter);

        char title[256] = "";
        char result[256] = "";
        bonsai_append(title, sizeof title, "%s: %s", problem->title, method->idea);
        describe_answer(options, &answer, tree, result, sizeof result);
        bonsai_slide slide = {.title = title, .result = result, .cut_meaning = method->cut_meaning};
        is_drawn =
            bonsai_went_well(walk, error) && bonsai_draw_tree(tree, &slide, options->output, error);
    }
    bonsai_walk_free(walk);
    bonsai_tree_free(tree);
    return is_drawn;
}

command_outcome command_draw(const cli_options *options, bonsai_error *error)
{
    bonsai_problem problem;
    if (!problem_open(options, &problem, error)) {
        return COMMAND_FAILED;
    }
    if (options->output == NULL) {
        bonsai_refuse(error, "draw needs a file to write; add -o tree.svg");
        return COMMAND_FAILED;
    }
    bonsai_method method;
    const char *usual = bonsai_problem_place_of(&problem, "alphabeta") >= 0 ? "alphabeta" : NULL;
    if (!problem_choose_method(options, &problem, usual, &method, error) ||
        !bonsai_picture_can_save(options->output, error) ||
        !draw_search(options, &problem, &method, error)) {
        return COMMAND_FAILED;
    }
    printf("%s\n", options->output);
    return COMMAND_DONE;
}
