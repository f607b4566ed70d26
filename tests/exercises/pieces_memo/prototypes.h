#include <bonsai/bonsai.h>

long long pieces_memo(bonsai_walk *walk);
