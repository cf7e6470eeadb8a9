% What the ends of some leaves' windows are made of.

#include "../bundles/tree.lp".
#include "../bundles/windows.lp".
#include "../bundles/numbers.lp".
#include "../reasons/open_ends.lp".

#defined explain/1.

% The search expands all above the leaves to be explained.
expands(Node) :- explain(Leaf), child(Node, _, Leaf).
expands(Node) :- expands(Child), child(Node, _, Child).

#show latest/3.
#show open_end(End, Leaf) : explain(Leaf), open_end(End, Leaf).
#show limit(End, Child, I, J) : limit(End, _, Child, I, J).
#show known(End, Leaf, V) : explain(Leaf), is(known(End, Leaf), V).
