% The fields of each node under rules of the user's, its best moves, and the leaves that are not as they are known.

#include "../rules.lp".

#show worth(Node, F, V) : is(of(field(actual, F), Node), V).
#show best(Node, Position) : best(actual, Node, Position).
#show breaks(Leaf, K) : breaks(actual, Leaf, K).
