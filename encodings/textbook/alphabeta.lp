% Which leaves does alpha-beta prune, from left to right? For max, min and median trees of integers.
%
%     clingo encodings/textbook/alphabeta.lp game.lp
%
% in:  node(Node, Kind), child(Node, Position, Child), utility(Leaf, Number)
% out: pruned(Leaf)

% A node's width is the number of its children.
width(Node, N) :- node(Node, _), N = #count { I : child(Node, I, _) }.

% Max, min and the medians are one rule: a node of rank K takes the K-th largest of its children.
rank(Node, 1) :- node(Node, max).
rank(Node, N) :- node(Node, min), width(Node, N).
rank(Node, (N + 1) / 2) :- node(Node, (median; median_high)), width(Node, N).
rank(Node, N / 2 + 1) :- node(Node, median_low), width(Node, N).

% The numbers that matter are those on the leaves.
number(V) :- utility(_, V).

% A leaf is worth at least any number up to its utility.
at_least(Leaf, V) :- utility(Leaf, U), number(V), V <= U.

% A node of rank K is worth at least V when K of its children are.
at_least(Node, V) :- rank(Node, K), number(V), K <= #count { Child : child(Node, _, Child), at_least(Child, V) }.

% A node is worth more than V if it is worth at least some larger number.
more_than(Node, V) :- at_least(Node, W), number(V), W > V.

% V is secured at a child (alpha >= V) if K earlier siblings are at least V: its parent cannot fall below V.
secured(Child, V) :- rank(Node, K), child(Node, I, Child), number(V),
    K <= #count { J : child(Node, J, Sibling), J < I, at_least(Sibling, V) }.

% V caps a child (beta <= V) if N - K + 1 earlier siblings are at most V: its parent cannot rise above V.
capped(Child, V) :- rank(Node, K), width(Node, N), child(Node, I, Child), number(V),
    N - K + 1 <= #count { J : child(Node, J, Sibling), J < I, not more_than(Sibling, V) }.

% Both are handed down the tree.
secured(Child, V) :- secured(Node, V), child(Node, _, Child).
capped(Child, V) :- capped(Node, V), child(Node, _, Child).

% A leaf is pruned if one number is both secured and a cap, for then alpha >= beta.
pruned(Leaf) :- utility(Leaf, _), secured(Leaf, V), capped(Leaf, V).

% Chance, unknown leaves and numbers that are no integers are beyond this file.
error(not_covered(Node)) :- node(Node, _), not rank(Node, _).
error(not_covered(Leaf)) :- child(_, _, Leaf), not node(Leaf, _), not utility(Leaf, _).
error(not_covered(Leaf)) :- utility(Leaf, V), not #inf < V <= 2147483647.

#show pruned/1.
#show error/1.
