#include "draw/slide.h"

#include <string.h>

enum { TITLE_Y = 58, SUBTITLE_Y = 120 };

/** Writes one line across the slide. A text too long even at the smallest size loses its end. */
static void write_across(bonsai_canvas *canvas, double y, const char *text, bonsai_font font)
{
    const double room = BONSAI_SLIDE_WIDTH - 2 * BONSAI_SLIDE_MARGIN;
    char line[512] = "";
    bonsai_append(line, sizeof line - sizeof "…", "%s", text);
    for (char *line_break = line; (line_break = strchr(line_break, '\n')) != NULL;) {
        *line_break = ' ';
    }
    font = bonsai_font_to_fit(line, font, room);

    size_t length = strlen(line);
    bool is_shortened = length < strlen(text);
    while (length > 0 && (is_shortened || bonsai_text_width(line, font) > room)) {
        /* Bytes of the form 10xxxxxx continue a character of UTF-8, which must not be split. */
        do {
            length--;
        } while (length > 0 && (text[length] & 0xC0) == 0x80);
        memcpy(line + length, "…", sizeof "…");
        is_shortened = false;
    }
    bonsai_canvas_text(canvas, (bonsai_point){BONSAI_SLIDE_WIDTH / 2.0, y}, line, font);
}

void bonsai_draw_heading(bonsai_canvas *canvas, const char *title, const char *subtitle)
{
    write_across(canvas, TITLE_Y, title,
                 (bonsai_font){.size = 54, .colour = BONSAI_INK, .is_bold = true});
    write_across(canvas, SUBTITLE_Y, subtitle,
                 (bonsai_font){.size = 30, .colour = BONSAI_SOFT_INK});
}
