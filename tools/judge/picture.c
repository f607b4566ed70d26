/* The picture of a student's run. */
#include "draw/slide.h"
#include "judge/judge.h"

#include <math.h>

static void describe_result(const bonsai_run *run, char *result, size_t size)
{
    if (!run->has_returned) {
        bonsai_append(result, size, "it never returned");
    } else if (!isnan(run->answer)) {
        bonsai_append(result, size, "it returned %s%.10g",
                      bonsai_exercise_suite.answers_with_move ? "the move " : "",
                      run->answer + 0.0);
    } else {
        long long reports = 0;
        for (int i = 0; i < run->tree->stored_count; i++) {
            reports += run->tree->stored[i].reports;
        }
        bonsai_append(result, size, "it listed %s", bonsai_commas(reports).text);
    }
}

bool judge_draw(const bonsai_run *run, const char *name, bonsai_figure_notes notes,
                const char *path, bonsai_error *error)
{
    bonsai_walk *walk = bonsai_tree_walk(run->tree, error);
    if (walk == NULL) {
        return false;
    }
    bonsai_view view;
    bonsai_describe(walk, &view);
    bonsai_walk_free(walk);

    char title[256] = "";
    char result[64] = "";
    bonsai_append(title, sizeof title, "%s: %s", name, view.problem);
    describe_result(run, result, sizeof result);
    bonsai_slide slide = {
        .title = title,
        .result = result,
        .notes = notes,
    };
    return bonsai_draw_tree(run->tree, &slide, path, error);
}
