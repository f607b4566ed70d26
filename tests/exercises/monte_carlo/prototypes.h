#include <bonsai/bonsai.h>

bonsai_move monte_carlo(bonsai_walk *walk, bonsai_random *random, int playouts);
