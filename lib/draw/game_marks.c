#include "draw/game_marks.h"

#include <math.h>

enum { BADGE_FONT_ON_BOARDS = 24, LONGEST_NAME = 16 };

static const bonsai_font probability_font = {.size = BONSAI_SMALLEST_TEXT, .colour = BONSAI_INK};

static bonsai_words value_words(const bonsai_mark *mark)
{
    bonsai_bounds bounds = mark->bounds;
    bonsai_words words = {""};
    if (bounds.low == bounds.high) {
        return bonsai_value_words(bounds.low);
    }
    if (isfinite(bounds.low) && isfinite(bounds.high)) {
        bonsai_append(words.text, sizeof words.text, "%s…%s", bonsai_value_words(bounds.low).text,
                      bonsai_value_words(bounds.high).text);
    } else if (isfinite(bounds.low)) {
        bonsai_append(words.text, sizeof words.text, "≥%s", bonsai_value_words(bounds.low).text);
    } else if (isfinite(bounds.high)) {
        bonsai_append(words.text, sizeof words.text, "≤%s", bonsai_value_words(bounds.high).text);
    }
    return words;
}

/** Gives the text below the badge: the position's own, unless it has a board or is too long. */
static bonsai_words name_of(const bonsai_mark *mark)
{
    bonsai_words name = {""};
    if (mark->view == NULL || mark->view->rows > 0) {
        return name;
    }
    const char *text = mark->view->text;
    int length = 0;
    for (int letters = 0; text[length] != '\0' && text[length] != '\n'; length++) {
        letters += (text[length] & 0xC0) != 0x80;
        if (letters == LONGEST_NAME) {
            break;
        }
    }
    bonsai_append(name.text, sizeof name.text, "%.*s%s", length, text,
                  text[length] != '\0' ? "…" : "");
    return name;
}

static bonsai_font badge_font(const bonsai_figure *figure)
{
    double size = figure->detail == BONSAI_BOARDS ? BADGE_FONT_ON_BOARDS : figure->scale;
    return (bonsai_font){.size = size, .colour = BONSAI_INK};
}

static bonsai_font name_font(const bonsai_figure *figure)
{
    return (bonsai_font){.size = fmax(0.8 * figure->scale, BONSAI_SMALLEST_TEXT),
                         .colour = BONSAI_SOFT_INK};
}

bonsai_shape bonsai_game_dot(const bonsai_mark *mark, double size)
{
    static const bonsai_shape by_turn[] = {
        [BONSAI_TURN_MAX] = {BONSAI_TRIANGLE, .fill = BONSAI_PALE_BLUE,
                             .pen = {.colour = BONSAI_BLUE}},
        [BONSAI_TURN_MIN] = {BONSAI_HANGING_TRIANGLE, .fill = BONSAI_PALE_ORANGE,
                             .pen = {.colour = BONSAI_ORANGE}},
        [BONSAI_TURN_CHANCE] = {BONSAI_CIRCLE, .fill = BONSAI_PAPER, .pen = {.colour = BONSAI_INK}},
    };
    bonsai_shape shape = by_turn[mark->turn];
    if (mark->is_over || mark->is_estimated) {
        shape = (bonsai_shape){BONSAI_BOX, .fill = BONSAI_LIGHT_SQUARE,
                               .pen = {BONSAI_INK, 0, mark->is_estimated}};
    }
    shape.width = size;
    shape.height = size;
    shape.pen.width = fmin(fmax(size / 9, 1), 2.5);
    if (mark->is_recalled || mark->is_where_it_stopped) {
        shape.fill = mark->is_recalled ? BONSAI_PURPLE : BONSAI_RED;
        shape.pen = (bonsai_pen){BONSAI_INK, shape.pen.width, mark->is_recalled};
    }
    return shape;
}

static bonsai_shape badge_of(const bonsai_figure *figure, const bonsai_mark *mark)
{
    bonsai_font font = badge_font(figure);
    double text_width = bonsai_text_width(value_words(mark).text, font);
    bonsai_shape badge = bonsai_game_dot(mark, 2 * font.size);
    if (badge.outline == BONSAI_BOX) {
        badge.width = fmax(text_width + 0.4 * font.size, 1.6 * font.size);
        badge.height = 1.6 * font.size;
    } else if (badge.outline == BONSAI_CIRCLE) {
        badge.width = fmax(text_width + 0.6 * font.size, badge.width);
    } else {
        badge.width = fmax(2 * text_width + 0.5 * font.size, 2.5 * font.size);
        badge.height = 2.2 * font.size;
    }
    return badge;
}

bonsai_shape bonsai_game_node_size(const bonsai_figure *figure, const bonsai_mark *mark)
{
    bonsai_shape size = badge_of(figure, mark);
    bonsai_words name = name_of(mark);
    if (figure->detail == BONSAI_BOARDS) {
        size.width = fmax(size.width, mark->view->columns * figure->scale);
        size.height += mark->view->rows * figure->scale + 4;
    } else if (name.text[0] != '\0') {
        size.width = fmax(size.width, bonsai_text_width(name.text, name_font(figure)));
        size.height += 1.4 * name_font(figure).size;
    }
    return size;
}

int bonsai_game_node_paint(const bonsai_figure *figure, const bonsai_mark *mark, bonsai_point top,
                           bonsai_canvas *canvas)
{
    bonsai_shape badge = badge_of(figure, mark);
    int node = bonsai_canvas_shape(canvas, (bonsai_point){top.x, top.y + badge.height / 2}, badge);

    /* A triangle has room for its text only at the wide end. */
    double share = 0.53;
    if (badge.outline == BONSAI_TRIANGLE || badge.outline == BONSAI_HANGING_TRIANGLE) {
        share = badge.outline == BONSAI_TRIANGLE ? 0.77 : 0.29;
    }
    bonsai_canvas_text(canvas, (bonsai_point){top.x, top.y + share * badge.height},
                       value_words(mark).text, badge_font(figure));

    double rest = bonsai_game_node_size(figure, mark).height - badge.height;
    bonsai_point below = {top.x, top.y + badge.height + rest / 2 + 2};
    if (figure->detail == BONSAI_BOARDS) {
        bonsai_canvas_board(canvas, below, mark->view, (int)figure->scale,
                            (bonsai_pen){BONSAI_INK, 1.5, false});
    } else if (rest > 0) {
        bonsai_canvas_text(canvas, below, name_of(mark).text, name_font(figure));
    }
    return node;
}

/** Dice read best as fractions. */
static bonsai_words probability_words(double probability)
{
    enum { LARGEST_DENOMINATOR = 36 };
    for (int below = 2; below <= LARGEST_DENOMINATOR && probability > 0 && probability < 1;
         below++) {
        double above = round(probability * below);
        if (fabs(above - probability * below) < 1e-9) {
            bonsai_words words = {""};
            bonsai_append(words.text, sizeof words.text, "%.0f/%d", above, below);
            return words;
        }
    }
    return bonsai_value_words(probability);
}

double bonsai_probability_width(const bonsai_mark *mark)
{
    return mark->is_outcome
               ? bonsai_text_width(probability_words(mark->probability).text, probability_font) + 4
               : 0;
}

void bonsai_probability_paint(const bonsai_mark *mark, bonsai_point from, bonsai_point to,
                              bonsai_canvas *canvas)
{
    enum { ABOVE_THE_CHILD = 22, HEIGHT = 26 };
    double share = ABOVE_THE_CHILD / (to.y - from.y);
    /* Labels keep nearly over their children, who are far enough apart for them. */
    double sideways = fmax(fmin(share * (from.x - to.x), 8), -8);
    bonsai_shape plate = {BONSAI_BOX, bonsai_probability_width(mark), HEIGHT, BONSAI_PAPER, {0}};
    bonsai_canvas_labelled_shape(canvas, (bonsai_point){to.x + sideways, to.y - ABOVE_THE_CHILD},
                                 plate, probability_words(mark->probability).text,
                                 probability_font);
}

bonsai_words bonsai_game_level_name(const bonsai_figure *figure, int depth)
{
    static const bonsai_words names[] = {[BONSAI_TURN_MAX] = {"MAX"},
                                         [BONSAI_TURN_MIN] = {"MIN"},
                                         [BONSAI_TURN_CHANCE] = {"chance"}};
    const bonsai_mark *first = NULL;
    bool has_leaves = false;
    for (int i = 0; i < figure->mark_count; i++) {
        const bonsai_mark *mark = &figure->marks[i];
        if (mark->depth != depth || mark->kind == BONSAI_MARK_CUT) {
            continue;
        }
        if (mark->is_over || mark->is_estimated) {
            has_leaves = true;
        } else if (first == NULL) {
            first = mark;
        } else if (mark->turn != first->turn) {
            return (bonsai_words){""};
        }
    }
    if (first != NULL) {
        return names[first->turn];
    }
    return has_leaves ? (bonsai_words){"value"} : (bonsai_words){""};
}
