% Part of an ordering, and what it does to each leaf if a condition counts them.

#include "../find.lp".

#show on/2.
#show point/1.
#show takes/2.
#show exceeds(Q, T) : compared(Q), exceeds(Q, T).
#show skipped(Leaf) : counting, pruned(Leaf).
#show visited(Leaf) : counting, visited(Leaf), leaf(Leaf).

#defined compared/1.

% A quantity that an answer may compare lies on a point, so that each comparison with it is settled.
:- compared(Q), not exceeds(Q, 1), not point(0).
:- compared(Q), exceeds(Q, Level), not exceeds(Q, Level + 1), not point(Level).
