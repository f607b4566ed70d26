/* Drawing a figure whose marks have their places. Whatever has a colour also has a shape or a line
 * of its own, so that a grey print loses nothing. */
#include "draw/figure.h"

#include "draw/game_marks.h"
#include "support/words.h"

#include <math.h>
#include <stdlib.h>

enum { SAMPLE_SIZE = 22 };

bool bonsai_figure_has_good_paths(const bonsai_figure *figure)
{
    /* Nothing should draw the eye away from a mistake. */
    if (figure->spot_caption != NULL ||
        (figure->is_game && figure->marks[0].turn == BONSAI_TURN_CHANCE)) {
        return false;
    }
    for (int i = 1; i < figure->mark_count; i++) {
        if (figure->marks[i].kind == BONSAI_MARK_NODE && !figure->marks[i].is_on_good_path) {
            return figure->marks[0].is_on_good_path;
        }
    }
    return false;
}

static bool is_unplayed(const bonsai_mark *mark)
{
    return mark->kind == BONSAI_MARK_CUT || mark->kind == BONSAI_MARK_LOST;
}

static double height_of(const bonsai_figure *figure, const bonsai_mark *mark)
{
    if (is_unplayed(mark)) {
        return mark->width;
    }
    if (figure->is_game && figure->detail <= BONSAI_LABELS) {
        return bonsai_game_node_size(figure, mark).height;
    }
    return figure->detail == BONSAI_BOARDS ? mark->view->rows * figure->scale : figure->node_height;
}

/** The marks of a level hang from one line, so that no edge passes behind a board. */
static bonsai_point top_of(const bonsai_figure *figure, const bonsai_mark *mark)
{
    double y = bonsai_figure_y(figure, mark->depth) - figure->node_height / 2;
    bool is_centred = figure->node_height == 0 && is_unplayed(mark);
    return (bonsai_point){mark->x, is_centred ? y - mark->width / 2 : y};
}

static bonsai_point centre_of(const bonsai_figure *figure, const bonsai_mark *mark)
{
    return (bonsai_point){mark->x, top_of(figure, mark).y + height_of(figure, mark) / 2};
}

static bonsai_pen frame_of(const bonsai_mark *mark)
{
    if (mark->is_where_it_stopped) {
        return (bonsai_pen){BONSAI_RED, 6, false};
    }
    if (mark->is_recalled) {
        return (bonsai_pen){BONSAI_PURPLE, 5, true};
    }
    if (mark->is_solution) {
        return (bonsai_pen){BONSAI_GREEN, mark->is_on_good_path ? 6 : 3.5, false};
    }
    return (bonsai_pen){BONSAI_INK, 1.8, false};
}

static bonsai_shape box_of(const bonsai_mark *mark, double width, double height)
{
    return (bonsai_shape){BONSAI_ROUND_BOX, width, height,
                          mark->is_solution ? BONSAI_PALE_GREEN : BONSAI_PAPER, frame_of(mark)};
}

/** A size of zero leaves out the plain nodes, and keeps the others small. */
static bonsai_shape dot_of(const bonsai_mark *mark, double size)
{
    if (mark->is_where_it_stopped) {
        return (bonsai_shape){BONSAI_CIRCLE, 22, 22, BONSAI_PAPER, frame_of(mark)};
    }
    if (mark->is_solution) {
        double width = size > 0 ? 1.4 * size : 7;
        return (bonsai_shape){BONSAI_DIAMOND, width, fmax(width, 14), BONSAI_GREEN, {0}};
    }
    if (mark->is_recalled) {
        bonsai_pen pen = {BONSAI_PURPLE, fmax(size / 4, 1), false};
        return (bonsai_shape){BONSAI_BOX, fmax(size, 2), fmax(size, 5), BONSAI_PAPER, pen};
    }
    return (bonsai_shape){BONSAI_CIRCLE, size, size, BONSAI_INK, {0}};
}

static int paint_unplayed(const bonsai_mark *mark, bonsai_point centre, double size,
                          bonsai_canvas *canvas)
{
    if (mark->kind == BONSAI_MARK_CUT) {
        return bonsai_canvas_cross(canvas, centre, size);
    }
    bonsai_pen pen = {BONSAI_RED, fmax(size / 7, 1.5), false};
    return bonsai_canvas_shape(canvas, centre,
                               (bonsai_shape){BONSAI_DIAMOND, size, size, BONSAI_GREEN, pen});
}

static int paint_mark(const bonsai_figure *figure, const bonsai_mark *mark, bonsai_canvas *canvas)
{
    bonsai_point centre = centre_of(figure, mark);
    if (is_unplayed(mark)) {
        return paint_unplayed(mark, centre, mark->width, canvas);
    }
    if (figure->is_game && figure->detail <= BONSAI_LABELS) {
        return bonsai_game_node_paint(figure, mark, top_of(figure, mark), canvas);
    }
    if (figure->is_game && figure->detail == BONSAI_DOTS) {
        return bonsai_canvas_shape(canvas, centre, bonsai_game_dot(mark, figure->scale));
    }
    if (figure->detail == BONSAI_BOARDS) {
        return bonsai_canvas_board(canvas, centre, mark->view, (int)figure->scale, frame_of(mark));
    }
    if (figure->detail == BONSAI_LABELS) {
        return bonsai_canvas_labelled_shape(
            canvas, centre, box_of(mark, mark->width, figure->node_height), mark->view->text,
            (bonsai_font){.size = figure->scale, .colour = BONSAI_INK});
    }
    if (mark->kind == BONSAI_MARK_WEDGE) {
        double bottom = bonsai_figure_y(figure, mark->folded_depth);
        bonsai_canvas_wedge(canvas, centre, mark->width, bottom - centre.y);
    }
    double size = figure->detail == BONSAI_LINES ? 0 : figure->scale;
    return bonsai_canvas_shape(canvas, centre, dot_of(mark, size));
}

void bonsai_figure_paint_sample(const bonsai_figure *figure, const bonsai_mark *mark,
                                bonsai_point centre, bonsai_canvas *canvas)
{
    if (is_unplayed(mark)) {
        paint_unplayed(mark, centre, SAMPLE_SIZE, canvas);
    } else if (mark->kind == BONSAI_MARK_WEDGE) {
        centre.y -= SAMPLE_SIZE * 0.6;
        bonsai_canvas_wedge(canvas, centre, SAMPLE_SIZE, SAMPLE_SIZE * 1.2);
    } else if (figure->is_game && figure->detail <= BONSAI_DOTS) {
        bonsai_canvas_shape(canvas, centre, bonsai_game_dot(mark, SAMPLE_SIZE));
    } else if (figure->detail <= BONSAI_LABELS) {
        bonsai_shape box = box_of(mark, SAMPLE_SIZE, SAMPLE_SIZE);
        box.outline = BONSAI_BOX;
        box.pen.width = fmin(box.pen.width, 4);
        bonsai_canvas_shape(canvas, centre, box);
    } else {
        bonsai_canvas_shape(canvas, centre, dot_of(mark, SAMPLE_SIZE * 0.75));
    }
}

static bonsai_pen pen_into(const bonsai_figure *figure, const bonsai_mark *mark, bool is_good)
{
    bool is_large = figure->detail <= BONSAI_LABELS;
    if (mark->kind == BONSAI_MARK_CUT) {
        return (bonsai_pen){BONSAI_PALE_RED, is_large ? 1.5 : 1, false};
    }
    if (mark->kind == BONSAI_MARK_LOST) {
        return (bonsai_pen){BONSAI_RED, 2.5, true};
    }
    if (figure->detail == BONSAI_LINES) {
        return is_good ? (bonsai_pen){BONSAI_GREEN, 1.8, false}
                       : (bonsai_pen){BONSAI_FAINT_INK, 0.8, false};
    }
    double width = is_large ? 2.4 : fmin(fmax(figure->scale / 7, 1), 2);
    return is_good ? (bonsai_pen){BONSAI_GREEN, 2.5 * width, false}
                   : (bonsai_pen){is_large ? BONSAI_INK : BONSAI_SOFT_INK, width, false};
}

static void paint_edge(const bonsai_figure *figure, int index, const int dot_nodes[], bool is_good,
                       bonsai_canvas *canvas)
{
    const bonsai_mark *mark = &figure->marks[index];
    const bonsai_mark *parent = &figure->marks[mark->parent];
    bonsai_point from = top_of(figure, parent);
    from.y += height_of(figure, parent);
    bonsai_canvas_edge(canvas, dot_nodes[mark->parent], dot_nodes[index], from,
                       top_of(figure, mark), pen_into(figure, mark, is_good));
    if (mark->is_outcome && figure->detail <= BONSAI_LABELS) {
        bonsai_probability_paint(mark, from, top_of(figure, mark), canvas);
    }
}

void bonsai_figure_paint_ring(const bonsai_figure *figure, const bonsai_mark *mark,
                              bonsai_point centre, bonsai_canvas *canvas)
{
    enum { CLEARANCE = 26 };
    bonsai_shape ring = {
        BONSAI_ROUND_BOX, CLEARANCE, CLEARANCE, BONSAI_NO_COLOUR, {BONSAI_RED, 4, true}};
    if (mark != NULL) {
        ring.width += mark->kind == BONSAI_MARK_WEDGE ? 0 : mark->width;
        ring.height +=
            fmax(height_of(figure, mark), figure->node_height == 0 ? ring.width - CLEARANCE : 0);
        ring.pen.width = 6;
    }
    bonsai_canvas_shape(canvas, centre, ring);
}

void bonsai_figure_paint(const bonsai_figure *figure, bonsai_canvas *canvas)
{
    int *dot_nodes = calloc((size_t)figure->mark_count, sizeof *dot_nodes);
    if (dot_nodes == NULL) {
        canvas->dot.is_broken = true;
        return;
    }
    bool has_good_paths = bonsai_figure_has_good_paths(figure);
    for (int i = 0; i < figure->mark_count; i++) {
        dot_nodes[i] = paint_mark(figure, &figure->marks[i], canvas);
        if (i > 0) {
            paint_edge(figure, i, dot_nodes, has_good_paths && figure->marks[i].is_on_good_path,
                       canvas);
        }
    }
    for (int i = 0; i < figure->mark_count; i++) {
        if (figure->marks[i].is_spot) {
            bonsai_figure_paint_ring(figure, &figure->marks[i],
                                     centre_of(figure, &figure->marks[i]), canvas);
        }
    }
    free(dot_nodes);
}

static void caption_wedge(const bonsai_figure *figure, const bonsai_mark *mark,
                          bonsai_canvas *canvas)
{
    bonsai_font font = {.size = BONSAI_SMALLEST_TEXT, .colour = BONSAI_BLUE};
    bonsai_words nodes = bonsai_commas((long long)mark->folded_nodes);
    double bottom = bonsai_figure_y(figure, mark->folded_depth);
    if (bonsai_text_width(nodes.text, font) + 8 <= mark->width) {
        bonsai_canvas_text(canvas, (bonsai_point){mark->x, bottom + 22}, nodes.text, font);
    }
    /* The move that leads to a wedge is written in its foot. */
    font = (bonsai_font){.size = 30, .colour = BONSAI_PAPER, .is_bold = true};
    bool is_tall = bottom - bonsai_figure_y(figure, mark->depth) > 200;
    if (mark->depth == 1 && is_tall && mark->move_name.text[0] != '\0' &&
        1.3 * bonsai_text_width(mark->move_name.text, font) + 8 <= mark->width) {
        bonsai_canvas_text(canvas, (bonsai_point){mark->x, bottom - 22}, mark->move_name.text,
                           font);
    }
}

/** Tells whether a caption of this width fits under every good leaf of the last level. */
static bool has_room_for_captions(const bonsai_figure *figure, double width)
{
    double previous_x = -INFINITY;
    for (int i = 0; i < figure->mark_count; i++) {
        const bonsai_mark *mark = &figure->marks[i];
        if (mark->depth == figure->depth && mark->is_on_good_path) {
            if (mark->x - previous_x < width || mark->x + width / 2 > BONSAI_SLIDE_WIDTH) {
                return false;
            }
            previous_x = mark->x;
        }
    }
    return true;
}

void bonsai_figure_caption(const bonsai_figure *figure, bonsai_canvas *canvas)
{
    const char *praise = figure->has_values ? "✔ best" : "✔ solution";
    bonsai_font font = {.size = 26, .colour = BONSAI_DARK_GREEN, .is_bold = true};
    bool has_praise = !figure->is_game && figure->detail <= BONSAI_LABELS &&
                      bonsai_figure_has_good_paths(figure) &&
                      has_room_for_captions(figure, bonsai_text_width(praise, font) + 10);

    for (int i = 0; i < figure->mark_count; i++) {
        const bonsai_mark *mark = &figure->marks[i];
        if (mark->kind == BONSAI_MARK_WEDGE) {
            caption_wedge(figure, mark, canvas);
        } else if (has_praise && mark->depth == figure->depth && mark->is_on_good_path) {
            double bottom = top_of(figure, mark).y + height_of(figure, mark);
            bonsai_canvas_text(canvas, (bonsai_point){mark->x, bottom + 27}, praise, font);
        }
    }
}
