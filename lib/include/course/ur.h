/** @file ur.h
 *  A position of the Royal Game of Ur, as the exercise `ur_evaluation` sees it. */
#ifndef BONSAI_COURSE_UR_H
#define BONSAI_COURSE_UR_H

#include <stdbool.h>

/** The pieces of both sides, before the next roll. Each counts along its own path: 0 is waiting, 1
 *  to 14 are on the board, and 15 is home. Squares 5 to 12 are the same squares for both. */
typedef struct {
    int mine[16];    /**< How many of my pieces are at each place. */
    int theirs[16];  /**< The same for the other side. */
    bool is_my_turn; /**< I have landed on a rosette, and so roll again. */
} bonsai_ur_board;

#endif
