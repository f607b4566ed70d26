/** @file
 *  Finding a student's file for an exercise, and telling whether work on it has begun. */
#ifndef BONSAI_GRADER_SUBMISSION_H
#define BONSAI_GRADER_SUBMISSION_H

#include "grader/course.h"

typedef enum {
    SUBMISSION_ABSENT,
    SUBMISSION_UNTOUCHED, /**< The same as the starter, apart from comments and spacing. */
    SUBMISSION_WORKED_ON,
    SUBMISSION_AMBIGUOUS, /**< Two files have been worked on, and `rival` is the other. */
} submission_state;

typedef struct {
    submission_state state;
    bonsai_path file;
    bonsai_path rival;
} submission_files;

bool submission_is_starter(const bonsai_text *source, const bonsai_text *starter);

bool submission_find(const home_folders *home, const course_exercise *exercise, const char *folder,
                     submission_files *found, bonsai_error *error);

#endif
