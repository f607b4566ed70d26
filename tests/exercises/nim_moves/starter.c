/* nim_moves: write the rules of Nim.
 * Lesson: lessons/09_game_trees.md
 *
 * heaps[i] is the number of objects in heap i, and may be 0. A move takes one or more objects from
 * one heap. Write three rules; Bonsai plays out every game with them, and draws the tree.
 *
 *   nim_moves    lists every move, in any order, and returns how many there are. Move number m
 *                takes how_many[m] objects from heap from_heap[m]. Both arrays are large enough.
 *   nim_play     makes a move.
 *   nim_is_over  tells whether nothing is left to take.
 *
 * Grade it with `make check EX=nim_moves`. Stuck? `make hint EX=nim_moves`. */
#include <bonsai/bonsai.h>

int nim_moves(const int heaps[], int heap_count, int from_heap[], int how_many[])
{
    /* TODO: your code goes here. */
    (void)heaps;
    (void)heap_count;
    (void)from_heap;
    (void)how_many;
    return 0;
}

void nim_play(int heaps[], int heap, int how_many)
{
    /* TODO: your code goes here. */
    (void)heaps;
    (void)heap;
    (void)how_many;
}

bool nim_is_over(const int heaps[], int heap_count)
{
    /* TODO: your code goes here. */
    (void)heaps;
    (void)heap_count;
    return false;
}
