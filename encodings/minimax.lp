% What is each node worth?
%
%     clingo encodings/minimax.lp game.lp
%
% The rule of each kind of node is in game/max_min.lp, game/median.lp and game/chance.lp.
% textbook/minimax.lp is the short version.
%
% in:  node/2, child/3, utility/2 (see game/shape.lp), weight/3 (see game/chance.lp)
% out: value(Node, Value); not shown: best(Node, Position)

#include "bundles/values.lp".
#include "bundles/numbers.lp".

% Every leaf must hold a number (see checks/).
input(numbers).

% A node's value is what the equations make it.
value(Node, V) :- is(of(value, Node), V).

% The best moves are wanted everywhere.
playing(Node) :- inner(Node).

#show value/2.
