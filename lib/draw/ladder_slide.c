/* The slide of a ladder: a panel for each rung. Panels of equal width hide how much the trees
 * differ, so below them the same numbers are drawn to scale. */
#include "draw/graphviz.h"
#include "draw/slide.h"
#include "support/error.h"

#include <math.h>

enum { LABEL_Y = 196, NUMBER_Y = 250, TREE_TOP = 316, TREE_HEIGHT = 340, SOURCE_Y = 692 };
enum { SQUARE_Y = 872, LARGEST_SQUARE = 270, FOOTNOTE_Y = 1044, PANEL_GAP = 36 };

static bonsai_area panel_of(const bonsai_ladder *ladder, int rung)
{
    double step =
        (double)(BONSAI_SLIDE_WIDTH - 2 * BONSAI_SLIDE_MARGIN + PANEL_GAP) / ladder->rung_count;
    return (bonsai_area){BONSAI_SLIDE_MARGIN + rung * step, TREE_TOP, step - PANEL_GAP,
                         TREE_HEIGHT};
}

static void write_in_panel(bonsai_canvas *canvas, bonsai_area panel, double y, const char *text,
                           bonsai_font font)
{
    bonsai_canvas_text(canvas, (bonsai_point){panel.left + panel.width / 2, y}, text,
                       bonsai_font_to_fit(text, font, panel.width));
}

/** A rung that was not run has no tree. It gets a wedge for each first move, sized by probes. */
static bool add_guessed_wedges(bonsai_figure *figure, bonsai_walk *walk)
{
    enum { PROBES = 300 };
    bonsai_random random = bonsai_random_seeded(1);
    bonsai_move moves[BONSAI_MAX_MOVES];
    int move_count = bonsai_promising_moves(walk, moves);
    for (int i = 0; i < move_count; i++) {
        int wedge = bonsai_figure_add(figure, 0, BONSAI_MARK_WEDGE);
        if (wedge == BONSAI_NONE) {
            return false;
        }
        bonsai_play(walk, moves[i]);
        figure->marks[wedge].folded_nodes = bonsai_estimate_size(walk, &random, PROBES).nodes;
        bonsai_undo(walk);
    }
    return true;
}

static bool guess_figure(bonsai_figure *figure, const bonsai_method *method, const char *spec,
                         bonsai_error *error)
{
    bonsai_walk *walk = bonsai_walk_new(&method->rules, spec, error);
    if (walk == NULL) {
        return false;
    }
    bool has_memory = bonsai_figure_add(figure, BONSAI_NONE, BONSAI_MARK_NODE) != BONSAI_NONE &&
                      add_guessed_wedges(figure, walk);
    bonsai_walk_free(walk);
    if (has_memory && figure->mark_count == 1) {
        /* The root has more moves than a walk allows. */
        figure->marks[0].kind = BONSAI_MARK_WEDGE;
        figure->marks[0].folded_nodes = 1;
    }
    return has_memory || bonsai_out_of_memory(error);
}

static bool paint_tree(bonsai_canvas *canvas, const bonsai_ladder *ladder, int index,
                       bonsai_error *error)
{
    enum { USUAL_HEIGHT = 8 };
    const bonsai_rung *rung = &ladder->rungs[index];
    const bonsai_tree *smallest = ladder->rungs[ladder->rung_count - 1].tree;
    bonsai_area panel = panel_of(ladder, index);
    bonsai_figure figure = {.height =
                                smallest && smallest->height > 1 ? smallest->height : USUAL_HEIGHT};
    bool is_fitted = rung->tree != NULL
                         ? bonsai_figure_fit(&figure, rung->tree, (bonsai_figure_notes){0}, panel,
                                             BONSAI_DOTS, error)
                         : guess_figure(&figure, rung->method, ladder->problem->spec, error) &&
                               bonsai_figure_fit_wedges(&figure, panel, error);
    if (is_fitted) {
        static const char *const captions[] = {
            [BONSAI_SIZE_COUNTED] = "counted, and folded",
            [BONSAI_SIZE_COMPUTED] = "computed, not run",
            [BONSAI_SIZE_ESTIMATED] = "estimated, not run",
            [BONSAI_SIZE_AT_LEAST] = "not run to its end",
        };
        bonsai_figure_paint(&figure, canvas);
        write_in_panel(canvas, panel, SOURCE_Y,
                       figure.detail == BONSAI_WEDGES ? captions[rung->size.source]
                                                      : "every node drawn",
                       (bonsai_font){.size = BONSAI_SMALLEST_TEXT, .colour = BONSAI_SOFT_INK});
    }
    bonsai_figure_free(&figure);
    return is_fitted;
}

/** All the numbers share one size, so that none looks larger for having fewer digits. */
static void write_numbers(bonsai_canvas *canvas, const bonsai_ladder *ladder)
{
    bonsai_font font = {.size = 54, .colour = BONSAI_BLUE, .is_bold = true};
    bonsai_font smallest = {.size = 30, .is_bold = true};
    double room = panel_of(ladder, 0).width;
    bonsai_words numbers[BONSAI_MAX_METHODS];
    for (int i = 0; i < ladder->rung_count; i++) {
        bonsai_count nodes = ladder->rungs[i].size.nodes;
        numbers[i] = bonsai_rung_words(&ladder->rungs[i], nodes);
        if (bonsai_text_width(numbers[i].text, smallest) > room) {
            numbers[i] = bonsai_count_words(bonsai_count_rough(nodes.roughly));
        }
        font = bonsai_font_to_fit(numbers[i].text, font, room);
    }
    for (int i = 0; i < ladder->rung_count; i++) {
        write_in_panel(canvas, panel_of(ladder, i), LABEL_Y, ladder->rungs[i].method->label,
                       (bonsai_font){.size = 32, .colour = BONSAI_INK});
        write_in_panel(canvas, panel_of(ladder, i), NUMBER_Y, numbers[i].text, font);
    }
}

static void write_saving(bonsai_canvas *canvas, const bonsai_ladder *ladder, int rung)
{
    double saving = bonsai_ladder_saving(ladder, rung - 1, rung);
    if (saving > 0) {
        char text[96] = "";
        bonsai_append(text, sizeof text, "÷ %s →", bonsai_roughly(saving).text);
        bonsai_point between = {panel_of(ladder, rung).left - PANEL_GAP / 2.0, TREE_TOP - 12};
        bonsai_canvas_text(canvas, between, text,
                           (bonsai_font){.size = 28, .colour = BONSAI_DARK_RED, .is_bold = true});
    }
}

static void paint_to_scale(bonsai_canvas *canvas, const bonsai_ladder *ladder, int rung)
{
    enum { HARD_TO_SEE = 10, RING = 56 };
    double share = ladder->rungs[rung].size.nodes.roughly / ladder->rungs[0].size.nodes.roughly;
    double side = fmax(LARGEST_SQUARE * sqrt(fmin(share, 1)), 1);
    bonsai_area panel = panel_of(ladder, rung);
    bonsai_point centre = {panel.left + panel.width / 2, SQUARE_Y};

    bonsai_canvas_shape(canvas, centre, (bonsai_shape){BONSAI_BOX, side, side, BONSAI_BLUE, {0}});
    if (side < HARD_TO_SEE) {
        bonsai_pen pen = {BONSAI_RED, 3, false};
        bonsai_canvas_shape(canvas, centre,
                            (bonsai_shape){BONSAI_CIRCLE, RING, RING, BONSAI_NO_COLOUR, pen});
    }
}

static void write_words(bonsai_canvas *canvas, const bonsai_ladder *ladder)
{
    static const char *const ideas[] = {"", "one idea shrinks", "two ideas shrink",
                                        "three ideas shrink", "four ideas shrink"};
    int idea_count = ladder->rung_count - 1;
    double saving = bonsai_ladder_saving(ladder, 0, idea_count);
    char title[256] = "";
    bonsai_append(title, sizeof title, "%s", ladder->problem->title);
    if (saving > 1) {
        bonsai_append(title, sizeof title, ": %s the search %s times",
                      idea_count <= 4 ? ideas[idea_count] : "these ideas shrink",
                      bonsai_roughly(saving).text);
    }
    bonsai_draw_heading(canvas, title, "Nodes in the search tree, with solutions in green");
    bonsai_canvas_text(canvas, (bonsai_point){BONSAI_SLIDE_WIDTH / 2.0, FOOTNOTE_Y},
                       "The squares are the same numbers, drawn to scale by area (but no smaller "
                       "than a pixel)",
                       (bonsai_font){.size = 25, .colour = BONSAI_SOFT_INK});
}

bool bonsai_draw_ladder(const bonsai_ladder *ladder, const char *path, bonsai_error *error)
{
    bonsai_canvas canvas;
    bonsai_canvas_begin(&canvas);
    write_words(&canvas, ladder);
    write_numbers(&canvas, ladder);

    bool is_drawn = true;
    for (int rung = 0; rung < ladder->rung_count && is_drawn; rung++) {
        is_drawn = paint_tree(&canvas, ladder, rung, error);
        paint_to_scale(&canvas, ladder, rung);
        if (rung > 0) {
            write_saving(&canvas, ladder, rung);
        }
    }
    bonsai_canvas_end(&canvas);
    is_drawn = is_drawn && bonsai_picture_save(&canvas.dot, path, error);
    bonsai_text_free(&canvas.dot);
    return is_drawn;
}
