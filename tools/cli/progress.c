/* bonsai progress */
#include "cli/commands.h"
#include "cli/selection.h"

command_outcome command_progress(const cli_options *options, bonsai_error *error)
{
    graded_selection selection;
    bool is_graded = selection_grade(&selection, options, false, NULL, error);
    if (is_graded) {
        report_progress(&selection.sheet);
    }
    selection_free(&selection);
    return is_graded ? COMMAND_DONE : COMMAND_FAILED;
}
