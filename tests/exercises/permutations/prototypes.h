#include <bonsai/bonsai.h>

void permutations(bonsai_walk *walk);
