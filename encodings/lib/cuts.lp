% Works out the equations for all orderings of the unknowns at once.
%
% Without sums, only the order of the values matters, and a few facts about that order settle any one
% question. So instead of guessing the whole order, lay a few cuts across the number line and guess only
% which side of each cut a value is on. The cuts divide the line into levels:
%
%          level 0    |    level 1    |    level 2
%     -inf          cut 1           cut 2          inf
%
% A sharp level holds one value, so whatever is on it is tied. Any other level holds values in no known order.
% A question that the guess leaves open gets neither answer, so whatever is derived is true. One cut can show
% that A < B; two can show that A = B.
%
% in:   define/2, ask/2, unknown/1
%       next(V, W)   optional: the numbers in ascending pairs
% out:  high(Quantity, Cut), on(Item, Level), sharp(Level); below(A, B), not_below(A, B)

#const cuts = 2.

#defined next/2.

cut(1..cuts).
level(0..cuts).

% --- Generate ---

% To be placed are the unknowns and the finite numbers.
number(V) :- define(_, number(V)), #inf < V, V < #sup.
item(number(V)) :- number(V).
item(unknown(X)) :- unknown(X).

% Each may lie above any cut; infinity lies above all, and minus infinity above none.
{ high(Item, Cut) } :- item(Item), cut(Cut).
high(number(#sup), Cut) :- cut(Cut).

% Any level may be sharp.
{ sharp(Level) } :- level(Level).

% --- Define ---

% An item is on the level just above the last cut that it clears.
on(Item, 0) :- item(Item), not high(Item, 1).
on(Item, Level) :- item(Item), high(Item, Level), not high(Item, Level + 1).

% A quantity that equals a number or another quantity is high when that is.
high(Q, Cut) :- define(Q, number(V)), high(number(V), Cut).
high(Q, Cut) :- define(Q, same(A)), high(A, Cut).

% A maximum is high when either operand is.
high(Q, Cut) :- define(Q, max(A, _)), high(A, Cut).
high(Q, Cut) :- define(Q, max(_, B)), high(B, Cut).

% A minimum is high when both are.
half_high(Q, B, Cut) :- define(Q, min(A, B)), high(A, Cut).
high(Q, Cut) :- half_high(Q, B, Cut), high(B, Cut).

% An infinitesimal step up stays on its level, unless that is sharp.
high(Q, Cut) :- define(Q, just_above(A)), high(A, Cut).
high(Q, 1) :- define(Q, just_above(_)), sharp(0).
high(Q, Cut + 1) :- define(Q, just_above(A)), high(A, Cut), sharp(Cut), Cut < cuts.

% So does a step down.
high(Q, Cut) :- define(Q, just_below(A)), high(A, Cut), not sharp(Cut).
high(Q, Cut - 1) :- define(Q, just_below(A)), high(A, Cut), Cut > 1.

% A is below B if a cut lies between them.
below(A, B) :- ask(A, B), high(B, Cut), not high(A, Cut).

% If none does, A may still be below B on a level that is not sharp.
blurred(A, B) :- ask(A, B), not sharp(0), not high(A, 1).
blurred(A, B) :- ask(A, B), high(B, Level), not sharp(Level), not high(A, Level + 1).

% Otherwise it is not below B.
not_below(A, B) :- ask(A, B), not below(A, B), not blurred(A, B).

% --- Test ---

% The cuts are in order.
:- item(Item), high(Item, Cut), Cut > 1, not high(Item, Cut - 1).

% So are the numbers. Given pairs save looking for each one's successor.
paired :- next(_, _).
ascending(V, W) :- next(V, W).
ascending(V, W) :- not paired, number(V), W = #min { U : number(U), U > V }.
:- ascending(V, W), high(number(V), Cut), not high(number(W), Cut).

% Two numbers do not share a sharp level.
:- ascending(V, W), on(number(V), Level), on(number(W), Level), sharp(Level).

% Nothing finite shares a sharp level with an infinity.
:- on(_, Level), sharp(Level), Level = (0; cuts).

% A step off a sharp level does not land on another.
:- define(_, (just_above(_); just_below(_))), sharp(Level), sharp(Level + 1).
