% In which order of moves does the search visit the fewest nodes, or the most?
%
%     clingo encodings/reorder.lp game.lp --opt-strategy=usc [-c worst=true] [-c by=leaves] [-c cutoff=strict]
%
% The search runs on a copy of the tree, moved(Node), whose children take their turns in a guessed order.
% For the best order of a max/min tree without bounds, proof_tree.lp needs no guessing.
%
% in:  as for alphabeta.lp, without chance nodes
%      optional: ascending(Node, I, Child), the I-th smallest of a node's children, if all are leaves with one bound
% out: order(Node, I, Child): Child is the I-th that Node searches

#include "bundles/search.lp".
#include "bundles/numbers.lp".

#const worst = false.
#const by = nodes.  % or leaves
option("worst", worst, (false; true)).
option("by", by, (nodes; leaves)).

% Every leaf must hold a number (see checks/).
input(numbers).

#defined ascending/3.

% A row of leaves under max is cut soonest if it descends, and latest if it ascends. Under min it is the reverse.
rises(max, true; min, false).
falls(max, false; min, true).
settled(Node, I, Child) :- ascending(Node, I, Child), node(Node, Kind), rises(Kind, worst).
settled(Node, N + 1 - I, Child) :- ascending(Node, I, Child), width(Node, N), node(Node, Kind), falls(Kind, worst).
order(Node, I, Child) :- settled(Node, I, Child).

% Generate: at any other node, each turn goes to one child, and each child gets one turn.
free(Node) :- inner(Node), #count { I : settled(Node, I, _) } = 0.
1 { order(Node, I, Child) : child(Node, _, Child) } 1 :- free(Node), child(Node, I, _).
:- free(Node), child(Node, _, Child), #count { I : order(Node, I, Child) } != 1.

% Define: the copy has the same kinds of node, and the guessed turns.
rank(moved(Node), K) :- rank(Node, K), inner(Node).
width(moved(Node), N) :- width(Node, N), inner(Node).
turn(moved(Node), I, moved(Child)) :- order(Node, I, Child).

% No order changes a node's value, floor or ceiling.
original(Node) :- inner(Node).
original(Node) :- leaf(Node).
define(of(value, moved(Node)), same(of(value, Node))) :- original(Node).
define(of(M, moved(Node)), same(of(M, Node))) :- original(Node), bounded, M = (floor; ceiling).

% The search runs on the copy, and sees true values.
start(moved(Root)) :- root(Root).
expands(moved(Node)) :- inner(Node).
sees((alpha; beta), Node, value) :- expands(Node).

% Optimise: count the visited nodes, or only the leaves among them.
counts(Node) :- leaf(Node).
counts(Node) :- inner(Node), by = nodes.
#minimize { 1, Node : counts(Node), visited(moved(Node)), worst = false;
            1, Node : counts(Node), not visited(moved(Node)), worst = true }.

% The order of a chance node's children is not ours to choose.
error(cannot_reorder_chance(Node)) :- node(Node, chance).

% A new order may have another first best move, so there is no one move to keep.
error(cannot_keep_move(reorder)) :- keep = move.

#show order/3.
