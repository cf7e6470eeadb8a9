% A max node takes its largest child, and a min node its smallest.
%
% The rules of the game are equations. define(Quantity, Expression) says what a quantity equals, and a file of
% methods/ works it out: on one tree of numbers, or on all orderings at once. An expression is one of
%
%     number(V)   integer(N)   same(A)   max(A, B)   min(A, B)   (A, plus, B), also with minus, times, over
%     just_above(A)   just_below(A)   for a step by an infinitesimal
%
% A measure is something that every node has one of: its value, its floor, a player's payoff.
%
% in:   measure(M, Node)      Node's M follows from its children's, by Node's own rule
%       ranking(M, Node, K)   or only: work towards the K-th largest M among Node's children
% out:  rank(Node, K)         Node takes its K-th largest child
%       of(M, Node)           the quantity "M of Node"
%       top(M, Node, I, J)    the quantity "the J-th largest M among the first I children searched"

#defined measure/2.

% A max node takes the largest of its N children.
rank(Node, 1) :- node(Node, max).

% A min node takes the N-th largest, which is the smallest.
rank(Node, N) :- node(Node, min), width(Node, N).

% A node of rank K has the K-th largest measure of all its children, so it needs them ranked.
define(of(M, Node), same(top(M, Node, N, K))) :- measure(M, Node), rank(Node, K), width(Node, N).
ranking(M, Node, K) :- measure(M, Node), rank(Node, K).

% The first child is both the largest and the smallest so far.
define(top(M, Node, 1, 1), same(of(M, Child))) :- ranking(M, Node, _), turn(Node, 1, Child).

% The largest so far is the previous largest or the new child. A max node needs it up to the last turn.
% A node of rank K needs it only while the children still to come could push it down to place K.
define(top(M, Node, I, 1), max(top(M, Node, I - 1, 1), of(M, Child))) :-
    ranking(M, Node, K), width(Node, N), I = 2..N - K + 1, turn(Node, I, Child).

% The smallest so far is the previous smallest or the new child. A min node needs it up to the last turn.
% A node of rank K needs it only up to turn K, as a place below K never comes back up.
define(top(M, Node, I, I), min(top(M, Node, I - 1, I - 1), of(M, Child))) :-
    ranking(M, Node, K), I = 2..K, turn(Node, I, Child).
