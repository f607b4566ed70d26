#include <bonsai/bonsai.h>

double evaluation(bonsai_walk *walk, int depth, double alpha, double beta);
