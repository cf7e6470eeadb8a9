% What does the search learn about each node that it visits, and what does the node return?
%
%     clingo encodings/intervals.lp game.lp [-c fail=hard] and the options of alphabeta.lp
%
% in:  as for alphabeta.lp
% out: pruned(Leaf), searched(Node, Alpha, Beta, Low, High, Returned), failed(Root, high) or failed(Root, low)
%      not shown: known_best(Node, Position)

#include "bundles/one_search.lp".

#const fail = soft.  % or hard
option("fail", fail, (soft; hard)).

% Of a leaf that it reads, the search knows the utility.
define(of((low; high), Leaf), number(V)) :- visited(Leaf), utility(Leaf, V).

% Of a node that it cuts off, it knows only the floor and the ceiling.
wants_bounds(Node) :- closed(Node).
define(of(low, Node), same(of(floor, Node))) :- closed(Node).
define(of(high, Node), same(of(ceiling, Node))) :- closed(Node).

% What it knows of an inner node follows from what it knows of the children.
measure((low; high), Node) :- expands(Node).

% Open windows are the same whether earlier children count with their true values or with what was learnt of
% them. Closed ones are not, and the reason for a cut must not rest on a leaf that was never read. So the search
% sees what it has learnt. A node is worth at least what the low ends give it, and at most what the high do.
sees(alpha, Node, low; beta, Node, high) :- rank(Node, _), expands(Node), keeps(Node, value).

% Under chance it is the other way round: the more the others may give, the less a child needs.
sees(alpha, Node, high; beta, Node, low) :- node(Node, chance), expands(Node).

% A root that keeps its move has only its best so far.
sees((alpha; beta), Root, low) :- keeps(Root, move), node(Root, max).
sees((alpha; beta), Root, high) :- keeps(Root, move), node(Root, min).

% A visited node has a window and an interval.
window(Node, Alpha, Beta) :- visited(Node), is(of(alpha, Node), Alpha), is(of(beta, Node), Beta).
learnt(Node, Alpha, Beta, Low, High) :- window(Node, Alpha, Beta), is(of(low, Node), Low), is(of(high, Node), High).

% Failing soft, a node that is too low returns the most that it can be worth, and any other the least.
soft(Node, High) :- learnt(Node, Alpha, _, _, High), High <= Alpha.
soft(Node, Low) :- learnt(Node, Alpha, _, Low, High), High > Alpha.
returns(Node, V) :- soft(Node, V), fail = soft.

% Failing hard, it returns that value clamped to its window.
returns(Node, Alpha) :- fail = hard, soft(Node, V), window(Node, Alpha, _), V < Alpha.
returns(Node, V) :- fail = hard, soft(Node, V), window(Node, Alpha, Beta), Alpha <= V, V <= Beta.
returns(Node, Beta) :- fail = hard, soft(Node, V), window(Node, _, Beta), V > Beta.

% A search with a first window fails high if the root is known to reach its beta, and low if it cannot pass its alpha.
beyond(Root, high, Low, Beta) :- first_window(_, Beta), Beta < #sup, root(Root), is(of(low, Root), Low).
beyond(Root, low, Alpha, High) :- first_window(Alpha, _), #inf < Alpha, root(Root), is(of(high, Root), High).
failed(Root, Side) :- beyond(Root, Side, A, B), A >= B, cutoff = equal.

% With the strict cutoff, a value at an end of the window is still exact.
failed(Root, Side) :- beyond(Root, Side, A, B), A > B.

% A move is known to be best if the search has learnt that it is worth exactly what its node is.
exactly(Node, Low) :- learnt(Node, _, _, Low, High), Low >= High.
known_best(Node, Position) :-
    exactly(Node, V), rank(Node, _), child(Node, Position, Child), exactly(Child, W), V <= W, W <= V.

% The output has all this in one atom for each visited node.
searched(Node, Alpha, Beta, Low, High, V) :- learnt(Node, Alpha, Beta, Low, High), returns(Node, V).

#show pruned/1.
#show searched/6.
#show failed/2.
