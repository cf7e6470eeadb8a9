% The value of each inner node, and its best moves.

#include "../minimax.lp".

#show worth(Node, V) : inner(Node), value(Node, V).
#show best/2.
