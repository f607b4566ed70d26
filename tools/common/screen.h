/** @file
 *  What a terminal can do, and what its user wants. */
#ifndef BONSAI_COMMON_SCREEN_H
#define BONSAI_COMMON_SCREEN_H

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/** Tells whether a file is a terminal that obeys escape sequences. */
static inline bool screen_is_capable(int file)
{
    const char *kind = getenv("TERM");
    return isatty(file) && (kind == NULL || strcmp(kind, "dumb") != 0);
}

static inline bool screen_wants_colour(void)
{
    const char *refusal = getenv("NO_COLOR");
    return refusal == NULL || refusal[0] == '\0';
}

#endif
