/* Lists the last heap first, and the largest take first. */
#include <bonsai/bonsai.h>
#include <math.h>

int nim_moves(const int heaps[], int heap_count, int from_heap[], int how_many[])
{
    int count = 0;
    for (int heap = heap_count - 1; heap >= 0; heap--) {
        for (int take = heaps[heap]; take > 0; take--) {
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
