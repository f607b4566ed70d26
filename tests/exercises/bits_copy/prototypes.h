#include <bonsai/bonsai.h>

void bits_copy(const bonsai_walk *walk);
