% Guesses a whole ordering, by taking each item as a threshold: exceeds(A, B) then says that A > B.
% Each order has exactly one answer set, which suits the many small questions that "when" asks.
%
% out:  threshold/1, exceeds/2 (see thresholds.lp); level/1, on/2, point/1, as in levels.lp

% Each item is a threshold, and so is minus infinity, which they all exceed.
threshold(Item) :- item(Item).
threshold(number(#inf)).
exceeds(Item, number(#inf)) :- item(Item).

% The order of the numbers is known.
exceeds(number(V), number(W)) :- number(V), number(W), V > W.

% Generate: an unknown is above another item, below it, or neither.
{ exceeds(unknown(X), Item); exceeds(Item, unknown(X)) } 1 :- unknown(X), item(Item), Item != unknown(X).

% It is enough to check an unknown against everything, and a number against its neighbours.
linked(unknown(X), Item; Item, unknown(X)) :- unknown(X), item(Item), Item != unknown(X).
linked(number(V), number(W); number(W), number(V)) :- ascending(V, W).

% Test: if A <= B and B <= C, then A <= C.
:- linked(A, B), linked(B, C), linked(A, C), not exceeds(A, B), not exceeds(B, C), exceeds(A, C).

% Items of which neither is above the other are tied.
tied(A, B) :- linked(A, B), not exceeds(A, B), not exceeds(B, A).

% They share a level, which is named after the first of them and is a single point.
level(Item) :- item(Item).
follows(Item) :- tied(Item, Other), Other < Item.
on(Item, Item) :- item(Item), not follows(Item).
on(Item, First) :- tied(Item, First), not follows(First).
point(Level) :- level(Level).

% A tie is a special case. With --heuristic=Domain it is tried last.
#heuristic tied(A, B) : linked(A, B). [1, false]
