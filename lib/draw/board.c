/* A position's board, with its pieces. */
#include "draw/canvas.h"
#include "support/array.h"

const bonsai_chessman *bonsai_chessman_of(char letter)
{
    /* Unicode's amazon is in hardly any font, so she borrows the queen's figurine. */
    static const bonsai_chessman chessmen[] = {
        {'Q', "♛", "newest queen"},  {'R', "♜", "newest rook"}, {'B', "♝", "newest bishop"},
        {'N', "♞", "newest knight"}, {'K', "♚", "newest king"}, {'A', "♛", "newest amazon"},
    };
    for (int i = 0; i < BONSAI_LENGTH(chessmen); i++) {
        if (chessmen[i].letter == letter) {
            return &chessmen[i];
        }
    }
    return NULL;
}

static bool is_newest(const bonsai_view *view, int row, int column)
{
    return row == view->newest_row && column == view->newest_column;
}

static bonsai_colour square_colour(const bonsai_view *view, int row, int column)
{
    if (is_newest(view, row, column)) {
        return BONSAI_BLUE;
    }
    if (view->cells[row][column] == '#') {
        return BONSAI_SOFT_INK;
    }
    return (row + column) % 2 == 0 ? BONSAI_LIGHT_SQUARE : BONSAI_DARK_SQUARE;
}

static int add_squares(bonsai_canvas *canvas, bonsai_point centre, const bonsai_view *view,
                       int size)
{
    bonsai_colour fills[BONSAI_MAX_SIDE * BONSAI_MAX_SIDE] = {0};
    for (int square = 0; square < view->rows * view->columns; square++) {
        fills[square] = square_colour(view, square / view->columns, square % view->columns);
    }
    return bonsai_canvas_grid(canvas, centre, view->rows, view->columns, size, fills);
}

/** A piece is a text of its own, because inside a cell of the table it would have to be smaller. */
static void add_piece(bonsai_canvas *canvas, bonsai_point centre, char letter, int square_size,
                      bonsai_colour colour)
{
    const bonsai_chessman *chessman = bonsai_chessman_of(letter);
    if (chessman != NULL) {
        centre.y += square_size * 0.07;
        bonsai_canvas_text(canvas, centre, chessman->figurine,
                           (bonsai_font){.size = square_size * 1.05, .colour = colour});
    } else {
        centre.y += square_size * 0.05;
        bonsai_canvas_text(canvas, centre, (char[]){letter, '\0'},
                           (bonsai_font){.size = square_size * 0.8, .colour = colour});
    }
}

int bonsai_canvas_board(bonsai_canvas *canvas, bonsai_point centre, const bonsai_view *view,
                        int square_size, bonsai_pen frame)
{
    int node = add_squares(canvas, centre, view, square_size);
    for (int row = 0; row < view->rows; row++) {
        for (int column = 0; column < view->columns; column++) {
            char letter = view->cells[row][column];
            bonsai_point middle = {centre.x + (column + 0.5 - view->columns / 2.0) * square_size,
                                   centre.y + (row + 0.5 - view->rows / 2.0) * square_size};
            if (letter != '\0' && letter != '#') {
                add_piece(canvas, middle, letter, square_size,
                          is_newest(view, row, column) ? BONSAI_PAPER : BONSAI_INK);
            }
        }
    }
    bonsai_canvas_shape(canvas, centre,
                        (bonsai_shape){BONSAI_BOX, view->columns * square_size + frame.width,
                                       view->rows * square_size + frame.width, BONSAI_NO_COLOUR,
                                       frame});
    return node;
}
