#include <bonsai/bonsai.h>

double alphabeta(bonsai_walk *walk, double alpha, double beta);
