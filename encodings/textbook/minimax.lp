% What is each node worth? For max, min and median trees of integers.
%
%     clingo encodings/textbook/minimax.lp game.lp
%
% in:  node(Node, Kind), child(Node, Position, Child), utility(Leaf, Number)
% out: value(Node, Value)

% A node's width is the number of its children.
width(Node, N) :- node(Node, _), N = #count { I : child(Node, I, _) }.

% Max, min and the medians are one rule: a node of rank K takes the K-th largest of its children.
rank(Node, 1) :- node(Node, max).
rank(Node, N) :- node(Node, min), width(Node, N).
rank(Node, (N + 1) / 2) :- node(Node, (median; median_high)), width(Node, N).
rank(Node, N / 2 + 1) :- node(Node, median_low), width(Node, N).

% A node can only be worth one of the numbers on the leaves.
number(V) :- utility(_, V).

% A leaf is worth at least any number up to its utility.
at_least(Leaf, V) :- utility(Leaf, U), number(V), V <= U.

% A node of rank K is worth at least V when K of its children are.
at_least(Node, V) :- rank(Node, K), number(V), K <= #count { Child : child(Node, _, Child), at_least(Child, V) }.

% A node's value is the largest number that it is worth at least.
value(Node, V) :- at_least(Node, V), V = #max { W : at_least(Node, W) }.

% Chance, unknown leaves and numbers that are no integers are beyond this file.
error(not_covered(Node)) :- node(Node, _), not rank(Node, _).
error(not_covered(Leaf)) :- child(_, _, Leaf), not node(Leaf, _), not utility(Leaf, _).
error(not_covered(Leaf)) :- utility(Leaf, V), not #inf < V <= 2147483647.

#show value/2.
#show error/1.
