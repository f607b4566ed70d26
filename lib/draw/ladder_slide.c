/* The slide of a ladder: a panel for each rung. Panels of equal width hide how much the trees
 * differ, so below them the same numbers are drawn to scale. */
#include "draw/graphviz.h"
#include "draw/slide.h"

#include <math.h>

enum { LABEL_Y = 196, NUMBER_Y = 250, TREE_TOP = 316, TREE_HEIGHT = 340, SOURCE_Y = 692 };
enum { SQUARE_Y = 872, LARGEST_SQUARE = 260, FOOTNOTE_Y = 1044, PANEL_GAP = 36 };

static bonsai_area panel_of(const bonsai_ladder *ladder, int rung)
{
    double step =
        (double)(BONSAI_SLIDE_WIDTH - 2 * BONSAI_SLIDE_MARGIN + PANEL_GAP) / ladder->entry_count;
    return (bonsai_area){BONSAI_SLIDE_MARGIN + rung * step, TREE_TOP, step - PANEL_GAP,
                         TREE_HEIGHT};
}

static void write_in_panel(bonsai_canvas *canvas, bonsai_area panel, double y, const char *text,
                           bonsai_font font)
{
    bonsai_canvas_text(canvas, (bonsai_point){panel.left + panel.width / 2, y}, text,
                       bonsai_font_to_fit(text, font, panel.width));
}

static void write_source(bonsai_canvas *canvas, bonsai_area panel, const char *source)
{
    write_in_panel(canvas, panel, SOURCE_Y, source,
                   (bonsai_font){.size = BONSAI_SMALLEST_TEXT, .colour = BONSAI_SOFT_INK});
}

/** Nothing is known of the shape of a tree that was not run, so it is one solid wedge. */
static void paint_unknown_tree(bonsai_canvas *canvas, bonsai_area panel, bonsai_size_source source)
{
    static const char *const captions[] = {
        [BONSAI_SIZE_COMPUTED] = "computed, not run",
        [BONSAI_SIZE_ESTIMATED] = "estimated, not run",
        [BONSAI_SIZE_AT_LEAST] = "not run to its end",
    };
    bonsai_point apex = {panel.left + panel.width / 2, panel.top};
    bonsai_canvas_wedge(canvas, apex, panel.width, panel.height);
    write_source(canvas, panel, captions[source]);
}

static bool paint_tree(bonsai_canvas *canvas, bonsai_area panel, const bonsai_rung *rung,
                       bonsai_error *error)
{
    if (rung->tree == NULL) {
        paint_unknown_tree(canvas, panel, rung->size.source);
        return true;
    }
    bonsai_figure figure = {0};
    bool is_fitted =
        bonsai_figure_fit(&figure, rung->tree, (bonsai_figure_notes){0}, panel, BONSAI_DOTS, error);
    if (is_fitted) {
        bonsai_figure_paint(&figure, canvas);
        write_source(canvas, panel,
                     figure.detail == BONSAI_WEDGES ? "counted, and folded" : "every node drawn");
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
    for (int i = 0; i < ladder->entry_count; i++) {
        bonsai_count nodes = ladder->rungs[i].size.nodes;
        numbers[i] = bonsai_rung_words(&ladder->rungs[i], nodes);
        if (bonsai_text_width(numbers[i].text, smallest) > room) {
            numbers[i] = bonsai_count_words(bonsai_count_rough(nodes.roughly));
        }
        font = bonsai_font_to_fit(numbers[i].text, font, room);
    }
    for (int i = 0; i < ladder->entry_count; i++) {
        write_in_panel(canvas, panel_of(ladder, i), LABEL_Y, ladder->rungs[i].method->label,
                       (bonsai_font){.size = 32, .colour = BONSAI_INK});
        write_in_panel(canvas, panel_of(ladder, i), NUMBER_Y, numbers[i].text, font);
    }
}

static void write_saving(bonsai_canvas *canvas, const bonsai_ladder *ladder, int rung)
{
    bonsai_words saving = bonsai_saving_words(ladder, rung);
    if (saving.text[0] != '\0') {
        char text[96] = "";
        bonsai_append(text, sizeof text, "%s →", saving.text);
        bonsai_point between = {panel_of(ladder, rung).left - PANEL_GAP / 2.0, TREE_TOP - 12};
        bonsai_canvas_text(canvas, between, text,
                           (bonsai_font){.size = 28, .colour = BONSAI_DARK_RED, .is_bold = true});
    }
}

/** One scale for all would leave every rung but the first less than a pixel, so each is set
 *  against the rung before it. */
static void paint_to_scale(bonsai_canvas *canvas, const bonsai_ladder *ladder, int rung)
{
    enum { HARD_TO_SEE = 10, RING = 44 };
    double saving = rung > 0 ? bonsai_ladder_saving(ladder, rung - 1, rung) : 1;
    if (saving < 1 || rung == ladder->rung_count) {
        return;
    }
    bonsai_area panel = panel_of(ladder, rung);
    bonsai_point centre = {panel.left + panel.width / 2, SQUARE_Y};
    double side = fmax(LARGEST_SQUARE / sqrt(saving), 1.5);

    bonsai_pen dashes = {rung > 0 ? BONSAI_FAINT_INK : BONSAI_NO_COLOUR, 2, true};
    bonsai_canvas_shape(
        canvas, centre,
        (bonsai_shape){BONSAI_BOX, LARGEST_SQUARE, LARGEST_SQUARE, BONSAI_NO_COLOUR, dashes});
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
    bonsai_draw_heading(canvas, title, "Nodes in the search tree");
    bonsai_canvas_text(canvas, (bonsai_point){BONSAI_SLIDE_WIDTH / 2.0, FOOTNOTE_Y},
                       "To scale, by area: each tree (solid) inside the tree before it (dashed)",
                       (bonsai_font){.size = 25, .colour = BONSAI_SOFT_INK});
}

bool bonsai_draw_ladder(const bonsai_ladder *ladder, const char *path, bonsai_error *error)
{
    bonsai_canvas canvas;
    bonsai_canvas_begin(&canvas);
    write_words(&canvas, ladder);
    write_numbers(&canvas, ladder);

    bool is_drawn = true;
    for (int rung = 0; rung < ladder->entry_count && is_drawn; rung++) {
        is_drawn = paint_tree(&canvas, panel_of(ladder, rung), &ladder->rungs[rung], error);
        paint_to_scale(&canvas, ladder, rung);
        write_saving(&canvas, ladder, rung);
    }
    bonsai_canvas_end(&canvas);
    is_drawn = is_drawn && bonsai_picture_save(&canvas.dot, path, error);
    bonsai_text_free(&canvas.dot);
    return is_drawn;
}
