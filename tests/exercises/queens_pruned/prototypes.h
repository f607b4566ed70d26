#include <bonsai/bonsai.h>

long long queens_pruned(bonsai_walk *walk);
