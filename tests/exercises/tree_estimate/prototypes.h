#include <bonsai/bonsai.h>

double tree_estimate(bonsai_walk *walk, bonsai_random *random, int probes);
