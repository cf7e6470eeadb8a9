% Works out the equations for all orderings of the unknowns at once.
%
% Without sums, only the order of the values matters. Lay a cut across the number line: a maximum is above it
% when either operand is, and a minimum when both are. So it is enough to guess, for some cuts, which side of
% each the unknowns and the numbers are on. levels.lp guesses that for a few cuts, anchors.lp for all.
%
% in:   define/2, ask/2, unknown/1
%       cut(Cut), high(Item, Cut)   the guess
%       blurred(A, B)               the cuts are too few to tell whether A is below B
%       next(V, W)                  optional: the numbers in ascending pairs
% out:  item/1, ascending/2; high(Quantity, Cut); below(A, B) or not_below(A, B), or neither

#defined next/2.
#defined blurred/2.

% To be placed are the unknowns and the finite numbers.
number(V) :- define(_, number(V)), #inf < V, V < #sup.
item(number(V)) :- number(V).
item(unknown(X)) :- unknown(X).

% Each number is followed by the next larger. Pairs that are given save looking for it.
paired :- next(_, _).
ascending(V, W) :- next(V, W).
unpaired(V) :- number(V), not paired.
ascending(V, W) :- unpaired(V), W = #min { U : unpaired(U), U > V }, W < #sup.

% Infinity lies above every cut, and minus infinity above none.
high(number(#sup), Cut) :- cut(Cut).

% A quantity that equals a number or another quantity is high when that is.
high(Q, Cut) :- define(Q, number(V)), high(number(V), Cut).
high(Q, Cut) :- define(Q, same(A)), high(A, Cut).

% A maximum is high when either operand is.
high(Q, Cut) :- define(Q, max(A, _)), high(A, Cut).
high(Q, Cut) :- define(Q, max(_, B)), high(B, Cut).

% A minimum is high when both are. (In one rule, the grounder would pair up all that are high.)
half_high(Q, A, Cut) :- define(Q, min(A, B)), high(B, Cut).
high(Q, Cut) :- half_high(Q, A, Cut), high(A, Cut).

% A is below B if a cut lies between them.
below(A, B) :- ask(A, B), high(B, Cut), not high(A, Cut).

% If none does, and none is missing, it is not.
not_below(A, B) :- ask(A, B), not below(A, B), not blurred(A, B).
