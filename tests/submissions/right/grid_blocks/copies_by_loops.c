/* Copies only the rows and columns that are in use, one by one. */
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
    bonsai_block *block = bonsai_new_block();
    version->side = side;
    for (int i = 0; i < side; i++) {
        for (int j = 0; j < side; j++) {
            version->blocks[i][j] =
                i == row / side && j == column / side ? block : grid->blocks[i][j];
            block->letters[i][j] =
                blocks_get(grid, row - row % side + i, column - column % side + j);
        }
    }
    block->letters[row % side][column % side] = letter;
    return version;
}
