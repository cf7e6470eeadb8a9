% Part of an ordering, and what it does to each leaf if a condition counts them.

#include "../find.lp".

#show on/2.
#show point/1.
#show takes/2.
#show skipped(Leaf) : counting, pruned(Leaf).
#show visited(Leaf) : counting, visited(Leaf), leaf(Leaf).
