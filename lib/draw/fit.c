/* Detail follows size: boards, then labels, then dots, then bare lines, then folded wedges. Each is
 * tried from its largest scale down, and the first that fits is taken. */
#include "draw/figure.h"

#include "draw/game_marks.h"
#include "support/array.h"

#include <math.h>

enum { MAX_DRAWN_LEVELS = 64, MAX_WEDGE_DEPTH = 6 };

typedef struct {
    bonsai_detail detail;
    bool has_cuts;
    bool has_views; /**< A game can do without them, and still show its values. */
    int max_nodes;  /**< More could never fit, and are not worth folding. */
    double largest_scale;
    double smallest_scale;
} attempt;

static const attempt attempts[] = {
    {BONSAI_BOARDS, true, true, 200, 64, 16},  {BONSAI_BOARDS, false, true, 200, 64, 13},
    {BONSAI_LABELS, true, true, 200, 40, 24},  {BONSAI_LABELS, false, true, 200, 40, 24},
    {BONSAI_LABELS, true, false, 200, 40, 24}, {BONSAI_LABELS, false, false, 200, 40, 24},
    {BONSAI_DOTS, true, false, 600, 22, 9},    {BONSAI_DOTS, false, false, 2000, 22, 4},
    {BONSAI_LINES, false, false, 12000, 1, 1},
};

static double clamp(double value, double least, double most)
{
    return fmin(fmax(value, least), most);
}

static bonsai_shape size_of_node(const bonsai_figure *figure, const bonsai_mark *mark)
{
    const bonsai_view *view = mark->view;
    double scale = figure->scale;
    if (figure->is_game && figure->detail <= BONSAI_LABELS) {
        bonsai_shape size = bonsai_game_node_size(figure, mark);
        size.width = fmax(size.width, bonsai_probability_width(mark) + 10);
        return size;
    }
    if (figure->detail == BONSAI_BOARDS) {
        return (bonsai_shape){.width = view->columns * scale, .height = view->rows * scale};
    }
    if (figure->detail == BONSAI_LABELS) {
        bonsai_font font = {.size = scale};
        double height = bonsai_text_height(view->text, font) + 0.5 * scale;
        double width = bonsai_text_width(view->text, font) + 0.6 * scale;
        return (bonsai_shape){.width = fmax(width, 1.6 * scale), .height = height};
    }
    return (bonsai_shape){.width = scale};
}

static void size_marks(bonsai_figure *figure)
{
    figure->cross_size =
        figure->detail <= BONSAI_LABELS ? clamp(0.75 * figure->scale, 14, 26) : figure->scale;
    figure->node_height = 0;
    for (int i = 0; i < figure->mark_count; i++) {
        bonsai_mark *mark = &figure->marks[i];
        if (mark->kind == BONSAI_MARK_NODE) {
            bonsai_shape size = size_of_node(figure, mark);
            mark->width = size.width;
            figure->node_height = fmax(figure->node_height, size.height);
        } else {
            mark->width = figure->cross_size * (mark->kind == BONSAI_MARK_LOST ? 1.4 : 1);
        }
    }
}

/** Shares the height among the levels, and tells whether that leaves room for the edges. */
static bool space_levels(bonsai_figure *figure)
{
    double spare = figure->area.height - figure->node_height;
    figure->level_step = fmin(spare / fmax(figure->depth, 1), figure->node_height + 260);
    double least_gap = figure->node_height > 0 ? fmax(28, 0.38 * figure->node_height) : 0;
    least_gap = figure->is_game ? fmin(least_gap, 36) : least_gap;
    for (int i = 0; i < figure->mark_count && least_gap > 0; i++) {
        least_gap = fmax(least_gap, figure->marks[i].is_outcome ? 60 : 0);
    }
    return spare >= 0 && figure->level_step >= figure->node_height + least_gap &&
           figure->level_step >= (figure->detail == BONSAI_DOTS ? 2.5 * figure->scale : 4);
}

/** Moves the marks into the area, pulling them apart where there is room. */
static void spread(bonsai_figure *figure, double extent)
{
    double most_stretch = figure->detail <= BONSAI_LABELS ? 2.2 : 8;
    double stretch = figure->area.width / fmax(extent, 1);
    stretch = fmin(stretch, figure->detail == BONSAI_WEDGES ? 1 : most_stretch);
    for (int i = 0; i < figure->mark_count; i++) {
        bonsai_mark *mark = &figure->marks[i];
        mark->x = figure->area.left + figure->area.width / 2 + (mark->x - extent / 2) * stretch;
        mark->width *= fmin(stretch, 1);
    }
}

static double gap_between_marks(const bonsai_figure *figure)
{
    if (figure->detail <= BONSAI_LABELS) {
        return clamp(0.45 * figure->scale, 9, 20);
    }
    return 0.4 * figure->scale;
}

static bool try_scales(bonsai_figure *figure, const attempt *plan, bool *does_fit,
                       bonsai_error *error)
{
    for (int scale = (int)plan->largest_scale; scale >= plan->smallest_scale; scale--) {
        figure->scale = scale;
        size_marks(figure);
        if (!space_levels(figure)) {
            continue;
        }
        double extent = 0;
        if (!bonsai_figure_lay_out(figure, gap_between_marks(figure), &extent, error)) {
            return false;
        }
        if (extent <= figure->area.width) {
            spread(figure, extent);
            *does_fit = true;
            break;
        }
    }
    return true;
}

/** Positions that have a board are shown by it, and the others by their text. */
static bool suits_positions(const bonsai_figure *figure)
{
    if (figure->detail > BONSAI_LABELS || (figure->is_game && figure->detail == BONSAI_LABELS)) {
        return true;
    }
    if (figure->marks[0].view == NULL) {
        return false;
    }
    bool all_have_boards = true;
    for (int i = 0; i < figure->mark_count; i++) {
        all_have_boards &= figure->marks[i].view == NULL || figure->marks[i].view->rows > 0;
    }
    return all_have_boards == (figure->detail == BONSAI_BOARDS);
}

/** Each wedge is as wide as it is large. */
static bool fit_wedges(bonsai_figure *figure, bonsai_area area, bonsai_error *error)
{
    double total = 0;
    int last_level_count = 0;
    for (int i = 0; i < figure->mark_count; i++) {
        total += figure->marks[i].folded_nodes;
        last_level_count += figure->marks[i].depth == figure->depth;
    }
    figure->detail = BONSAI_WEDGES;
    figure->area = area;
    figure->scale = clamp(0.5 * area.width / last_level_count, 2, 12);
    figure->cross_size = figure->scale;
    figure->level_step = fmax(area.height / fmax(figure->height, 1), area.height / 12);

    double gap = figure->scale / 3;
    double room = area.width - gap * last_level_count;
    for (int i = 0; i < figure->mark_count; i++) {
        bonsai_mark *mark = &figure->marks[i];
        mark->width = fmax(figure->scale, room * mark->folded_nodes / fmax(total, 1));
    }
    double extent = 0;
    if (!bonsai_figure_lay_out(figure, gap, &extent, error)) {
        return false;
    }
    spread(figure, extent);
    return true;
}

/** Goes as deep as leaves each wedge wide enough for its count, but shows at least one branching.
 */
static int choose_wedge_depth(const bonsai_tree *tree, double width)
{
    enum { WIDTH_OF_A_COUNT = 100, WIDTH_OF_A_SLIVER = 4 };
    int depth = 0;
    while (depth < MAX_WEDGE_DEPTH && depth < tree->detail_depth && depth + 1 < tree->height) {
        double least_width = tree->nodes_at_depth[depth] > 1 ? WIDTH_OF_A_COUNT : WIDTH_OF_A_SLIVER;
        if ((double)tree->nodes_at_depth[depth + 1] * least_width > width) {
            break;
        }
        depth++;
    }
    return depth;
}

bool bonsai_figure_fit(bonsai_figure *figure, const bonsai_tree *tree, bonsai_figure_notes notes,
                       bonsai_area area, bonsai_detail most_detail, bonsai_error *error)
{
    bool is_whole = tree->height <= tree->detail_depth && tree->height < MAX_DRAWN_LEVELS;
    for (int i = 0; i < BONSAI_LENGTH(attempts) && is_whole; i++) {
        const attempt *plan = &attempts[i];
        if (plan->detail < most_detail || tree->nodes > plan->max_nodes) {
            continue;
        }
        bonsai_folding folding = {.notes = notes,
                                  .wedge_depth = MAX_DRAWN_LEVELS,
                                  .has_cuts = plan->has_cuts && most_detail < BONSAI_DOTS,
                                  .has_views = plan->has_views};
        if (!bonsai_figure_fold(figure, tree, folding, error)) {
            return false;
        }
        figure->detail = plan->detail;
        figure->area = area;
        bool does_fit = false;
        if (suits_positions(figure) && !try_scales(figure, plan, &does_fit, error)) {
            return false;
        }
        if (does_fit) {
            return true;
        }
        bonsai_figure_free(figure);
    }
    bonsai_folding folding = {.notes = notes, .wedge_depth = choose_wedge_depth(tree, area.width)};
    return bonsai_figure_fold(figure, tree, folding, error) && fit_wedges(figure, area, error);
}

double bonsai_figure_y(const bonsai_figure *figure, int depth)
{
    if (figure->detail != BONSAI_WEDGES) {
        double used = figure->node_height + figure->depth * figure->level_step;
        double top = figure->area.top + (figure->area.height - used) / 2;
        return top + figure->node_height / 2 + depth * figure->level_step;
    }
    if (depth <= figure->depth) {
        return figure->area.top + depth * figure->level_step;
    }
    /* The folded levels share what is left. */
    double drawn = figure->depth * figure->level_step;
    double share = (double)(depth - figure->depth) / (figure->height - figure->depth);
    return figure->area.top + drawn + share * (figure->area.height - drawn);
}
