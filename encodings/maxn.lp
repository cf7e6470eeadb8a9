% What does each of several players get? The rule itself is in game/players.lp.
%
%     clingo encodings/maxn.lp game.lp
%
% in:  node(Node, player(P)) or node(Node, chance), child/3, payoff(Leaf, Player, V), weight/3
% out: value(Node, Player, Value); not shown: best(Node, Position)

#include "bundles/players.lp".
#include "bundles/numbers.lp".
#include "game/payoffs.lp".

% A node's value for a player is what the equations make it.
value(Node, Player, V) :- is(of(payoff(Player), Node), V).

% A move is best if it gives the mover as much as the node does.
best(Node, Position) :-
    mover(Node, Player), value(Node, Player, V), child(Node, Position, Child), is(of(payoff(Player), Child), W), W >= V.

#show value/3.
