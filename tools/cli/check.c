/* bonsai check */
#include "cli/commands.h"
#include "cli/selection.h"

static bool all_pass(const report_sheet *sheet)
{
    for (int i = 0; i < sheet->count; i++) {
        if (sheet->results[i].status != GRADE_PASS) {
            return false;
        }
    }
    return true;
}

command_outcome command_check(const cli_options *options, bonsai_error *error)
{
    graded_selection selection;
    bool is_graded = selection_grade(&selection, options, false,
                                     options->wants_json ? NULL : report_newest, error);
    if (is_graded && options->wants_json) {
        is_graded = report_json(&selection.sheet, error);
    } else if (is_graded) {
        report_ending(&selection.sheet, selection.page.text[0] ? selection.page.text : NULL);
    }
    command_outcome outcome = all_pass(&selection.sheet) ? COMMAND_DONE : COMMAND_NOT_PASSED;
    selection_free(&selection);
    return is_graded ? outcome : COMMAND_FAILED;
}
