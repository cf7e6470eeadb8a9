% Works out the equations for all orderings of the unknowns at once.
%
% Without sums, only the order of the values matters. Take a threshold on the number line: a maximum exceeds it
% when either operand does, and a minimum when both do. So it is enough to guess, for some thresholds, which of
% the unknowns and the numbers exceed each. levels.lp guesses that for a few thresholds, total_order.lp for all.
%
% in:   define/2, ask/2, ask_if_below/2 (see numbers.lp), unknown/1
%       threshold(T), exceeds(Item, T)   the guess
%       undecided(A, B)                  the thresholds are too few to tell whether A is below B
%       next(V, W)                       optional: the numbers in ascending pairs
% out:  item/1, ascending/2; exceeds(Quantity, T); below(A, B) or not_below(A, B), or neither

#defined ask_if_below/2.
#defined next/2.
#defined undecided/2.

% The items to be put in order are the unknowns and the finite numbers.
number(V) :- define(_, number(V)), #inf < V, V < #sup.
item(number(V)) :- number(V).
item(unknown(X)) :- unknown(X).

% Each number is followed by the next larger. Pairs that are given save looking for it.
paired :- next(_, _).
ascending(V, W) :- next(V, W).
unpaired(V) :- number(V), not paired.
ascending(V, W) :- unpaired(V), W = #min { U : unpaired(U), U > V }, W < #sup.

% Infinity exceeds every threshold, and minus infinity none.
exceeds(number(#sup), T) :- threshold(T).

% A quantity that equals a number or another quantity exceeds what that does.
exceeds(Q, T) :- define(Q, number(V)), exceeds(number(V), T).
exceeds(Q, T) :- define(Q, same(A)), exceeds(A, T).

% A maximum exceeds a threshold when either operand does.
exceeds(Q, T) :- define(Q, max(A, _)), exceeds(A, T).
exceeds(Q, T) :- define(Q, max(_, B)), exceeds(B, T).

% A minimum exceeds it when both do. (In one rule, the grounder would pair up all that exceed it.)
second_exceeds(Q, A, T) :- define(Q, min(A, B)), exceeds(B, T).
exceeds(Q, T) :- second_exceeds(Q, A, T), exceeds(A, T).

% A is below B if a threshold lies between them.
below(A, B) :- ask(A, B), exceeds(B, T), not exceeds(A, T).
below(A, B) :- ask_if_below(A, B), exceeds(B, T), not exceeds(A, T).

% If none does, and there are enough to tell, it is not.
not_below(A, B) :- ask(A, B), not below(A, B), not undecided(A, B).
