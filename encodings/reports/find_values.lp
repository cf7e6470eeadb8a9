% Values of the unknowns, and what they do to each watched leaf.

#include "../find_values.lp".

#show has/2.
#show skipped(Leaf) : pruned(Leaf).
#show visited(Leaf) : visited(Leaf), leaf(Leaf).
