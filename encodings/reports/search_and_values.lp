% The same as search.lp, with the true value and best moves. Bounds and keep=move let a search end without them.

#include "../reports/search.lp".
#include "../bundles/true_values.lp".

% The best moves are wanted at the root, and at each node that the search expands.
playing(Node) :- root(Node).
playing(Node) :- expands(Node).

#show true_value(Node, V) : playing(Node), is(of(value, Node), V).
#show best/2.
