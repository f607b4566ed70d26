#include <bonsai/bonsai.h>

long long count_leaves(bonsai_walk *walk);
