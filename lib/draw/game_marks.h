/** @file
 *  How a node of a game looks: a badge, whose shape says whose turn it is and which holds the value
 *  that the search proved, and below it the position. */
#ifndef BONSAI_DRAW_GAME_MARKS_H
#define BONSAI_DRAW_GAME_MARKS_H

#include "draw/figure.h"

/** Gives the width and height of a node at the figure's scale. */
bonsai_shape bonsai_game_node_size(const bonsai_figure *figure, const bonsai_mark *mark);

/** Draws a node that hangs from a point, and returns the number of its DOT node. */
int bonsai_game_node_paint(const bonsai_figure *figure, const bonsai_mark *mark, bonsai_point top,
                           bonsai_canvas *canvas);

/** Gives an empty badge of about this size. */
bonsai_shape bonsai_game_dot(const bonsai_mark *mark, double size);

/** Gives the width that a mark needs for the probability on the edge into it; zero for none. */
double bonsai_probability_width(const bonsai_mark *mark);

void bonsai_probability_paint(const bonsai_mark *mark, bonsai_point from, bonsai_point to,
                              bonsai_canvas *canvas);

/** Names a level by whose turn it is there, if that is the same all along it. */
bonsai_words bonsai_game_level_name(const bonsai_figure *figure, int depth);

#endif
