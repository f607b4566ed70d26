#include <course/maze.h>

bonsai_cell fence(bonsai_walk *walk);
