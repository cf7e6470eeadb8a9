% What is each node worth if the maximiser may pick the minimiser's move? For max, min and median trees of integers.
%
%     clingo encodings/textbook/power.lp game.lp [-c uses=2]
%
% in:  node(Node, Kind), child(Node, Position, Child), utility(Leaf, Number)
% out: power(Node, U, V): the value with no use of the power in hand, and with all

#const uses = 1.

% A node's width is the number of its children.
width(Node, N) :- node(Node, _), N = #count { I : child(Node, I, _) }.

% Max, min and the medians are one rule: a node of rank K takes the K-th largest of its children.
rank(Node, 1) :- node(Node, max).
rank(Node, N) :- node(Node, min), width(Node, N).
rank(Node, (N + 1) / 2) :- node(Node, (median; median_high)), width(Node, N).
rank(Node, N / 2 + 1) :- node(Node, median_low), width(Node, N).

% A node can only be worth one of the numbers on the leaves.
number(V) :- utility(_, V).

% The maximiser has some of the uses in hand.
hand(0..uses).

% A leaf is worth at least any number up to its utility, whatever is in hand.
at_least(Leaf, Hand, V) :- utility(Leaf, U), hand(Hand), number(V), V <= U.

% Saving the power: a node of rank K is worth at least V when K of its children are.
at_least(Node, Hand, V) :- rank(Node, K), hand(Hand), number(V),
    K <= #count { Child : child(Node, _, Child), at_least(Child, Hand, V) }.

% Spending it: at a min node one such child is enough, and play goes on with one use fewer.
at_least(Node, Hand, V) :- node(Node, min), hand(Hand), child(Node, _, Child), at_least(Child, Hand - 1, V).

% A node's worth is the largest number that it is worth at least.
worth(Node, Hand, V) :- at_least(Node, Hand, V), V = #max { W : at_least(Node, Hand, W) }.

% The answer is its worth with an empty hand, and with a full one.
power(Node, U, V) :- worth(Node, 0, U), worth(Node, uses, V).

% Chance, unknown leaves and numbers that are no integers are beyond this file.
error(not_covered(Node)) :- node(Node, _), not rank(Node, _).
error(not_covered(Leaf)) :- child(_, _, Leaf), not node(Leaf, _), not utility(Leaf, _).
error(not_covered(Leaf)) :- utility(Leaf, V), not #inf < V <= 2147483647.

#show power/3.
#show error/1.
