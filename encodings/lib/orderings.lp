% Situations as orderings: every way in which the unknowns may lie among the numbers.
%
% in:   distinct                    different unknowns differ, and none equals a number on another leaf
%       slot(S, From, To, Room)     only for a domain of integers: a number (From = To) or the gap between two
%                                   neighbouring numbers, and how many integers of the domain it holds
%       range(X, First, Last)       the slots that unknown X may take
% out:  on/2 and sharp/1 (see levels.lp), takes(X, Slot)
% with: unknowns.lp, cuts.lp, and levels.lp or anchors.lp

#defined distinct/0.
#defined slot/4.
#defined range/3.

% An unknown lies within the bounds of each leaf that holds it.
:- bounded, holder(Leaf, X), high(of(floor, Leaf), Cut), not high(unknown(X), Cut).
:- bounded, holder(Leaf, X), high(unknown(X), Cut), not high(of(ceiling, Leaf), Cut).

% A distinct unknown shares no sharp level with another, or with a leaf's number.
:- distinct, sharp(Level), 2 <= #count { unknown(X) : on(unknown(X), Level);
                                         number(V) : on(number(V), Level), utility(_, V) }.

% --- Integers: between two numbers there is room for only so many values ---

% The ends of the slots are placed like any other number.
define(number(V), number(V)) :- slot(_, V, V, _).

% Each unknown takes one slot that has room.
1 { takes(X, S) : slot(S, _, _, Room), Room > 0, First <= S, S <= Last } 1 :- range(X, First, Last).

% It lies between that slot's ends.
:- takes(X, S), slot(S, From, _, _), high(number(From), Cut), not high(unknown(X), Cut).
:- takes(X, S), slot(S, _, To, _), high(unknown(X), Cut), not high(number(To), Cut).

% In a gap, it is tied with neither end.
:- takes(X, S), slot(S, From, To, _), From < To, End = (From; To),
   on(number(End), Level), on(unknown(X), Level), sharp(Level).

% A distinct unknown does not take a leaf's number.
:- distinct, utility(_, V), slot(S, V, V, _), takes(_, S).

% Unknowns that are tied take the same slot.
tied_in(Level, S) :- takes(X, S), on(unknown(X), Level), sharp(Level).
:- level(Level), 2 <= #count { S : tied_in(Level, S) }.

% A slot needs an integer for each level in it, and for each unknown in it if they are distinct.
:- slot(S, _, _, Room), Room < #count { Level : takes(X, S), on(unknown(X), Level) }.
:- slot(S, _, _, Room), distinct, Room < #count { X : takes(X, S) }.

% Ties make poor examples. With --heuristic=Domain a number's own slot is tried last.
#heuristic takes(X, S) : range(X, _, _), slot(S, V, V, _). [1, false]
