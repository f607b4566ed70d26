/* The legend names only what the figure shows. */
#include "draw/slide.h"

#include "draw/game_marks.h"
#include "support/array.h"

enum { MAX_ENTRIES = 16, SYMBOL_WIDTH = 40, ENTRY_GAP = 40, LEGEND_Y = 1044 };

typedef enum { SYMBOL_MARK, SYMBOL_NEWEST, SYMBOL_PATH, SYMBOL_RING } symbol;

typedef struct {
    symbol symbol;
    bonsai_mark mark;
    const char *meaning;
} entry;

static bool shows_mark_like(const bonsai_figure *figure, const bonsai_mark *sample)
{
    for (int i = 0; i < figure->mark_count; i++) {
        const bonsai_mark *mark = &figure->marks[i];
        if (mark->kind == sample->kind && (mark->is_solution || !sample->is_solution) &&
            (mark->is_recalled || !sample->is_recalled) &&
            (mark->is_where_it_stopped || !sample->is_where_it_stopped)) {
            return true;
        }
    }
    return false;
}

/** Says what the highlighted square of a board holds, or gives NULL if there is none. */
static const char *newest_meaning(const bonsai_figure *figure)
{
    for (int i = 0; i < figure->mark_count && figure->detail == BONSAI_BOARDS; i++) {
        const bonsai_view *view = figure->marks[i].view;
        if (view != NULL && view->newest_row >= 0 && view->newest_row < view->rows &&
            view->newest_column >= 0 && view->newest_column < view->columns) {
            const bonsai_chessman *chessman =
                bonsai_chessman_of(view->cells[view->newest_row][view->newest_column]);
            return chessman != NULL ? chessman->as_newest : "newest move";
        }
    }
    return NULL;
}

static int choose_game_entries(const bonsai_figure *figure, entry entries[])
{
    static const entry candidates[] = {
        {SYMBOL_MARK, {.turn = BONSAI_TURN_MAX}, "MAX"},
        {SYMBOL_MARK, {.turn = BONSAI_TURN_MIN}, "MIN"},
        {SYMBOL_MARK, {.turn = BONSAI_TURN_CHANCE}, "chance"},
        {SYMBOL_MARK, {.is_over = true}, "end"},
        {SYMBOL_MARK, {.is_estimated = true}, "estimate"},
    };
    int count = 0;
    for (int i = 0; i < BONSAI_LENGTH(candidates); i++) {
        bonsai_shape sample = bonsai_game_dot(&candidates[i].mark, 1);
        bool is_shown = false;
        for (int j = 0; j < figure->mark_count; j++) {
            bonsai_shape shape = bonsai_game_dot(&figure->marks[j], 1);
            is_shown |= figure->marks[j].kind == BONSAI_MARK_NODE &&
                        shape.outline == sample.outline &&
                        figure->marks[j].is_estimated == candidates[i].mark.is_estimated;
        }
        if (is_shown) {
            entries[count++] = candidates[i];
        }
    }
    return count;
}

static const char *path_meaning(const bonsai_figure *figure)
{
    if (figure->is_game) {
        return "best play";
    }
    return figure->has_values ? "path to the best" : "path to a solution";
}

static int choose_entries(const bonsai_figure *figure, const char *cut_meaning, entry entries[])
{
    const entry candidates[] = {
        {SYMBOL_MARK, {.kind = BONSAI_MARK_CUT}, cut_meaning != NULL ? cut_meaning : "not played"},
        {SYMBOL_MARK, {.kind = BONSAI_MARK_LOST}, "a solution lost"},
        {SYMBOL_MARK, {.is_recalled = true}, "seen before"},
        {SYMBOL_MARK, {.is_where_it_stopped = true}, "last node reached"},
        {SYMBOL_MARK,
         {.kind = BONSAI_MARK_WEDGE},
         figure->is_game ? "a move and its folded subtree, as wide as it is large"
                         : "a folded subtree, as wide as it is large"},
        {SYMBOL_MARK, {.is_solution = true}, "solution"},
    };
    int count =
        figure->is_game && figure->detail <= BONSAI_DOTS ? choose_game_entries(figure, entries) : 0;
    if (newest_meaning(figure) != NULL) {
        entries[count++] = (entry){.symbol = SYMBOL_NEWEST, .meaning = newest_meaning(figure)};
    }
    for (int i = 0; i < BONSAI_LENGTH(candidates); i++) {
        if (shows_mark_like(figure, &candidates[i].mark)) {
            entries[count++] = candidates[i];
        }
    }
    if (figure->spot_caption != NULL) {
        entries[count++] = (entry){.symbol = SYMBOL_RING, .meaning = figure->spot_caption};
    } else if (bonsai_figure_has_good_paths(figure)) {
        entries[count++] = (entry){.symbol = SYMBOL_PATH, .meaning = path_meaning(figure)};
    }
    return count;
}

static void paint_symbol(bonsai_canvas *canvas, const bonsai_figure *figure, const entry *item,
                         double x)
{
    bonsai_point centre = {x, LEGEND_Y - 1};
    if (item->symbol == SYMBOL_NEWEST) {
        bonsai_canvas_shape(canvas, centre, (bonsai_shape){BONSAI_BOX, 24, 24, BONSAI_BLUE, {0}});
    } else if (item->symbol == SYMBOL_RING) {
        bonsai_figure_paint_ring(figure, NULL, centre, canvas);
    } else if (item->symbol == SYMBOL_PATH) {
        bonsai_canvas_line(canvas, (bonsai_point){x - 14, centre.y},
                           (bonsai_point){x + 14, centre.y}, (bonsai_pen){BONSAI_GREEN, 6, false});
    } else {
        bonsai_figure_paint_sample(figure, &item->mark, centre, canvas);
    }
}

void bonsai_draw_legend(bonsai_canvas *canvas, const bonsai_figure *figure, const char *cut_meaning)
{
    bonsai_font font = {BONSAI_SMALLEST_TEXT + 1, BONSAI_SOFT_INK, false, BONSAI_FLUSH_LEFT};
    entry entries[MAX_ENTRIES];
    int count = choose_entries(figure, cut_meaning, entries);

    double total_width = -ENTRY_GAP;
    for (int i = 0; i < count; i++) {
        total_width += SYMBOL_WIDTH + bonsai_text_width(entries[i].meaning, font) + ENTRY_GAP;
    }
    double x = (BONSAI_SLIDE_WIDTH - total_width) / 2;
    for (int i = 0; i < count; i++) {
        paint_symbol(canvas, figure, &entries[i], x + 14);
        x += SYMBOL_WIDTH;
        bonsai_canvas_text(canvas, (bonsai_point){x, LEGEND_Y}, entries[i].meaning, font);
        x += bonsai_text_width(entries[i].meaning, font) + ENTRY_GAP;
    }
}
