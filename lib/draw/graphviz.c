#include "draw/graphviz.h"

#include "support/array.h"
#include "support/error.h"
#include "support/file.h"
#include "support/process.h"

#include <string.h>
#include <strings.h>

typedef struct {
    const char *ending;
    const char *option; /**< NULL where Graphviz has nothing to do. */
} format;

static const format *format_of(const char *path, bonsai_error *error)
{
    static const format formats[] = {
        {".svg", "-Tsvg"}, {".pdf", "-Tpdf"}, {".png", "-Tpng"}, {".dot", NULL}};
    const char *ending = strrchr(path, '.');
    for (int i = 0; i < BONSAI_LENGTH(formats) && ending != NULL; i++) {
        if (strcasecmp(ending, formats[i].ending) == 0) {
            return &formats[i];
        }
    }
    bonsai_refuse(error, "cannot tell the format of \"%s\"; end it in .svg, .pdf, .png or .dot",
                  path);
    return NULL;
}

static bool run_graphviz(const char *option, const bonsai_text *dot, bonsai_outcome *outcome,
                         bonsai_error *error)
{
    bonsai_command command = {.arguments = (const char *[]){"dot", option, NULL}, .input = dot};
    bonsai_error cause;
    if (!bonsai_process_run(&command, outcome, &cause)) {
        return bonsai_fail(error,
                           "pictures need Graphviz (%s); install it with `make setup`, or ask for "
                           "a .dot file",
                           cause.message);
    }
    /* Graphviz may write half a picture and then fail, so only its status tells. */
    if (outcome->status != 0 || (dot != NULL && outcome->output.length == 0)) {
        return bonsai_fail(error, "Graphviz failed (%.200s); reinstall it, or ask for a .dot file",
                           bonsai_text_string(&outcome->errors));
    }
    return true;
}

bool bonsai_picture_can_save(const char *path, bonsai_error *error)
{
    const format *wanted = format_of(path, error);
    if (wanted == NULL || !bonsai_file_can_write(path, error)) {
        return false;
    }
    bonsai_outcome outcome = {0};
    bool can_save = wanted->option == NULL || run_graphviz("-V", NULL, &outcome, error);
    bonsai_outcome_free(&outcome);
    return can_save;
}

bool bonsai_picture_save(const bonsai_text *dot, const char *path, bonsai_error *error)
{
    const format *wanted = format_of(path, error);
    if (wanted == NULL) {
        return false;
    }
    if (dot->is_broken) {
        return bonsai_out_of_memory(error);
    }
    if (wanted->option == NULL) {
        return bonsai_file_write(path, dot, error);
    }
    bonsai_outcome outcome;
    bool is_saved = run_graphviz(wanted->option, dot, &outcome, error) &&
                    bonsai_file_write(path, &outcome.output, error);
    bonsai_outcome_free(&outcome);
    return is_saved;
}
