% What is each node worth, under rules of the user's?
%
%     clingo encodings/rules.lp game.lp [-c direction=rtl]
%
% "gtlogic convert --to lp" writes a tree's rules as facts. Their meaning is in rules/kinds.lp.
%
% in:  as for minimax.lp or maxn.lp; field/2, formula/3, choice/2 (see rules/kinds.lp), known/2 (see rules/leaves.lp)
% out: value(Node, Field, Value); not shown: best(actual, Node, Position)

#include "bundles/rules.lp".
#include "bundles/numbers.lp".

% Every node applies its rule to the true numbers, and makes its move.
applies(actual, Node) :- inner(Node).
playing(actual, Node) :- inner(Node).

% A node's value in a field is what the equations make it.
value(Node, Name, V) :- field(F, Name), is(of(field(actual, F), Node), V).

% Each leaf must hold numbers, and be as it is known to be.
vets(actual, Leaf) :- leaf(Leaf).
error(no_utility(Leaf)) :- blank(Leaf), not payoff(Leaf, _, _).
error(breaks_known(Leaf, K)) :- breaks(actual, Leaf, K).

#show value/3.
