% The conditions that hold for fixed values of the unknowns.

#include "../find_values.lp".

#show holds/1.
