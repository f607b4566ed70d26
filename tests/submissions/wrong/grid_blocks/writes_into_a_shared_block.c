/* Copies the list, and not the block. */
/* Expect: set wrote into block [0][0] of version 0 */
#include <course/blocks.h>

char blocks_get(const bonsai_block_grid *grid, int row, int column)
{
    int side = grid->side;
    return grid->blocks[row / side][column / side]->letters[row % side][column % side];
}

bonsai_block_grid *blocks_set(bonsai_block_grid *grid, int row, int column, char letter)
{
    int side = grid->side;
    bonsai_block_grid *version = bonsai_new_block_grid();
    *version = *grid;
    version->blocks[row / side][column / side]->letters[row % side][column % side] = letter;
    return version;
}
