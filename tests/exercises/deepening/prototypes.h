#include <bonsai/bonsai.h>

bonsai_move deepening(bonsai_walk *walk, long long budget);
