#include <bonsai/bonsai.h>

bonsai_move best_move(bonsai_walk *walk);
