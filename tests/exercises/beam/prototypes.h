#include <bonsai/bonsai.h>

double beam(bonsai_walk *walk, int width);
