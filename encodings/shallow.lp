% Which leaves does max^n prune, if payoffs are not negative and add up to at most a known sum?
% This is the immediate and shallow pruning of Korf (1991), "Multi-player alpha-beta pruning".
%
%     clingo encodings/shallow.lp game.lp -c sum=9 [-c direction=rtl] [-c cutoff=strict]
%
% in:  as for maxn.lp
% out: pruned(Leaf); not shown: visited(Node), returns(Node, Player, Value)

#include "bundles/players.lp".
#include "bundles/numbers.lp".
#include "game/payoffs.lp".

#const sum = #sup.      % with no sum, nothing is pruned
#const cutoff = equal.  % or strict
option("cutoff", cutoff, (equal; strict)).

% A node is contested if it belongs to one player, and another has already finished a child at its parent.
contested(Node, top(payoff(Other), Parent, I - 1, 1)) :-
    mover(Parent, Other), turn(Parent, I, Node), I > 1, mover(Node, Player), Player != Other.

% Its bound is the sum, less the other player's best so far. Once it has that much, the other will not come here.
define(everything, number(sum)).
define(bound(Node), (everything, minus, Best)) :- contested(Node, Best).

% At any other node, a player can do no better than take everything.
define(bound(Node), same(everything)) :- mover(Node, _), #count { Best : contested(Node, Best) } = 0.

% After each child that it visits, a node sets its player's best so far beside its bound.
progress(Node, I, Best, Bound) :-
    visited(Child), turn(Node, I, Child), mover(Node, Player), is(top(payoff(Player), Node, I, 1), Best),
    is(bound(Node), Bound).

% It goes on while that is below the bound, or with the strict cutoff while it is not above.
goes_on(Node, I) :- progress(Node, I, Best, Bound), Best < Bound.
goes_on(Node, I) :- progress(Node, I, Best, Bound), Best <= Bound, cutoff = strict.

% The search visits the root, the first child of a visited node, and the next child of one that goes on.
visited(Root) :- root(Root).
visited(Child) :- visited(Node), turn(Node, 1, Child).
visited(Child) :- goes_on(Node, I), turn(Node, I + 1, Child).

% A chance node searches all its children.
visited(Child) :- visited(Node), lottery(Node), turn(Node, _, Child).

% A leaf that is not visited is pruned.
pruned(Leaf) :- leaf(Leaf), not visited(Leaf).

% A node that stops returns the vector of its leader so far.
stops(Node) :- progress(Node, I, _, _), not goes_on(Node, I).
source(Node, Child) :- progress(Node, I, _, _), not goes_on(Node, I), leader(Node, I, J), turn(Node, J, Child).

% Any other visited node returns its own.
source(Node, Node) :- visited(Node), not stops(Node).
returns(Node, Player, V) :- source(Node, Source), account(Player), is(of(payoff(Player), Source), V).

% The payoffs must keep to the sum.
error(negative_payoff(Leaf)) :- payoff(Leaf, _, V), V < 0, sum < #sup.
error(payoffs_beyond_sum(Leaf)) :- leaf(Leaf), sum < #sum { V, Player : payoff(Leaf, Player, V) }.

#show pruned/1.
