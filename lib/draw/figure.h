/** @file
 *  A figure is the part of a tree that a picture shows. It is made in three steps: fold.c chooses
 *  the marks, layout.c places them, and paint.c draws them. fit.c repeats the first two, with less
 *  and less detail, until the figure fits. */
#ifndef BONSAI_DRAW_FIGURE_H
#define BONSAI_DRAW_FIGURE_H

#include "core/tree.h"
#include "draw/canvas.h"

typedef enum {
    BONSAI_MARK_NODE,
    BONSAI_MARK_WEDGE, /**< A node, with all that is below it folded up. */
    BONSAI_MARK_CUT,
    BONSAI_MARK_LOST, /**< A cut with a solution below it. */
} bonsai_mark_kind;

/** One thing to draw. Mark 0 is the root, and a parent comes before its children. */
typedef struct {
    bonsai_mark_kind kind;
    int parent;
    int first_child;
    int last_child;
    int next_sibling;
    int depth;

    bool is_solution;
    bool is_recalled;
    bool is_where_it_stopped;
    bool is_spot;
    bool is_on_good_path; /**< It leads to a solution, or a best one; or is a best line of play. */
    double value;
    double folded_nodes;
    int folded_depth;
    bonsai_view *view; /**< NULL unless the figure is small. */

    /* In a game: */
    bonsai_words move_name; /**< Only of a wedge. */
    bonsai_turn turn;
    bool is_over;
    bool is_estimated;
    bool is_superseded; /**< The same move was searched again later. */
    bool is_outcome;    /**< Of a turn of chance, with this probability. */
    double probability;
    bonsai_bounds bounds; /**< What the search proved. */

    double width;
    double x;
} bonsai_mark;

/** How a node is shown, from the most detail to the least. */
typedef enum {
    BONSAI_BOARDS,
    BONSAI_LABELS,
    BONSAI_DOTS,
    BONSAI_LINES,
    BONSAI_WEDGES
} bonsai_detail;

/** A place in a tree to point at: a stored node, or a move that was cut there. */
typedef struct {
    int node; /**< BONSAI_NONE for no place. */
    bool is_cut;
    bonsai_move move;
    const char *caption;
} bonsai_spot;

/** What is known about the search beyond its tree. */
typedef struct {
    bool is_unfinished;      /**< It stopped at its newest node. */
    bool shows_lost;         /**< Look below each cut for a solution. For small problems only. */
    const bonsai_spot *spot; /**< Where it went wrong, or NULL. */
} bonsai_figure_notes;

typedef struct {
    bonsai_mark *marks;
    int mark_count;
    size_t mark_room;
    int depth;                /**< Of the deepest mark. */
    int height;               /**< Of the deepest node, folded or not. */
    const char *spot_caption; /**< NULL unless a mark is the spot. */
    bool has_values;
    bool is_game;
    long long cut_count; /**< Drawn or not. */

    bonsai_detail detail;
    bonsai_area area;   /**< Where the marks go; their captions hang below it. */
    double scale;       /**< The side of a square, the size of the font, or the width of a dot. */
    double node_height; /**< Zero for dots and less. */
    double cross_size;
    double level_step;
} bonsai_figure;

typedef struct {
    bonsai_figure_notes notes;
    int wedge_depth; /**< Nodes at this depth hide what is below them. */
    bool has_cuts;
    bool has_views;
} bonsai_folding;

/** Turns a tree into marks. Free the figure whatever this returns. */
bool bonsai_figure_fold(bonsai_figure *figure, const bonsai_tree *tree, bonsai_folding folding,
                        bonsai_error *error);

void bonsai_figure_free(bonsai_figure *figure);

/** Gives each mark an x from 0 to `extent`, so that marks of these widths keep a gap. */
bool bonsai_figure_lay_out(bonsai_figure *figure, double gap, double *extent, bonsai_error *error);

/** Makes the figure of a tree, with as much detail as fits. Free it whatever this returns. */
bool bonsai_figure_fit(bonsai_figure *figure, const bonsai_tree *tree, bonsai_figure_notes notes,
                       bonsai_area area, bonsai_detail most_detail, bonsai_error *error);

/** Gives the y of the middle of a level. */
double bonsai_figure_y(const bonsai_figure *figure, int depth);

void bonsai_figure_paint(const bonsai_figure *figure, bonsai_canvas *canvas);

/** Draws one mark as the figure would, but small and without its position, for a legend. */
void bonsai_figure_paint_sample(const bonsai_figure *figure, const bonsai_mark *mark,
                                bonsai_point centre, bonsai_canvas *canvas);

/** Rings the spot where the search went wrong; or, given no mark, draws a ring for a legend. */
void bonsai_figure_paint_ring(const bonsai_figure *figure, const bonsai_mark *mark,
                              bonsai_point centre, bonsai_canvas *canvas);

/** Writes below the figure: the sizes of the wedges, or which leaves are solutions. */
void bonsai_figure_caption(const bonsai_figure *figure, bonsai_canvas *canvas);

/** Tells whether paths to solutions stand out. They do not where every path is one. */
bool bonsai_figure_has_good_paths(const bonsai_figure *figure);

#endif
