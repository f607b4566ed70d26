/** @file
 *  From DOT to a file. The ending of the path chooses the format. */
#ifndef BONSAI_DRAW_GRAPHVIZ_H
#define BONSAI_DRAW_GRAPHVIZ_H

#include "support/text.h"

/** Tells whether a picture could be saved there, before a long search is run for nothing. */
bool bonsai_picture_can_save(const char *path, bonsai_error *error);

/** Renders the DOT and writes the file, whole or not at all. */
bool bonsai_picture_save(const bonsai_text *dot, const char *path, bonsai_error *error);

#endif
