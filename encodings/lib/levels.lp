% Guesses only as much of an ordering as a few cuts can tell.
%
% A few facts about the order settle any one question, and a few cuts are far cheaper to guess than a whole
% order. They divide the number line into levels:
%
%          level 0    |    level 1    |    level 2
%     -inf          cut 1           cut 2          inf
%
% A sharp level holds one value, so whatever is on it is tied. Any other level holds values in no known order.
% A question that the guess leaves open gets neither answer, so whatever is derived is true. One cut can show
% that A < B; two can show that A = B.
%
% out:  cut/1, high/2, blurred/2 (see cuts.lp); level(Level), on(Item, Level), sharp(Level)
% with: cuts.lp

#const cuts = 2.

cut(1..cuts).
level(0..cuts).

% --- Generate ---

% Each item may lie above any cut.
{ high(Item, Cut) } :- item(Item), cut(Cut).

% Any inner level may be sharp.
{ sharp(1..cuts - 1) }.

% An outer level holds an infinity, so it may be sharp only where a leaf or a condition is infinite.
{ sharp(0) } :- define((of(value, _); number(_)), number(#inf)).
{ sharp(cuts) } :- define((of(value, _); number(_)), number(#sup)).

% --- Define ---

% An item is on the level just above the last cut that it clears.
on(Item, 0) :- item(Item), not high(Item, 1).
on(Item, Level) :- item(Item), high(Item, Level), not high(Item, Level + 1).

% On a level that is not sharp, A may be below B although no cut lies between them.
blurred(A, B) :- ask(A, B), not sharp(0), not high(A, 1).
blurred(A, B) :- ask(A, B), high(B, Level), not sharp(Level), not high(A, Level + 1).

% An infinitesimal step up stays on its level, unless that is sharp.
high(Q, Cut) :- define(Q, just_above(A)), high(A, Cut).
high(Q, 1) :- define(Q, just_above(_)), sharp(0).
high(Q, Cut + 1) :- define(Q, just_above(A)), high(A, Cut), sharp(Cut), Cut < cuts.

% So does a step down.
high(Q, Cut) :- define(Q, just_below(A)), high(A, Cut), not sharp(Cut).
high(Q, Cut - 1) :- define(Q, just_below(A)), high(A, Cut), Cut > 1.

% --- Test ---

% The cuts are in order.
:- item(Item), high(Item, Cut), Cut > 1, not high(Item, Cut - 1).

% So are the numbers.
:- ascending(V, W), high(number(V), Cut), not high(number(W), Cut).

% Two numbers do not share a sharp level.
:- sharp(Level), 2 <= #count { V : on(number(V), Level) }.

% Nothing finite shares a sharp level with an infinity.
:- on(_, Level), sharp(Level), Level = (0; cuts).

% A step off a sharp level does not land on another.
:- define(_, (just_above(_); just_below(_))), sharp(Level), sharp(Level + 1).

% Ties make poor examples. With --heuristic=Domain they are tried last.
#heuristic sharp(Level) : level(Level). [1, false]
