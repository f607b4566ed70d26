#include <course/maze.h>

int breadth_first(bonsai_walk *walk);
