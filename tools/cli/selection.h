/** @file
 *  What `check` and `trees` share: grading the exercises that a command line selects. */
#ifndef BONSAI_CLI_SELECTION_H
#define BONSAI_CLI_SELECTION_H

#include "cli/options.h"
#include "grader/report.h"

typedef struct {
    home_folders home;
    course_plan course;
    grade_result *results;
    report_sheet sheet;
    bonsai_path page; /**< Empty if nothing was drawn. */
} graded_selection;

/** Grades each selected exercise, and calls `show` (which may be NULL) as each is done.
 *  Free the selection whatever this returns. */
bool selection_grade(graded_selection *selection, const cli_options *options, bool runs_starters,
                     void (*show)(const report_sheet *sheet), bonsai_error *error);

void selection_free(graded_selection *selection);

#endif
