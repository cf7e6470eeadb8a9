% The best order of moves in a max/min tree without bounds, found without guessing.
%
%     clingo encodings/proof_tree.lp game.lp [-c by=leaves] [-c cutoff=strict]
%
% Whatever the order, the nodes that the search visits must prove that the root is worth at least its value,
% and at most. If each node searches first the child that makes the proof smallest, it visits nothing else.
%
% in:  as for minimax.lp
% out: first(Node, Child): search Child first and the rest in any order; size(N): what the search then visits

#include "bundles/values.lp".
#include "bundles/numbers.lp".
#include "game/root_and_leaves.lp".

#const by = nodes.      % or leaves
#const cutoff = equal.  % or strict
option("by", by, (nodes; leaves)).
option("cutoff", cutoff, (equal; strict)).

% Every leaf must hold a number (see checks/).
input(numbers).

#defined lower/2.
#defined upper/2.

% --- What can be proved of a node ---

% The target is the root's value.
target(V) :- root(Root), is(of(value, Root), V).

% A node is high, low or exact if it is above, below or on the target.
true(high, Node) :- target(V), is(of(value, Node), W), W > V.
true(low, Node) :- target(V), is(of(value, Node), W), W < V.
true(exact, Node) :- target(V), is(of(value, Node), W), W <= V, V <= W.

% With the equal cutoff, a tie is high enough and low enough.
true((high; low), Node) :- true(exact, Node), cutoff = equal.

% One child can show that a max node is high, but it takes all to show that it is low. For min it is the reverse.
sides(Node, high, low) :- node(Node, max).
sides(Node, low, high) :- node(Node, min).

% --- What each child must prove ---

% duty(Claim, Node, Child, Duty) is what a child proves if it is not searched first, and lead/4 what it proves if it is.
% To show that a max node is high, or a min node low, only the first child proves anything: the same claim.
duty(Claim, Node, Child, nothing) :- true(Claim, Node), sides(Node, Claim, _), child(Node, _, Child).
lead(Claim, Node, Child, Claim) :- duty(Claim, Node, Child, nothing), true(Claim, Child).

% For the opposite claim, every child proves it, and any may be first.
duty(Claim, Node, Child, Claim) :- true(Claim, Node), sides(Node, _, Claim), child(Node, _, Child).
lead(Claim, Node, Child, Claim) :- duty(Claim, Node, Child, Claim), Claim != exact.

% For an exact node, a child proves that it is no better; one that cannot (a tie, if strict) proves its value.
duty(exact, Node, Child, Hard) :- true(exact, Node), sides(Node, _, Hard), child(Node, _, Child), true(Hard, Child).
duty(exact, Node, Child, exact) :-
    true(exact, Node), sides(Node, _, Hard), child(Node, _, Child), not true(Hard, Child).

% The first child must be one that gives the node its value.
lead(exact, Node, Child, exact) :- duty(exact, Node, Child, _), true(exact, Child).

% --- What that costs ---

% Proving nothing is free, and a leaf proves anything by being read.
cost(nothing, Child, 0) :- child(_, _, Child).
cost(Claim, Leaf, 1) :- true(Claim, Leaf), leaf(Leaf).

% A child's price is what its duty costs.
price(Claim, Node, Child, Price) :- duty(Claim, Node, Child, Duty), cost(Duty, Child, Price).

% Its extra cost is how many more nodes it needs if it is searched first, or #sup if it cannot be.
leading(Claim, Node, Child, Cost) :- lead(Claim, Node, Child, Lead), cost(Lead, Child, Cost).
costs(Claim, Node, Child, Price, Cost - Price) :- price(Claim, Node, Child, Price), leading(Claim, Node, Child, Cost).
costs(Claim, Node, Child, Price, #sup) :-
    price(Claim, Node, Child, Price), #count { Lead : lead(Claim, Node, Child, Lead) } = 0.

% Child by child, add up the prices and remember the lowest extra cost with its turn.
tally(Claim, Node, 0, 0, (#sup, 0)) :- true(Claim, Node), inner(Node).
at_turn(Claim, Node, I, Price, (Extra, I)) :- costs(Claim, Node, Child, Price, Extra), turn(Node, I, Child).
tally(Claim, Node, I, Sum + Price, New) :-
    tally(Claim, Node, I - 1, Sum, Old), at_turn(Claim, Node, I, Price, New), New < Old.
tally(Claim, Node, I, Sum + Price, Old) :-
    tally(Claim, Node, I - 1, Sum, Old), at_turn(Claim, Node, I, Price, New), New > Old.

% A node costs all the prices, the lowest extra cost, and itself if inner nodes count.
itself(1) :- by = nodes.
itself(0) :- by = leaves.
cost(Claim, Node, Own + Sum + Extra) :- tally(Claim, Node, N, Sum, (Extra, _)), width(Node, N), itself(Own).

% --- The cheapest proof ---

% Nothing is above infinity, so with the equal cutoff an infinite value needs only one side proved.
one_sided(high) :- target(#sup), cutoff = equal.
one_sided(low) :- target(#inf), cutoff = equal.
proves(Claim, Root) :- root(Root), one_sided(Claim).
proves(exact, Root) :- root(Root), not one_sided(high), not one_sided(low).
size(N) :- root(Root), proves(Claim, Root), cost(Claim, Root, N).

% The child with the lowest extra cost goes first, and leads.
cheapest(Claim, Node, Child) :- tally(Claim, Node, N, _, (_, I)), width(Node, N), turn(Node, I, Child).
first(Node, Child) :- proves(Claim, Node), cheapest(Claim, Node, Child).
proves(Lead, Child) :- proves(Claim, Node), cheapest(Claim, Node, Child), lead(Claim, Node, Child, Lead).

% The others do their duty.
proves(Duty, Child) :- proves(Claim, Node), duty(Claim, Node, Child, Duty), not cheapest(Claim, Node, Child).

% The argument covers only max and min nodes, and no bounds.
error(needs_reorder_encoding(Node)) :- node(Node, Kind), Kind != max, Kind != min.
error(needs_reorder_encoding(Node)) :- lower(Node, _).
error(needs_reorder_encoding(Node)) :- upper(Node, _).

#show first/2.
#show size/1.
