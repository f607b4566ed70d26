/** @file
 *  One turn, while it is being worked out: the robot moves, and then the world. */
#ifndef BONSAI_CONTESTS_LIFTER_TURN_H
#define BONSAI_CONTESTS_LIFTER_TURN_H

#include "contests/lifter/mine.h"

/** Start it as zero, but for the mines. */
typedef struct {
    const lifter_mine *before;
    lifter_mine *after; /**< It gets its grid and its lists last. */

    grid_change *changes;
    size_t change_count;
    size_t change_room;
    size_t robots_changes; /**< The first so many. */

    grid_cell *cells; /**< A list that is being gathered. */
    size_t cell_count;
    size_t cell_room;
    bool is_out_of_memory;
} lifter_turn;

static inline grid_cell lifter_step(grid_cell cell, int right, int up)
{
    return (grid_cell){cell.x + right, cell.y + up};
}

/** Gives one of the nine cells of the square around a cell, from the bottom left. */
static inline grid_cell lifter_around(grid_cell cell, int place)
{
    return lifter_step(cell, place % 3 - 1, place / 3 - 1);
}

enum { LIFTER_AROUND = 9 };

static inline bool lifter_is_same(grid_cell first, grid_cell second)
{
    return first.x == second.x && first.y == second.y;
}

/** Reads the grid as the robot has left it. What the world writes shows only in the next turn. */
char bonsai_lifter_seen(const lifter_turn *turn, grid_cell cell);

void bonsai_lifter_change(lifter_turn *turn, grid_cell cell, char letter);

void bonsai_lifter_gather(lifter_turn *turn, grid_cell cell);

/** The rules, in rules.c. They fill in the changes, and all the numbers of the mine after. */
void bonsai_lifter_apply_rules(lifter_turn *turn, char command);

/** Tells whether beards grow in the turn that has led to a mine. */
static inline bool lifter_is_growing(const lifter_mine *mine)
{
    return mine->map->growth > 0 && mine->turns % mine->map->growth == 0;
}

#endif
