#include <bonsai/bonsai.h>

long long queens_anywhere(bonsai_walk *walk);
