#include "cli/selection.h"

#include "cli/meter.h"
#include "support/error.h"

#include <stdlib.h>

static bool grade_each(graded_selection *selection, void (*show)(const report_sheet *sheet),
                       bonsai_error *error)
{
    const grade_settings *settings = &selection->settings;
    bool has_pictures = false;
    for (int i = 0; i < selection->course.exercise_count; i++) {
        if (!selection->is_selected[i]) {
            continue;
        }
        grade_result *result = &selection->results[selection->sheet.count++];
        if (!grade_exercise(settings, &selection->course.exercises[i], result, error)) {
            return false;
        }
        /* Ctrl-C also reaches the compiler and the student's code, whose death is no verdict. */
        if (interrupt_signal() != 0) {
            return bonsai_fail(error, "interrupted");
        }
        has_pictures |= result->picture.text[0] != '\0';
        if (show != NULL) {
            show(&selection->sheet);
        }
    }
    return !has_pictures ||
           report_page(&selection->course, settings->pictures, &selection->page, error);
}

bool selection_open(graded_selection *selection, const cli_options *options, bonsai_error *error)
{
    *selection = (graded_selection){0};
    if (!home_find(options->program, &selection->home, error) ||
        !course_read(&selection->home, &selection->course, error) ||
        !course_select(&selection->course, options->words, options->word_count,
                       selection->is_selected, error)) {
        return false;
    }
    selection->results = calloc((size_t)selection->course.exercise_count, sizeof(grade_result));
    if (selection->results == NULL) {
        return bonsai_out_of_memory(error);
    }
    selection->sheet = (report_sheet){.home = &selection->home,
                                      .chosen_folder = options->folder,
                                      .is_whole_course = options->word_count == 0,
                                      .results = selection->results};

    selection->own_exercises = bonsai_path_of("%s/exercises", selection->home.root.text);
    selection->own_pictures = bonsai_path_of("%s/build/trees", selection->home.root.text);
    selection->settings = (grade_settings){
        .home = &selection->home,
        .folder =
            options->folder != NULL ? options->folder : home_shorten(selection->own_exercises.text),
        .pictures = options->pictures != NULL ? options->pictures
                                              : home_shorten(selection->own_pictures.text),
        .seed = options->seed,
    };
    return bonsai_folder_make(selection->settings.pictures, error);
}

bool selection_grade(graded_selection *selection, const cli_options *options, bool runs_starters,
                     void (*show)(const report_sheet *sheet), bonsai_error *error)
{
    if (!selection_open(selection, options, error)) {
        return false;
    }
    selection->settings.runs_starters = runs_starters;
    return grade_each(selection, show, error);
}

void selection_free(graded_selection *selection)
{
    for (int i = 0; i < selection->sheet.count; i++) {
        grade_result_free(&selection->results[i]);
    }
    free(selection->results);
    course_free(&selection->course);
}
