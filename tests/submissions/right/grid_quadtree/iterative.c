/* Uses loops and bit masks, and leaves rubbish where nothing should look. */
#include <course/quadtree.h>

char quadtree_get(const bonsai_quadtree *square, int row, int column)
{
    for (int half = square->side / 2; half > 0; half /= 2) {
        square = square->quarters[(row & half) != 0][(column & half) != 0];
    }
    return square->letter;
}

bonsai_quadtree *quadtree_set(bonsai_quadtree *square, int row, int column, char letter)
{
    bonsai_quadtree *root = bonsai_new_quadtree();
    bonsai_quadtree *copy = root;
    for (*copy = *square; copy->side > 1;) {
        int half = copy->side / 2;
        bonsai_quadtree **place = &copy->quarters[(row & half) != 0][(column & half) != 0];
        copy->letter = letter;
        copy = bonsai_new_quadtree();
        *copy = **place;
        *place = copy;
    }
    copy->letter = letter;
    copy->quarters[0][0] = root;
    return root;
}
