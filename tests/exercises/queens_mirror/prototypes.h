#include <bonsai/bonsai.h>

long long queens_mirror(bonsai_walk *walk);
