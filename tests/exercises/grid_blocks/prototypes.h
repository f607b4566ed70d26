#include <course/blocks.h>

char blocks_get(const bonsai_block_grid *grid, int row, int column);
bonsai_block_grid *blocks_set(bonsai_block_grid *grid, int row, int column, char letter);
