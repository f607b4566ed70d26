#include <bonsai/bonsai.h>

double move_ordering(bonsai_walk *walk, double alpha, double beta);
