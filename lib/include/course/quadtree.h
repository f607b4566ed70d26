/** @file quadtree.h
 *  The grid of the exercise grid_quadtree: a square of letters, quartered again and again. */
#ifndef BONSAI_COURSE_QUADTREE_H
#define BONSAI_COURSE_QUADTREE_H

/** A square of the grid. One whose side is 1 is a leaf, and holds a letter; any other is made of
 *  four squares of half its side. A version of the grid is a pointer to its root. */
typedef struct bonsai_quadtree {
    int side;    /**< In cells: 1, 2, 4, 8 and so on. */
    char letter; /**< Used only in a leaf. */
    /** Not used in a leaf. The first index is 0 for the top half and 1 for the bottom; the second
     *  is 0 for the left half and 1 for the right. */
    struct bonsai_quadtree *quarters[2][2];
} bonsai_quadtree;

/** Gives a node whose side is 0 and whose pointers are NULL; never NULL itself. Bonsai owns its
 *  memory: do not free it. */
bonsai_quadtree *bonsai_new_quadtree(void);

#endif
