% A tree of payoff vectors, played as it is written.
%
% in:   node(Node, player(P)), payoff(Leaf, Player, V)     out: see players.lp

#defined payoff/3.

% Whatever has payoffs is a leaf, and a vector has an entry for each player.
leaf(Leaf) :- payoff(Leaf, _, _).
account(Player) :- payoff(_, Player, _).
define(of(payoff(Player), Leaf), number(V)) :- payoff(Leaf, Player, V).

% A node's kind says who moves.
mover(Node, Player) :- node(Node, player(Player)).
lottery(Node) :- node(Node, chance).
