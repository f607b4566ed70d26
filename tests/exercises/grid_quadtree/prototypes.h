#include <course/quadtree.h>

char quadtree_get(const bonsai_quadtree *square, int row, int column);
bonsai_quadtree *quadtree_set(bonsai_quadtree *square, int row, int column, char letter);
