% What holds at one value of the unknown, and the numbers whose crossing would change that.

#include "../find_values.lp".
#include "../methods/crossings.lp".

#show holds/1.
#show compared/2.
#show pruned/1.
