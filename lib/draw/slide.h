/** @file
 *  Whole slides: a tree or a ladder, with all the words around it. */
#ifndef BONSAI_DRAW_SLIDE_H
#define BONSAI_DRAW_SLIDE_H

#include "draw/figure.h"
#include "search/ladder.h"

typedef struct {
    const char *title;
    const char *result;      /**< Follows the counts. If NULL, the solutions reached are counted. */
    const char *cut_meaning; /**< For the legend. May be NULL. */
    bonsai_figure_notes notes;
} bonsai_slide;

bool bonsai_draw_tree(const bonsai_tree *tree, const bonsai_slide *slide, const char *path,
                      bonsai_error *error);

bool bonsai_draw_ladder(const bonsai_ladder *ladder, const char *path, bonsai_error *error);

/** Writes the two lines at the top of a slide. */
void bonsai_draw_heading(bonsai_canvas *canvas, const char *title, const char *subtitle);

/** Explains the kinds of mark that the figure has, in a row at the foot of the slide. */
void bonsai_draw_legend(bonsai_canvas *canvas, const bonsai_figure *figure,
                        const char *cut_meaning);

#endif
