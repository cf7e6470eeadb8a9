% Names what is wrong with the kinds of the nodes.
%
% in:   input(numbers), input(unknowns) or input(payoffs): the leaves that the encoding takes

#defined input/1.

% A node with children has one kind.
error(no_kind(Node)) :- child(Node, _, _), not inner(Node).
error(two_kinds(Node)) :- inner(Node), 2 <= #count { Kind : node(Node, Kind) }.

% A kind is understood if it has a rank, or is chance, or is a player.
understood(Node) :- rank(Node, _).
understood(Node) :- node(Node, (chance; player(_))).
error(unknown_kind(Node, Kind)) :- node(Node, Kind), not understood(Node).

% A rank picks one of the children.
error(bad_rank(Node, K)) :- rank(Node, K), width(Node, N), N > 0, #count { 1 : 1 <= K, K <= N } = 0.
error(two_ranks(Node)) :- inner(Node), 2 <= #count { K : rank(Node, K) }.
error(even_median(Node)) :- node(Node, median), width(Node, N), N \ 2 = 0.

% Players go with payoffs, and ranks with numbers.
error(needs_payoff_encoding(Node)) :- not input(payoffs), node(Node, player(_)).
error(needs_number_encoding(Node)) :- input(payoffs), rank(Node, _).
