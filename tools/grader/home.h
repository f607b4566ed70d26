/** @file
 *  Where the course and the built parts of Bonsai are. */
#ifndef BONSAI_GRADER_HOME_H
#define BONSAI_GRADER_HOME_H

#include "support/file.h"

/** Both paths are absolute. */
typedef struct {
    bonsai_path root;     /**< Holds exercises/, lib/ and build/. */
    bonsai_path programs; /**< Holds this program and its suites. */
} home_folders;

/** Looks upward from the program's own file, so that a checkout may be moved or copied. */
bool home_find(const char *program_name, home_folders *home, bonsai_error *error);

/** Shortens an absolute path for people to read, if it lies below the current folder. */
const char *home_shorten(const char *path);

#endif
