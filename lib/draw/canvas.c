#include "draw/canvas.h"

#include <string.h>

/** DOT gives the size of a node in inches, and all else in points. At this scale a point is a
 *  pixel. */
static const double pixels_per_inch = 72;

/** Blue, orange, green, red and purple are from Okabe and Ito's palette for colour-blind readers.
 */
static const char *const colours[] = {
    [BONSAI_NO_COLOUR] = "transparent", [BONSAI_PAPER] = "#FFFFFF",
    [BONSAI_INK] = "#1B2430",           [BONSAI_SOFT_INK] = "#4A5563",
    [BONSAI_FAINT_INK] = "#9AA3AD",     [BONSAI_BLUE] = "#0072B2",
    [BONSAI_PALE_BLUE] = "#CFE6F4",     [BONSAI_ORANGE] = "#E69F00",
    [BONSAI_PALE_ORANGE] = "#FAE5B8",   [BONSAI_GREEN] = "#009E73",
    [BONSAI_DARK_GREEN] = "#00704F",    [BONSAI_PALE_GREEN] = "#DDF3EB",
    [BONSAI_RED] = "#D55E00",           [BONSAI_DARK_RED] = "#A84800",
    [BONSAI_PALE_RED] = "#CDA88E",      [BONSAI_PURPLE] = "#CC79A7",
    [BONSAI_LIGHT_SQUARE] = "#F7F4EC",  [BONSAI_DARK_SQUARE] = "#CDD5DF",
};

void bonsai_canvas_begin(bonsai_canvas *canvas)
{
    *canvas = (bonsai_canvas){0};
    bonsai_text_add(&canvas->dot,
                    "// Drawn by Bonsai. Render with: dot -Tpdf -O FILE\n"
                    "digraph tree {\n"
                    "layout=nop2; notranslate=true; outputorder=edgesfirst;\n"
                    "dpi=72; pad=0; viewport=\"%d,%d,1,%d,%d\"; bgcolor=\"%s\";\n"
                    "node [label=\"\", margin=0, fontname=\"DejaVu Sans,sans-serif\"];\n"
                    "edge [dir=none];\n",
                    BONSAI_SLIDE_WIDTH, BONSAI_SLIDE_HEIGHT, BONSAI_SLIDE_WIDTH / 2,
                    BONSAI_SLIDE_HEIGHT / 2, colours[BONSAI_PAPER]);
}

void bonsai_canvas_end(bonsai_canvas *canvas)
{
    bonsai_text_add(&canvas->dot, "}\n");
}

static void add_point(bonsai_canvas *canvas, bonsai_point point)
{
    bonsai_text_add(&canvas->dot, "%.1f,%.1f", point.x, BONSAI_SLIDE_HEIGHT - point.y);
}

static int open_node(bonsai_canvas *canvas, bonsai_point centre, const char *shape)
{
    bonsai_text_add(&canvas->dot, "n%d [pos=\"", canvas->node_count);
    add_point(canvas, centre);
    bonsai_text_add(&canvas->dot, "\", shape=%s", shape);
    return canvas->node_count++;
}

static void close_statement(bonsai_canvas *canvas)
{
    bonsai_text_add(&canvas->dot, "];\n");
}

static void add_fixed_size(bonsai_canvas *canvas, double width, double height)
{
    bonsai_text_add(&canvas->dot, ", fixedsize=shape, width=%.3f, height=%.3f",
                    width / pixels_per_inch, height / pixels_per_inch);
}

static void add_pen(bonsai_canvas *canvas, bonsai_pen pen)
{
    bonsai_text_add(&canvas->dot, ", color=\"%s\", penwidth=%.1f", colours[pen.colour], pen.width);
}

/** Graphviz expands backslashes and entities in a plain label, so both are disarmed. */
static void add_plain_label(bonsai_canvas *canvas, const char *label, bonsai_alignment alignment)
{
    static const char *const endings[] = {
        [BONSAI_CENTRED] = "", [BONSAI_FLUSH_LEFT] = "\\l", [BONSAI_FLUSH_RIGHT] = "\\r"};
    bonsai_text clean = {0};
    bonsai_text_add_clean(&clean, label);

    bonsai_text_add(&canvas->dot, ", label=\"");
    for (const char *letter = bonsai_text_string(&clean); *letter != '\0'; letter++) {
        if (*letter == '\n') {
            bonsai_text_add(&canvas->dot, "\\n");
        } else if (*letter == '&') {
            bonsai_text_add(&canvas->dot, "&amp;");
        } else {
            bonsai_text_add(&canvas->dot, "%s%c", strchr("\"\\", *letter) ? "\\" : "", *letter);
        }
    }
    bonsai_text_add(&canvas->dot, "%s\"", endings[alignment]);
    canvas->dot.is_broken |= clean.is_broken;
    bonsai_text_free(&clean);
}

/** Only an HTML label stays bold in an SVG. Graphviz expands \N even there, and even when the
 *  backslash is an entity, so each one is doubled. */
static void add_bold_label(bonsai_canvas *canvas, const char *label)
{
    bonsai_text doubled = {0};
    for (; *label != '\0'; label++) {
        bonsai_text_add(&doubled, "%s%c", *label == '\\' ? "\\" : "", *label);
    }
    bonsai_text_add(&canvas->dot, ", label=<<b>");
    bonsai_text_add_html(&canvas->dot, bonsai_text_string(&doubled));
    bonsai_text_add(&canvas->dot, "</b>>");
    canvas->dot.is_broken |= doubled.is_broken;
    bonsai_text_free(&doubled);
}

static void add_label(bonsai_canvas *canvas, const char *label, bonsai_font font)
{
    bool is_blank = label[strspn(label, " \t\n")] == '\0'; /* Which <b> does not allow. */
    if (font.is_bold && !is_blank) {
        add_bold_label(canvas, label);
    } else {
        add_plain_label(canvas, label, font.alignment);
    }
    bonsai_text_add(&canvas->dot, ", fontsize=%.0f, fontcolor=\"%s\"", font.size,
                    colours[font.colour]);
}

void bonsai_canvas_text(bonsai_canvas *canvas, bonsai_point at, const char *text, bonsai_font font)
{
    /* Text is aligned within its node, so a roomy node is put with its edge at the point. */
    double width = bonsai_text_width(text, font) + font.size;
    if (font.alignment != BONSAI_CENTRED) {
        at.x += font.alignment == BONSAI_FLUSH_LEFT ? width / 2 : -width / 2;
    }
    open_node(canvas, at, "plaintext");
    bonsai_text_add(&canvas->dot, ", width=%.3f, height=0", width / pixels_per_inch);
    add_label(canvas, text, font);
    close_statement(canvas);
}

static int open_shape(bonsai_canvas *canvas, bonsai_point centre, bonsai_shape shape)
{
    static const char *const outlines[] = {
        [BONSAI_BOX] = "box",           [BONSAI_ROUND_BOX] = "box",
        [BONSAI_CIRCLE] = "ellipse",    [BONSAI_DIAMOND] = "diamond",
        [BONSAI_TRIANGLE] = "triangle", [BONSAI_HANGING_TRIANGLE] = "invtriangle"};
    if (shape.width == 0) {
        int node = open_node(canvas, centre, "none");
        bonsai_text_add(&canvas->dot, ", width=0, height=0");
        return node;
    }
    /* Graphviz's triangles fill only three quarters of their node, at the pointed end. */
    if (shape.outline == BONSAI_TRIANGLE || shape.outline == BONSAI_HANGING_TRIANGLE) {
        centre.y += shape.outline == BONSAI_TRIANGLE ? shape.height / 6 : -shape.height / 6;
        shape.height *= 4.0 / 3;
    }
    int node = open_node(canvas, centre, outlines[shape.outline]);
    add_fixed_size(canvas, shape.width, shape.height);
    add_pen(canvas, shape.pen);
    bonsai_text_add(&canvas->dot, ", style=\"filled%s%s\", fillcolor=\"%s\"",
                    shape.outline == BONSAI_ROUND_BOX ? ",rounded" : "",
                    shape.pen.is_dashed ? ",dashed" : "", colours[shape.fill]);
    return node;
}

int bonsai_canvas_shape(bonsai_canvas *canvas, bonsai_point centre, bonsai_shape shape)
{
    int node = open_shape(canvas, centre, shape);
    close_statement(canvas);
    return node;
}

int bonsai_canvas_labelled_shape(bonsai_canvas *canvas, bonsai_point centre, bonsai_shape shape,
                                 const char *label, bonsai_font font)
{
    int node = open_shape(canvas, centre, shape);
    add_label(canvas, label, font);
    close_statement(canvas);
    return node;
}

void bonsai_canvas_wedge(bonsai_canvas *canvas, bonsai_point apex, double width, double height)
{
    bonsai_canvas_shape(canvas, (bonsai_point){apex.x, apex.y + height / 2},
                        (bonsai_shape){BONSAI_TRIANGLE, width, height, BONSAI_BLUE, {0}});
}

void bonsai_canvas_edge(bonsai_canvas *canvas, int from_node, int to_node, bonsai_point from,
                        bonsai_point to, bonsai_pen pen)
{
    /* An edge is a curve through four points; two at each end make it straight. */
    bonsai_text_add(&canvas->dot, "n%d -> n%d [pos=\"", from_node, to_node);
    for (int i = 0; i < 4; i++) {
        add_point(canvas, i < 2 ? from : to);
        bonsai_text_add(&canvas->dot, i < 3 ? " " : "\"");
    }
    add_pen(canvas, pen);
    bonsai_text_add(&canvas->dot, "%s", pen.is_dashed ? ", style=dashed" : "");
    close_statement(canvas);
}

void bonsai_canvas_line(bonsai_canvas *canvas, bonsai_point from, bonsai_point to, bonsai_pen pen)
{
    int anchor = bonsai_canvas_shape(canvas, from, (bonsai_shape){0});
    bonsai_canvas_edge(canvas, anchor, anchor, from, to, pen);
}

int bonsai_canvas_cross(bonsai_canvas *canvas, bonsai_point centre, double size)
{
    int node = bonsai_canvas_shape(canvas, centre, (bonsai_shape){0});
    bonsai_pen pen = {BONSAI_RED, size / 3.6, false};
    double arm = size * 0.4;
    for (int side = -1; side <= 1; side += 2) {
        bonsai_canvas_edge(canvas, node, node,
                           (bonsai_point){centre.x - arm, centre.y - side * arm},
                           (bonsai_point){centre.x + arm, centre.y + side * arm}, pen);
    }
    return node;
}

int bonsai_canvas_grid(bonsai_canvas *canvas, bonsai_point centre, int rows, int columns,
                       int square_size, const bonsai_colour fills[])
{
    int node = open_node(canvas, centre, "plain");
    bonsai_text_add(&canvas->dot,
                    ", label=<<table border=\"0\" cellspacing=\"0\" cellpadding=\"0\">");
    for (int row = 0; row < rows; row++) {
        bonsai_text_add(&canvas->dot, "\n  <tr>");
        for (int column = 0; column < columns; column++) {
            bonsai_text_add(&canvas->dot, "<td width=\"%d\" height=\"%d\" bgcolor=\"%s\"></td>",
                            square_size, square_size, colours[fills[row * columns + column]]);
        }
        bonsai_text_add(&canvas->dot, "</tr>");
    }
    bonsai_text_add(&canvas->dot, "</table>>");
    close_statement(canvas);
    return node;
}
