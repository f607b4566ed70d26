/** @file blocks.h
 *  The grid of the exercise grid_blocks: a square of letters, cut into square blocks. */
#ifndef BONSAI_COURSE_BLOCKS_H
#define BONSAI_COURSE_BLOCKS_H

enum { BONSAI_MAX_BLOCK_SIDE = 4 };

/** One block. Only the first `side` rows and columns are used. */
typedef struct {
    char letters[BONSAI_MAX_BLOCK_SIDE][BONSAI_MAX_BLOCK_SIDE]; /**< By row and column. */
} bonsai_block;

/** One version of the grid: `side` by `side` blocks, each of `side` by `side` letters. */
typedef struct {
    int side;                                                           /**< 2, 3 or 4. */
    bonsai_block *blocks[BONSAI_MAX_BLOCK_SIDE][BONSAI_MAX_BLOCK_SIDE]; /**< By row and column. */
} bonsai_block_grid;

/** Gives a blank block, never NULL. Bonsai owns its memory: do not free it. */
bonsai_block *bonsai_new_block(void);

/** Likewise gives a grid whose side is 0, and whose pointers are NULL. */
bonsai_block_grid *bonsai_new_block_grid(void);

#endif
