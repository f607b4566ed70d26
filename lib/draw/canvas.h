/** @file
 *  A 1920×1080 slide, written as DOT. Every position is given, so Graphviz only has to render:
 *  its own layout takes half a minute for 10,000 nodes.
 *
 *  Lengths are pixels, and y grows downward. */
#ifndef BONSAI_DRAW_CANVAS_H
#define BONSAI_DRAW_CANVAS_H

#include "support/text.h"

#include <bonsai/rules.h>

enum { BONSAI_SLIDE_WIDTH = 1920, BONSAI_SLIDE_HEIGHT = 1080, BONSAI_SLIDE_MARGIN = 40 };

/** Smaller text cannot be read from the back of a room. */
enum { BONSAI_SMALLEST_TEXT = 24 };

typedef enum {
    BONSAI_NO_COLOUR,
    BONSAI_PAPER,
    BONSAI_INK,
    BONSAI_SOFT_INK,
    BONSAI_FAINT_INK,
    BONSAI_BLUE,
    BONSAI_PALE_BLUE,
    BONSAI_ORANGE,
    BONSAI_PALE_ORANGE,
    BONSAI_GREEN,
    BONSAI_DARK_GREEN,
    BONSAI_PALE_GREEN,
    BONSAI_RED,
    BONSAI_DARK_RED,
    BONSAI_PALE_RED,
    BONSAI_PURPLE,
    BONSAI_LIGHT_SQUARE,
    BONSAI_DARK_SQUARE,
} bonsai_colour;

typedef struct {
    double x;
    double y;
} bonsai_point;

typedef struct {
    double left;
    double top;
    double width;
    double height;
} bonsai_area;

typedef struct {
    bonsai_colour colour;
    double width;
    bool is_dashed;
} bonsai_pen;

typedef enum { BONSAI_CENTRED, BONSAI_FLUSH_LEFT, BONSAI_FLUSH_RIGHT } bonsai_alignment;

typedef struct {
    double size;
    bonsai_colour colour;
    bool is_bold; /**< For one centred line only. */
    bonsai_alignment alignment;
} bonsai_font;

typedef enum {
    BONSAI_BOX,
    BONSAI_ROUND_BOX,
    BONSAI_CIRCLE,
    BONSAI_DIAMOND,
    BONSAI_TRIANGLE,
    BONSAI_HANGING_TRIANGLE
} bonsai_outline;

typedef struct {
    bonsai_outline outline;
    double width;
    double height;
    bonsai_colour fill;
    bonsai_pen pen;
} bonsai_shape;

typedef struct {
    bonsai_text dot;
    int node_count;
} bonsai_canvas;

void bonsai_canvas_begin(bonsai_canvas *canvas);
void bonsai_canvas_end(bonsai_canvas *canvas);

/** Guesses, on the generous side, how wide the longest line of a text is. */
double bonsai_text_width(const char *text, bonsai_font font);

double bonsai_text_height(const char *text, bonsai_font font);

/** Shrinks a font until the text fits a width, but not below the smallest size. */
bonsai_font bonsai_font_to_fit(const char *text, bonsai_font font, double width);

/** Writes a text, with its middle, left end or right end at a point. */
void bonsai_canvas_text(bonsai_canvas *canvas, bonsai_point at, const char *text, bonsai_font font);

/** Draws a shape, and returns the number of its DOT node. So do the next four. */
int bonsai_canvas_shape(bonsai_canvas *canvas, bonsai_point centre, bonsai_shape shape);

int bonsai_canvas_labelled_shape(bonsai_canvas *canvas, bonsai_point centre, bonsai_shape shape,
                                 const char *label, bonsai_font font);

int bonsai_canvas_cross(bonsai_canvas *canvas, bonsai_point centre, double size);

/** The fills go row by row. */
int bonsai_canvas_grid(bonsai_canvas *canvas, bonsai_point centre, int rows, int columns,
                       int square_size, const bonsai_colour fills[]);

int bonsai_canvas_board(bonsai_canvas *canvas, bonsai_point centre, const bonsai_view *view,
                        int square_size, bonsai_pen frame);

typedef struct {
    char letter;
    const char *figurine;
    const char *as_newest; /**< "newest queen" */
} bonsai_chessman;

/** Gives the chess piece that a cell of a board holds, or NULL if it holds none. */
const bonsai_chessman *bonsai_chessman_of(char letter);

/** Draws a solid triangle that hangs from a point. */
void bonsai_canvas_wedge(bonsai_canvas *canvas, bonsai_point apex, double width, double height);

/** Joins two DOT nodes by a straight line between the given points. Lines lie below all shapes. */
void bonsai_canvas_edge(bonsai_canvas *canvas, int from_node, int to_node, bonsai_point from,
                        bonsai_point to, bonsai_pen pen);

void bonsai_canvas_line(bonsai_canvas *canvas, bonsai_point from, bonsai_point to, bonsai_pen pen);

#endif
