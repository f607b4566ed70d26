#include <course/maze.h>

int a_star(bonsai_walk *walk);
