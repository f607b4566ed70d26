#include <bonsai/bonsai.h>

long long queens_columns(bonsai_walk *walk);
