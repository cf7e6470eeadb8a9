% Part of an ordering, what it does to each leaf, and why.

#include "../prunable.lp".
#include "../reasons/sources.lp".

#show on/2.
#show point/1.
#show takes/2.
#show skipped(Leaf) : pruned(Leaf).
#show visited(Leaf) : visited(Leaf), leaf(Leaf).

% Where only siblings move the ends, one comparison of two limits explains a cut.
explaining :- not bounded, keep = value.
#show limit(End, Node, I, J) : moved(End, Node, siblings), limit(End, _, Node, I, J).

% At a topmost pruned node, alpha has either met beta or passed it.
#show cut(Node) : explaining, closed(Node), child(Parent, _, Node), not skipped(Parent).
#show crossed(Node) : explaining, child(Parent, _, Node), not skipped(Parent),
    exceeds(of(alpha, Node), T), not exceeds(of(beta, Node), T).
