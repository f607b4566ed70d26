/* The slide of one tree: a heading, the figure, the names of its levels on the left, their counts
 * on the right, and a legend. */
#include "draw/game_marks.h"
#include "draw/graphviz.h"
#include "draw/slide.h"
#include "support/words.h"

#include <math.h>

enum { FIGURE_TOP = 166, FIGURE_BOTTOM = 972, HEADER_HEIGHT = 36, COLUMN_GAP = 30 };
enum { MAX_NAMED_LEVELS = 64, LEAST_LABEL_STEP = 32 };

static const bonsai_font margin_font = {.size = 25, .colour = BONSAI_SOFT_INK};

typedef struct {
    bonsai_words names[MAX_NAMED_LEVELS];
    int count;
} level_names;

static bonsai_words name_of_level(const level_names *levels, int depth)
{
    if (depth < levels->count && levels->names[depth].text[0] != '\0') {
        return levels->names[depth];
    }
    bonsai_words name = {""};
    bonsai_append(name.text, sizeof name.text, depth == 0 ? "start" : "move %d", depth);
    return name;
}

/** The levels take their names from the positions along the leftmost path. */
static bool name_levels(const bonsai_tree *tree, level_names *levels, bonsai_error *error)
{
    bonsai_walk *walk = bonsai_tree_walk(tree, error);
    if (walk == NULL) {
        return false;
    }
    *levels = (level_names){.count = 1};
    bonsai_move moves[BONSAI_MAX_MOVES];
    while (levels->count < MAX_NAMED_LEVELS && bonsai_moves(walk, moves) > 0) {
        bonsai_play(walk, moves[0]);
        bonsai_view view;
        bonsai_describe(walk, &view);
        bonsai_words *name = &levels->names[levels->count++];
        bonsai_append(name->text, sizeof name->text, "%s", view.level);
    }
    bonsai_walk_free(walk);
    return true;
}

/** Small figures can be counted by eye, and need the room. */
static bool shows_counts(const bonsai_figure *figure)
{
    return figure->detail >= BONSAI_DOTS;
}

static bonsai_area area_for_figure(const bonsai_tree *tree, const level_names *levels,
                                   bool has_counts)
{
    double names_width = 0;
    double counts_width = bonsai_text_width("nodes", margin_font);
    /* One level more than the nodes reach may hold cuts. */
    for (int depth = 0; depth <= tree->height + 1 && depth <= BONSAI_MAX_DEPTH; depth++) {
        bonsai_words count = bonsai_commas(tree->nodes_at_depth[depth]);
        names_width =
            fmax(names_width, bonsai_text_width(name_of_level(levels, depth).text, margin_font));
        counts_width = fmax(counts_width, bonsai_text_width(count.text, margin_font));
    }
    double left = BONSAI_SLIDE_MARGIN + names_width + COLUMN_GAP;
    double right = BONSAI_SLIDE_WIDTH - BONSAI_SLIDE_MARGIN;
    right -= has_counts ? counts_width + COLUMN_GAP : 0;
    double top = FIGURE_TOP + (has_counts ? HEADER_HEIGHT : 0);
    return (bonsai_area){left, top, right - left, FIGURE_BOTTOM - top};
}

static bool fit_figure(bonsai_figure *figure, const bonsai_tree *tree, const level_names *levels,
                       bonsai_figure_notes notes, bonsai_error *error)
{
    bonsai_area area = area_for_figure(tree, levels, false);
    if (!bonsai_figure_fit(figure, tree, notes, area, BONSAI_BOARDS, error)) {
        return false;
    }
    if (!shows_counts(figure)) {
        return true;
    }
    bonsai_figure_free(figure);
    area = area_for_figure(tree, levels, true);
    return bonsai_figure_fit(figure, tree, notes, area, BONSAI_BOARDS, error);
}

static void write_margins(bonsai_canvas *canvas, const bonsai_figure *figure,
                          const bonsai_tree *tree, const level_names *levels)
{
    bonsai_font left_font = margin_font;
    bonsai_font right_font = margin_font;
    left_font.alignment = BONSAI_FLUSH_LEFT;
    right_font.alignment = BONSAI_FLUSH_RIGHT;
    const double right = BONSAI_SLIDE_WIDTH - BONSAI_SLIDE_MARGIN;
    if (shows_counts(figure)) {
        bonsai_point corner = {right, bonsai_figure_y(figure, 0) - HEADER_HEIGHT};
        bonsai_canvas_text(canvas, corner, "nodes", right_font);
    }

    double previous_y = -INFINITY;
    for (int depth = 0; depth <= figure->height && depth <= BONSAI_MAX_DEPTH; depth++) {
        double y = bonsai_figure_y(figure, depth);
        if (y - previous_y < LEAST_LABEL_STEP) {
            continue;
        }
        previous_y = y;
        bool is_named_by_turn = figure->is_game && figure->detail != BONSAI_WEDGES;
        bonsai_words name =
            is_named_by_turn ? bonsai_game_level_name(figure, depth) : name_of_level(levels, depth);
        bonsai_canvas_text(canvas, (bonsai_point){BONSAI_SLIDE_MARGIN, y}, name.text, left_font);
        if (shows_counts(figure)) {
            bonsai_canvas_text(canvas, (bonsai_point){right, y},
                               bonsai_commas(tree->nodes_at_depth[depth]).text, right_font);
        }
    }
}

static void write_heading(bonsai_canvas *canvas, const bonsai_figure *figure,
                          const bonsai_tree *tree, const bonsai_slide *slide)
{
    char counts[512] = "";
    bonsai_append(counts, sizeof counts, "%s · %s",
                  bonsai_plural(tree->nodes, "node", "nodes").text,
                  bonsai_plural(tree->leaves, "leaf", "leaves").text);
    if (figure->detail != BONSAI_WEDGES && figure->cut_count > 0) {
        bonsai_append(counts, sizeof counts, " · %s cut",
                      bonsai_plural(figure->cut_count, "move", "moves").text);
    }
    bonsai_words reached = bonsai_plural(tree->solutions, "solution", "solutions");
    const char *result = slide->result != NULL || figure->is_game ? slide->result : reached.text;
    if (result != NULL && result[0] != '\0') {
        bonsai_append(counts, sizeof counts, " · %s", result);
    }
    bonsai_draw_heading(canvas, slide->title, counts);
}

bool bonsai_draw_tree(const bonsai_tree *tree, const bonsai_slide *slide, const char *path,
                      bonsai_error *error)
{
    level_names levels;
    bonsai_figure figure = {0};
    bool is_drawn = name_levels(tree, &levels, error) &&
                    fit_figure(&figure, tree, &levels, slide->notes, error);
    if (is_drawn) {
        bonsai_canvas canvas;
        bonsai_canvas_begin(&canvas);
        write_heading(&canvas, &figure, tree, slide);
        write_margins(&canvas, &figure, tree, &levels);
        bonsai_figure_paint(&figure, &canvas);
        bonsai_figure_caption(&figure, &canvas);
        bonsai_draw_legend(&canvas, &figure, slide->cut_meaning);
        bonsai_canvas_end(&canvas);
        is_drawn = bonsai_picture_save(&canvas.dot, path, error);
        bonsai_text_free(&canvas.dot);
    }
    bonsai_figure_free(&figure);
    return is_drawn;
}

bool bonsai_tree_draw(const bonsai_tree *tree, const char *title, const char *path,
                      bonsai_error *error)
{
    return bonsai_draw_tree(tree, &(bonsai_slide){.title = title != NULL ? title : ""}, path,
                            error);
}
