/* Offers to take no objects. */
/* Expect: offers to take 0 from heap 0 */
#include <bonsai/bonsai.h>
#include <math.h>

int nim_moves(const int heaps[], int heap_count, int from_heap[], int how_many[])
{
    int count = 0;
    for (int heap = 0; heap < heap_count; heap++) {
        for (int take = 0; take <= heaps[heap]; take++) {
            from_heap[count] = heap;
            how_many[count] = take;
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
