#include <bonsai/bonsai.h>

double minimax(bonsai_walk *walk);
