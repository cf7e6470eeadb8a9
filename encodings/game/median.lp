% A median takes a child between the largest and the smallest. So does any other kind that is given such a rank.
%
% in:   ranking/3 (see max_min.lp)
% out:  rank/2, and top/4 for the places in between

% A median takes the middle one of its children.
rank(Node, (N + 1) / 2) :- node(Node, median), width(Node, N).

% A low median takes the lower of the two middle ones.
rank(Node, N / 2 + 1) :- node(Node, median_low), width(Node, N).

% A high median takes the upper.
rank(Node, (N + 1) / 2) :- node(Node, median_high), width(Node, N).

% A kind of the user's that is just a kth has that rank (see rules/kinds.lp). It may count from the smallest.
#defined takes_rank/2.
rank(Node, K) :- node(Node, Kind), takes_rank(Kind, nth(K)).
rank(Node, N - J) :- node(Node, Kind), takes_rank(Kind, n_minus(J)), width(Node, N).

% After I children, place J is tracked if its holder can still end up in place K: it is not below K already, and
% the N - I children to come are enough to push it down that far.
between(M, Node, I, J) :- ranking(M, Node, K), width(Node, N), J = 2..K, I = J + 1..J + N - K.

% The candidate for place J is the new child, or the holder of place J - 1 if the new child pushes that down.
define(candidate(M, Node, I, J), min(top(M, Node, I - 1, J - 1), of(M, Child))) :-
    between(M, Node, I, J), turn(Node, I, Child).

% Place J goes to the candidate, or stays with its holder.
define(top(M, Node, I, J), max(top(M, Node, I - 1, J), candidate(M, Node, I, J))) :- between(M, Node, I, J).
