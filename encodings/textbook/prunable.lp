% Which leaves can alpha-beta ever prune? For max, min and median trees whose leaves are distinct unknowns.
%
%     clingo encodings/textbook/prunable.lp game.lp --enum-mode=brave
%
% Each answer set is one ordering of the leaves. Brave reasoning collects what some answer set shows.
%
% in:  node(Node, Kind), child(Node, Position, Child)
% out: prunable(Leaf)

% A node's width is the number of its children.
width(Node, N) :- node(Node, _), N = #count { I : child(Node, I, _) }.

% Max, min and the medians are one rule: a node of rank K takes the K-th largest of its children.
rank(Node, 1) :- node(Node, max).
rank(Node, N) :- node(Node, min), width(Node, N).
rank(Node, (N + 1) / 2) :- node(Node, (median; median_high)), width(Node, N).
rank(Node, N / 2 + 1) :- node(Node, median_low), width(Node, N).

% A child that has no kind is a leaf.
leaf(Leaf) :- child(_, _, Leaf), not node(Leaf, _).

% Only the order of the values matters, so N leaves may as well hold the numbers 1 to N.
number(1..N) :- N = #count { Leaf : leaf(Leaf) }.

% Guess: each leaf holds one number, and no two hold the same.
1 { holds(Leaf, V) : number(V) } 1 :- leaf(Leaf).
:- number(V), 2 <= #count { Leaf : holds(Leaf, V) }.

% A leaf is worth at least any number up to its own.
at_least(Leaf, 1..V) :- holds(Leaf, V).

% A node of rank K is worth at least V when K of its children are.
at_least(Node, V) :- rank(Node, K), number(V), K <= #count { Child : child(Node, _, Child), at_least(Child, V) }.

% V is secured at a child (alpha >= V) if K earlier siblings are at least V: its parent cannot fall below V.
secured(Child, V) :- rank(Node, K), child(Node, I, Child), number(V),
    K <= #count { J : child(Node, J, Sibling), J < I, at_least(Sibling, V) }.

% V caps a child (beta <= V) if N - K + 1 earlier siblings are at most V: its parent cannot rise above V.
capped(Child, V) :- rank(Node, K), width(Node, N), child(Node, I, Child), number(V),
    N - K + 1 <= #count { J : child(Node, J, Sibling), J < I, not at_least(Sibling, V + 1) }.

% Both are handed down the tree.
secured(Child, V) :- secured(Node, V), child(Node, _, Child).
capped(Child, V) :- capped(Node, V), child(Node, _, Child).

% This ordering prunes a leaf if one number is both secured and a cap, for then alpha >= beta.
prunable(Leaf) :- leaf(Leaf), secured(Leaf, V), capped(Leaf, V).

% Chance, known leaves and an unknown that stands on two leaves are beyond this file.
error(not_covered(Node)) :- node(Node, _), not rank(Node, _).
error(not_covered(Leaf)) :- utility(Leaf, _).
error(not_covered(Leaf)) :- leaf(Leaf), leaf(Other), name(Leaf, Name), name(Other, Name), Other < Leaf.

#defined utility/2.
#defined name/2.
#show prunable/1.
#show error/1.
