#include <bonsai/bonsai.h>

double expectiminimax(bonsai_walk *walk);
