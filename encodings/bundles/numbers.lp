% Working out the equations on numbers.

#include "../methods/numbers.lp".
#include "../methods/integers.lp".
