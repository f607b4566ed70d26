#include <bonsai/bonsai.h>

double early_exit(bonsai_walk *walk);
