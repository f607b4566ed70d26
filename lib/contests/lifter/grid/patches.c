/* A version is a patch on the one before. Changing is cheap, and reading must look through the
 * whole chain; so when that has grown to about the square root of the area, it is flattened into an
 * array, on which a new chain starts. */
#include "contests/lifter/grid/grid.h"

#include <stdlib.h>
#include <string.h>

typedef struct patch {
    int holders;
    int width;
    int height;
    struct patch *older; /**< NULL at the end of a chain, which has the letters. */
    char *letters;
    size_t chain_length; /**< Of all the patches down to there, and their changes. */
    size_t count;
    grid_change changes[];
} patch;

static grid_version *make(int width, int height, const char *letters)
{
    size_t area = (size_t)width * (size_t)height;
    patch *base = malloc(sizeof *base + area);
    if (base != NULL) {
        *base = (patch){.holders = 1, .width = width, .height = height};
        base->letters = memcpy(base->changes, letters, area);
    }
    return base;
}

static char get(const grid_version *version, grid_cell cell)
{
    const patch *next = version;
    for (; next->older != NULL; next = next->older) {
        for (size_t i = next->count; i-- > 0;) {
            if (next->changes[i].cell.x == cell.x && next->changes[i].cell.y == cell.y) {
                return next->changes[i].letter;
            }
        }
    }
    return next->letters[grid_index(cell, next->width)];
}

static void apply(patch *base, const grid_change changes[], size_t count)
{
    for (size_t i = 0; i < count; i++) {
        base->letters[grid_index(changes[i].cell, base->width)] = changes[i].letter;
    }
}

/** The chain is short, so this may recurse. */
static patch *flatten(const patch *newest)
{
    if (newest->older == NULL) {
        return make(newest->width, newest->height, newest->letters);
    }
    patch *base = flatten(newest->older);
    if (base != NULL) {
        apply(base, newest->changes, newest->count);
    }
    return base;
}

static grid_version *change(grid_version *version, const grid_change changes[], size_t count)
{
    patch *old = version;
    size_t length = old->chain_length + 1 + count;
    if (length * length > (size_t)old->width * (size_t)old->height) {
        patch *base = flatten(old);
        if (base != NULL) {
            apply(base, changes, count);
        }
        return base;
    }
    patch *newer = malloc(sizeof *newer + count * sizeof *changes);
    if (newer != NULL) {
        *newer = (patch){1, old->width, old->height, old, NULL, length, count};
        for (size_t i = 0; i < count; i++) {
            newer->changes[i] = changes[i];
        }
        old->holders++;
    }
    return newer;
}

static void release(grid_version *version)
{
    patch *next = version;
    while (next != NULL && --next->holders == 0) {
        patch *older = next->older;
        free(next);
        next = older;
    }
}

const grid_store bonsai_grid_by_patches = {"patches", true, make, get, change, release};
