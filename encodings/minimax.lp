% What is each node worth?
%
%     clingo encodings/minimax.lp game.lp
%
% in:  node/2, child/3, utility/2 (see lib/shape.lp), weight/3 (see lib/fold.lp)
% out: value(Node, Value); not shown: best(Node, Position)

#include "lib/shape.lp".
#include "lib/fold.lp".
#include "lib/values.lp".
#include "lib/moves.lp".
#include "lib/numbers.lp".
#include "lib/integers.lp".
#include "lib/checks.lp".

game(numbers).

% A node's value is what the equations make it.
value(Node, V) :- is(of(value, Node), V).

% The best moves are wanted everywhere.
playing(Node) :- inner(Node).

#show value/2.
