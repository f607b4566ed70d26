#include <bonsai/bonsai.h>

double star1(bonsai_walk *walk, double alpha, double beta);
