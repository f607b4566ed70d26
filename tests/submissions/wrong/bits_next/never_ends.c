/* Wraps round after the last string, and still returns true. */
/* Expect: which is the last string */
#include <bonsai/bonsai.h>

void bits_first(int bits[], int length)
{
    for (int i = 0; i < length; i++) {
        bits[i] = 0;
    }
}

bool bits_next(int bits[], int length)
{
    for (int i = length - 1; i >= 0; i--) {
        if (!bits[i]) {
            bits[i] = 1;
            return true;
        }
        bits[i] = 0;
    }
    return true;
}
