% A whole ordering.

#include "../when.lp".

#show above(A, B) : linked(A, B), exceeds(A, B).
#show takes/2.
