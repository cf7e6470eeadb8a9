% Names what is wrong with the bounds.

#defined lower/2.
#defined upper/2.
#defined name/2.

% A bound is declared on a node of the tree, and holds for everything below.
error(bound_on_no_node(Node)) :- stated(Node, _), not part_of_tree(Node).
holds_bound(Node, lower, V) :- lower(Node, V).
holds_bound(Node, upper, V) :- upper(Node, V).
holds_bound(Child, End, V) :- holds_bound(Node, End, V), child(Node, _, Child).

% A leaf lies within its bounds, which leave it some room.
error(outside_bounds(Leaf)) :- utility(Leaf, V), holds_bound(Leaf, lower, Bound), V < Bound.
error(outside_bounds(Leaf)) :- utility(Leaf, V), holds_bound(Leaf, upper, Bound), V > Bound.
error(empty_bounds(Leaf)) :- outer(Leaf), holds_bound(Leaf, lower, V), holds_bound(Leaf, upper, W), V > W.

% The leaves of one unknown have a value in common.
unknown_bound(Name, End, V) :- holds_bound(Leaf, End, V), outer(Leaf), name(Leaf, Name), not utility(Leaf, _).
error(empty_bounds(Name)) :- unknown_bound(Name, lower, V), unknown_bound(Name, upper, W), V > W.

% A median's children have equal bounds: none may be declared below it.
under_median(Child) :- rank(Node, K), width(Node, N), 1 < K, K < N, child(Node, _, Child).
under_median(Child) :- under_median(Node), child(Node, _, Child).
error(bound_below_median(Node)) :- under_median(Node), lower(Node, _).
error(bound_below_median(Node)) :- under_median(Node), upper(Node, _).
