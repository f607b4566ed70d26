#include <bonsai/bonsai.h>

void subsets_list(bonsai_walk *walk);
long long subsets_count(bonsai_walk *walk);
double subsets_sum(bonsai_walk *walk);
double subsets_best(bonsai_walk *walk);
