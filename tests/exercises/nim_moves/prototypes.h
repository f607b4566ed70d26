#include <bonsai/bonsai.h>

int nim_moves(const int heaps[], int heap_count, int from_heap[], int how_many[]);
void nim_play(int heaps[], int heap, int how_many);
bool nim_is_over(const int heaps[], int heap_count);
