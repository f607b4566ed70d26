#include "contests/territory/pictures/symbols.h"

#include "support/words.h"

/** A pointed shape has less ink than a square of its width, so it is drawn larger. */
static const struct {
    const char *name;
    bonsai_outline outline;
    double scale;
} kinds[] = {
    [TERRITORY_COW] = {"cow", BONSAI_BOX, 0.64},
    [TERRITORY_PIG] = {"pig", BONSAI_CIRCLE, 0.76},
    [TERRITORY_RABBIT] = {"rabbit", BONSAI_TRIANGLE, 0.8},
    [TERRITORY_DOG] = {"dog", BONSAI_DIAMOND, 0.88},
    [TERRITORY_CAT] = {"cat", BONSAI_HANGING_TRIANGLE, 0.8},
};

const char *bonsai_territory_kind_name(territory_kind kind)
{
    return kinds[kind].name;
}

void bonsai_territory_paint_person(bonsai_canvas *canvas, territory_spot spot)
{
    const bonsai_pen halo = {BONSAI_PAPER, 1, false};
    double side = spot.side;
    bonsai_canvas_shape(
        canvas, (bonsai_point){spot.centre.x, spot.centre.y + 0.23 * side},
        (bonsai_shape){BONSAI_ROUND_BOX, 0.84 * side, 0.46 * side, BONSAI_BLUE, halo});
    bonsai_canvas_shape(canvas, (bonsai_point){spot.centre.x, spot.centre.y - 0.22 * side},
                        (bonsai_shape){BONSAI_CIRCLE, 0.5 * side, 0.5 * side, BONSAI_BLUE, halo});
}

void bonsai_territory_paint_pet(bonsai_canvas *canvas, territory_spot spot, territory_kind kind,
                                bool is_caught)
{
    /* In print, orange is as dark as a wall. */
    bonsai_colour solid = canvas->theme == BONSAI_THEME_PRINT ? BONSAI_FAINT_INK : BONSAI_ORANGE;
    double size = kinds[kind].scale * spot.side;
    bonsai_pen pen = {is_caught ? BONSAI_DARK_GREEN : BONSAI_INK, is_caught ? 2.5 : 1.5, false};
    bonsai_canvas_shape(
        canvas, spot.centre,
        (bonsai_shape){kinds[kind].outline, size, size, is_caught ? BONSAI_PAPER : solid, pen});
}

void bonsai_territory_paint_crowd(bonsai_canvas *canvas, bonsai_point centre, int count)
{
    const bonsai_font font = {.size = BONSAI_SMALLEST_TEXT, .colour = BONSAI_INK};
    bonsai_words number = bonsai_commas(count);
    bonsai_shape plate = {BONSAI_ROUND_BOX,
                          bonsai_text_width(number.text, font) + TERRITORY_SQUARE / 2.0,
                          TERRITORY_SQUARE,
                          BONSAI_PAPER,
                          {BONSAI_INK, 2, false}};
    bonsai_canvas_labelled_shape(canvas, centre, plate, number.text, font);
}

void bonsai_territory_paint_ring(bonsai_canvas *canvas, bonsai_point centre)
{
    const double size = 1.5 * TERRITORY_SQUARE;
    bonsai_shape ring = {BONSAI_CIRCLE, size, size, BONSAI_NO_COLOUR, {BONSAI_PAPER, 7, false}};
    bonsai_canvas_shape(canvas, centre, ring);
    ring.pen = (bonsai_pen){BONSAI_INK, 3.5, false};
    bonsai_canvas_shape(canvas, centre, ring);
}

void bonsai_territory_paint_ground(bonsai_canvas *canvas, bonsai_point centre,
                                   territory_state state, bool is_tinted)
{
    enum { DOT = 5 };
    bonsai_shape square = {BONSAI_BOX, TERRITORY_SQUARE, TERRITORY_SQUARE, BONSAI_SOFT_INK,
                           (bonsai_pen){BONSAI_GREY, 1, false}};
    if (state == TERRITORY_WALLED) {
        bonsai_canvas_shape(canvas, centre, square);
    } else if (state == TERRITORY_SHUT_OFF) {
        square.fill = is_tinted ? BONSAI_PALE_GREEN : BONSAI_NO_COLOUR;
        bonsai_canvas_shape(canvas, centre, square);
        bonsai_canvas_shape(canvas, centre,
                            (bonsai_shape){BONSAI_CIRCLE, DOT, DOT, BONSAI_GREEN, {0}});
    }
}

/** In every theme the shades move steadily away from the paper's lightness, and stop short of the
 *  walls'. The themes have no such scale among their named colours. */
void bonsai_territory_paint_shade(bonsai_canvas *canvas, bonsai_point centre, int shade)
{
    static const char *const codes[][TERRITORY_SHADES] = {
        [BONSAI_THEME_LIGHT] = {"#F9E6F0", "#F2C6DE", "#E8A0C8", "#DC76B0", "#C94896"},
        [BONSAI_THEME_DARK] = {"#35233A", "#562C54", "#7E376F", "#AA448B", "#DA56A8"},
        [BONSAI_THEME_PRINT] = {"#ECECEC", "#D4D4D4", "#B8B8B8", "#9A9A9A", "#7A7A7A"},
    };
    const double inches = TERRITORY_SQUARE / 72.0;
    bonsai_text_add(&canvas->dot,
                    "n%d [pos=\"%.1f,%.1f\", shape=box, fixedsize=shape, width=%.3f, height=%.3f, "
                    "color=\"%s\", penwidth=1, style=filled, fillcolor=\"%s\"",
                    canvas->node_count++, centre.x, BONSAI_SLIDE_HEIGHT - centre.y, inches, inches,
                    bonsai_colour_code(canvas->theme, BONSAI_GREY), codes[canvas->theme][shade]);
    bonsai_canvas_close(canvas, centre, TERRITORY_SQUARE, TERRITORY_SQUARE);
}
