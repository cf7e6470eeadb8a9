% Guesses a whole ordering, by anchoring one cut just above each item: high(A, B) says that A > B.
% Each order then has exactly one answer set, which suits the many small questions that "when" asks.
%
% out:  cut/1, high/2 (see cuts.lp); level(Level), on(Item, Level), sharp(Level), as in levels.lp
% with: cuts.lp

% There is a cut above each item, and one below them all.
cut(Item) :- item(Item).
cut(number(#inf)).
high(Item, number(#inf)) :- item(Item).

% The order of the numbers is known.
high(number(V), number(W)) :- number(V), number(W), V > W.

% Generate: an unknown is above another item, below it, or neither.
{ high(unknown(X), Item); high(Item, unknown(X)) } 1 :- unknown(X), item(Item), Item != unknown(X).

% It is enough to check an unknown against everything, and a number against its neighbours.
linked(unknown(X), Item; Item, unknown(X)) :- unknown(X), item(Item), Item != unknown(X).
linked(number(V), number(W); number(W), number(V)) :- ascending(V, W).

% Test: if A <= B and B <= C, then A <= C.
:- linked(A, B), linked(B, C), linked(A, C), not high(A, B), not high(B, C), high(A, C).

% Items of which neither is above the other are tied.
tied(A, B) :- linked(A, B), not high(A, B), not high(B, A).

% They share a level, which is named after the first of them and holds one value.
level(Item) :- item(Item).
follows(Item) :- tied(Item, Other), Other < Item.
on(Item, Item) :- item(Item), not follows(Item).
on(Item, First) :- tied(Item, First), not follows(First).
sharp(Level) :- level(Level).

% A tie is a special case. With --heuristic=Domain it is tried last.
#heuristic tied(A, B) : linked(A, B). [1, false]
