#include <bonsai/bonsai.h>

long long knights_repair(bonsai_walk *walk);
