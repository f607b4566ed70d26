/* Shares more than it must: a leaf for each letter, and the old version if nothing changes. */
#include <course/quadtree.h>

char quadtree_get(const bonsai_quadtree *square, int row, int column)
{
    if (square->side == 1) {
        return square->letter;
    }
    int half = square->side / 2;
    return quadtree_get(square->quarters[row / half][column / half], row % half, column % half);
}

bonsai_quadtree *quadtree_set(bonsai_quadtree *square, int row, int column, char letter)
{
    static bonsai_quadtree *leaves[128];
    if (quadtree_get(square, row, column) == letter) {
        return square;
    }
    if (square->side == 1) {
        if (!leaves[(int)letter]) {
            leaves[(int)letter] = bonsai_new_quadtree();
            *leaves[(int)letter] = (bonsai_quadtree){.side = 1, .letter = letter};
        }
        return leaves[(int)letter];
    }
    int half = square->side / 2;
    bonsai_quadtree *copy = bonsai_new_quadtree();
    *copy = *square;
    copy->quarters[row / half][column / half] = quadtree_set(
        square->quarters[row / half][column / half], row % half, column % half, letter);
    return copy;
}
