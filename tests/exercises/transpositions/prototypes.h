#include <bonsai/bonsai.h>

double transpositions(bonsai_walk *walk, double alpha, double beta);
