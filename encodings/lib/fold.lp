% How a node's number follows from its children's.
%
% The game's rules are equations. define(Quantity, Expression) says what a quantity equals, and leaves the
% working-out to numbers.lp (for one tree of numbers) or cuts.lp (for all orderings at once). An expression is
%
%     number(V)   integer(N)   same(A)   max(A, B)   min(A, B)   (A, plus, B), also with minus, times, over
%
% A measure is something that every node has one of: its value, its floor, a player's payoff.
%
% in:   measure(M, Node)           Node's M follows from its children's by Node's own rule
%       ranking(M, Node, K)        or only: work towards the K-th largest M among Node's children
%       averaging(M, Node)         or only: work towards their mean
%       weight(Node, Position, W)  the odds of a chance node's child; 1 if not given
% out:  of(M, Node)                the quantity "M of Node"
%       top(M, Node, I, J)         the J-th largest M among the first I children searched
%       sum(M, Node, I)            their weighted sum, and mean(M, Node) the mean of all
% with: shape.lp

#defined measure/2.
#defined weight/3.

% --- The K-th largest child ---

% A node of rank K needs its children ranked.
ranking(M, Node, K) :- measure(M, Node), rank(Node, K).

% It takes the K-th largest of all N.
define(of(M, Node), same(top(M, Node, N, K))) :- measure(M, Node), rank(Node, K), width(Node, N).

% The first child is the largest of one.
define(top(M, Node, 1, 1), same(of(M, Child))) :- ranking(M, Node, _), turn(Node, 1, Child).

% The largest so far is the previous largest or the new child. Past turn N - K + 1 it no longer matters.
define(top(M, Node, I, 1), max(top(M, Node, I - 1, 1), of(M, Child))) :-
    ranking(M, Node, K), width(Node, N), I = 2..N - K + 1, turn(Node, I, Child).

% The smallest so far is the previous smallest or the new child. Past turn K it no longer matters.
define(top(M, Node, I, I), min(top(M, Node, I - 1, I - 1), of(M, Child))) :-
    ranking(M, Node, K), I = 2..K, turn(Node, I, Child).

% Only a median also tracks the places between those two.
between(M, Node, I, J) :- ranking(M, Node, K), width(Node, N), J = 2..K, I = J + 1..J + N - K.

% The new child bids for place J with its own number, or with the one that it pushes down from place J - 1.
define(bid(M, Node, I, J), min(top(M, Node, I - 1, J - 1), of(M, Child))) :-
    between(M, Node, I, J), turn(Node, I, Child).

% Place J goes to that bid or stays with its holder.
define(top(M, Node, I, J), max(top(M, Node, I - 1, J), bid(M, Node, I, J))) :- between(M, Node, I, J).

% --- The weighted mean ---

% A chance node needs its children averaged.
averaging(M, Node) :- measure(M, Node), node(Node, chance).

% It takes their mean.
define(of(M, Node), same(mean(M, Node))) :- measure(M, Node), node(Node, chance).

% Weights are given by position and used by turn.
odds(Node, I, W) :- weight(Node, I, W), direction = ltr.
odds(Node, N + 1 - I, W) :- weight(Node, I, W), width(Node, N), direction = rtl.

% A child with odds has a weight of its own.
weighted(Node, I) :- odds(Node, I, _).
define(weight(Node, I), number(W)) :- odds(Node, I, W).

% Any other child has the weight 1.
define(weight(Node, I), integer(1)) :- averaging(_, Node), turn(Node, I, _), not weighted(Node, I).

% A child's share is its weight times its number.
define(share(M, Node, I), (weight(Node, I), times, of(M, Child))) :- averaging(M, Node), turn(Node, I, Child).

% The sum of the shares and the total of the weights start at 0.
define(sum(M, Node, 0), integer(0)) :- averaging(M, Node).
define(total(Node, 0), integer(0)) :- averaging(_, Node).

% Each child adds its share to the one and its weight to the other.
define(sum(M, Node, I), (sum(M, Node, I - 1), plus, share(M, Node, I))) :- averaging(M, Node), turn(Node, I, _).
define(total(Node, I), (total(Node, I - 1), plus, weight(Node, I))) :- averaging(_, Node), turn(Node, I, _).

% The mean is the one over the other.
define(mean(M, Node), (sum(M, Node, N), over, total(Node, N))) :- averaging(M, Node), width(Node, N).
