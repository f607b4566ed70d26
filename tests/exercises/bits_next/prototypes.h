#include <bonsai/bonsai.h>

void bits_first(int bits[], int length);
bool bits_next(int bits[], int length);
