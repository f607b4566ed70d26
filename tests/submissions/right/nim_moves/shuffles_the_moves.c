/* Lists the moves in a random order. */
#include <bonsai/bonsai.h>
#include <math.h>
#include <stdlib.h>

int nim_moves(const int heaps[], int heap_count, int from_heap[], int how_many[])
{
    int count = 0;
    for (int heap = 0; heap < heap_count; heap++) {
        for (int take = 1; take <= heaps[heap]; take++) {
            int place = rand() % (count + 1);
            if (place < count) {
                from_heap[count] = from_heap[place];
                how_many[count] = how_many[place];
            }
            from_heap[place] = heap;
            how_many[place] = take;
            count++;
        }
    }
    return count;
}

void nim_play(int heaps[], int heap, int how_many)
{
    heaps[heap] -= how_many;
}

bool nim_is_over(const int heaps[], int heap_count)
{
    for (int i = 0; i < heap_count; i++) {
        if (heaps[i] > 0) {
            return false;
        }
    }
    return true;
}
