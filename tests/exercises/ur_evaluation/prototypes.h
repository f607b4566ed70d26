#include <course/ur.h>

double ur_evaluation(const bonsai_ur_board *board);
