% Alpha-beta pruning, for every kind of node.
%
% A node's window (alpha, beta) holds the values of the node that could still change the root's value. At or
% below alpha the node is too low to matter, at or above beta too high. A node with an empty window is pruned.
%
% in:   start(Node)     where the search starts
%       expands(Node)   the inner nodes whose children need windows
%       special(Node)   a node for which another file says what it passes on
% out:  visited(Node), skipped(Node); the quantities of(alpha, Node) and of(beta, Node)
% with: values.lp, bounds.lp, keep_move.lp

#const cutoff = equal.  % or strict: prune only when alpha > beta

#defined special/1.
#defined sees_otherwise/0.

% --- A node's own window ---

% The search starts with every value in play.
define(passed(alpha, Node), same(lowest)) :- start(Node).
define(passed(beta, Node), same(highest)) :- start(Node).

% It reaches its start, and the children of each node that it expands.
reached(Node) :- start(Node).
reached(Child) :- expands(Node), turn(Node, _, Child).

% A node narrows the window that it is passed to the values that it can have.
narrows(Node) :- reached(Node), bounded, not deciding(Node).
define(of(alpha, Node), max(passed(alpha, Node), of(floor, Node))) :- narrows(Node).
define(of(beta, Node), min(passed(beta, Node), of(ceiling, Node))) :- narrows(Node).

% Without bounds it can have any, and keeps the window as it is.
define(of(End, Node), same(passed(End, Node))) :- reached(Node), not bounded, End = (alpha; beta).

% --- Visited or pruned ---

% A window is open while alpha < beta, and closed otherwise.
ask(of(alpha, Node), of(beta, Node)) :- reached(Node), cutoff = equal.
open(Node) :- below(of(alpha, Node), of(beta, Node)).
closed(Node) :- not_below(of(alpha, Node), of(beta, Node)).

% With the strict cutoff it closes only once beta < alpha.
ask(of(beta, Node), of(alpha, Node)) :- reached(Node), cutoff = strict.
open(Node) :- not_below(of(beta, Node), of(alpha, Node)).
closed(Node) :- below(of(beta, Node), of(alpha, Node)).

% A node is visited if its window is open, and so were all those on the way to it.
visited(Node) :- start(Node), open(Node).
visited(Child) :- visited(Node), turn(Node, _, Child), open(Child).

% A node with a closed window is skipped, with everything below it.
skipped(Node) :- closed(Node).
skipped(Child) :- skipped(Node), turn(Node, _, Child).

% --- What a node has learnt from its earlier children ---

% It has seen their true values (intervals.lp and extremes.lp let it see something else).
sees((alpha; beta), Node, value) :- expands(Node), not sees_otherwise.

% It ranks or averages what it has seen.
ranking(M, Node, K) :- sees(_, Node, M), rank(Node, K).
averaging(M, Node) :- sees(_, Node, M), node(Node, chance).

% --- The windows that a K-th largest node passes on ---

% After K children the node is worth at least the K-th largest of them, however low the rest are.
limit(alpha, Node, Child, top(M, Node, I - 1, K)) :-
    sees(alpha, Node, M), rank(Node, K), turn(Node, I, Child), I > K.

% Until then they set no lower limit.
limit(alpha, Node, Child, lowest) :- expands(Node), rank(Node, K), turn(Node, I, Child), I <= K.

% However high this child and the rest are, they fill only N - I + 1 of the top K places. If that leaves
% places for the earlier children, the node is worth at most the last of those.
limit(beta, Node, Child, top(M, Node, I - 1, K - (N - I + 1))) :-
    sees(beta, Node, M), rank(Node, K), width(Node, N), turn(Node, I, Child), K > N - I + 1.

% If it leaves none, they set no upper limit.
limit(beta, Node, Child, highest) :-
    expands(Node), rank(Node, K), width(Node, N), turn(Node, I, Child), K <= N - I + 1.

% A child matters only inside its parent's window and inside those limits.
define(passed(alpha, Child), max(of(alpha, Node), Limit)) :- limit(alpha, Node, Child, Limit), not special(Node).
define(passed(beta, Child), min(of(beta, Node), Limit)) :- limit(beta, Node, Child, Limit), not special(Node).

% --- The windows that a chance node passes on (Star1) ---

% A child is too low if it is so even with the later children at their ceilings, and too high likewise.
hopes(alpha, ceiling; beta, floor).

% So a chance node needs its children's floors and ceilings, and their shares.
averaging((floor; ceiling), Node) :- expands(Node), node(Node, chance).
unread(Child) :- expands(Node), node(Node, chance), turn(Node, _, Child).

% Nothing comes after the last child.
define(later((floor; ceiling), Node, N), integer(0)) :- expands(Node), node(Node, chance), width(Node, N).

% What comes after a child is the next one's share and what comes after that.
define(later(M, Node, I - 1), (share(M, Node, I), plus, later(M, Node, I))) :-
    expands(Node), node(Node, chance), turn(Node, I, _), hopes(_, M).

% A child is possible if its weight is above 0.
define(zero, integer(0)) :- node(_, chance).
ask(zero, weight(Node, I)) :- expands(Node), node(Node, chance), turn(Node, I, _), not special(Node).

% Each end of its window is the value with which the mean would just reach that end of the parent's.
define(passed(End, Child), (((of(End, Node), times, total(Node, N)), minus, Others), over, weight(Node, I))) :-
    below(zero, weight(Node, I)), turn(Node, I, Child), width(Node, N), sees(End, Node, Seen), hopes(End, Hoped),
    Others = (sum(Seen, Node, I - 1), plus, later(Hoped, Node, I)).

% An impossible child cannot matter.
irrelevant(Child) :- not_below(zero, weight(Node, I)), turn(Node, I, Child).

% A child that cannot matter is passed an empty window.
define(passed(alpha, Child), same(highest)) :- irrelevant(Child).
define(passed(beta, Child), same(lowest)) :- irrelevant(Child).

% The options take only these values.
option("cutoff", cutoff, (equal; strict)).
option("keep", keep, (value; move)).
