% What each node is worth with each number of uses, and how play goes on.

#include "../power.lp".

#show worth/3.
#show used/2.
#show play/3.
#show weighs(Node, K, Saved, Spent) : usable(Node, K), is(saved(Node, K), Saved), is(spent(Node, K), Spent).
