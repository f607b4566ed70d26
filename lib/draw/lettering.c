/* The size of a text. Only Graphviz knows for sure, and it is asked after everything has been
 * placed, so these are the widths of DejaVu Sans, rounded up. Most other fonts are narrower. */
#include "draw/canvas.h"

#include <math.h>
#include <string.h>

/** Gives the width, as a share of the font's size, of the character that starts with this byte. */
static double width_in_ems(unsigned char byte)
{
    if (byte >= 0x80) {
        /* In UTF-8, 0x80 to 0xBF only continue a character, and Chinese starts at 0xE3. */
        if (byte < 0xC0) {
            return 0;
        }
        return byte < 0xE3 ? 0.8 : 1.1;
    }
    if (strchr(" ,.:;'!|ijlI", byte) != NULL) {
        return 0.33;
    }
    if (strchr("frt()[]/\\-\"", byte) != NULL) {
        return 0.42;
    }
    if (strchr("mwMW@%", byte) != NULL) {
        return 1;
    }
    return (byte >= 'A' && byte <= 'Z') || strchr("#&+<=>^~", byte) != NULL ? 0.8 : 0.64;
}

double bonsai_text_width(const char *text, bonsai_font font)
{
    double widest = 0;
    double line = 0;
    for (; *text != '\0'; text++) {
        line = *text == '\n' ? 0 : line + width_in_ems((unsigned char)*text);
        widest = fmax(widest, line);
    }
    return widest * font.size * (font.is_bold ? 1.12 : 1);
}

double bonsai_text_height(const char *text, bonsai_font font)
{
    int lines = 1;
    for (; *text != '\0'; text++) {
        lines += *text == '\n';
    }
    return lines * font.size * 1.17;
}

bonsai_font bonsai_font_to_fit(const char *text, bonsai_font font, double width)
{
    while (font.size > BONSAI_SMALLEST_TEXT && bonsai_text_width(text, font) > width) {
        font.size--;
    }
    return font;
}
