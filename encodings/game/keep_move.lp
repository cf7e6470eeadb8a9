% Pruning that must keep only the root's move, not its value.
%
% The root then asks of each child only "are you the first best?". A tie with an earlier child loses and a tie
% with a later one wins, so some ends of its windows lie an infinitesimal above or below a number.
%
% in:   keeps(Root, move), sees/3 (see alpha_beta.lp)
% out:  the quantities passed(End, Child) for the root's children

#defined keeps/2.

% Bounds do not narrow the root's window: knowing its value does not settle its move.
define(of(End, Root), same(passed(End, Root))) :- keeps(Root, move), End = (alpha; beta).

% An only child is the move, whatever it holds, and is passed an empty window.
only_move(Child) :- keeps(Root, move), sees(_, Root, _), width(Root, 1), turn(Root, 1, Child).
define(passed(alpha, Child), same(highest)) :- only_move(Child).
define(passed(beta, Child), same(lowest)) :- only_move(Child).

% Otherwise the children are rivals, whose floors and ceilings count.
rival(Kind, Root, I, Child) :-
    keeps(Root, move), sees(_, Root, _), node(Root, Kind), width(Root, N), N > 1, turn(Root, I, Child).
wants_bounds(Child) :- rival(_, _, _, Child).

% The worst for a max root is the lowest, and for a min root the highest.
worst(max, lowest; min, highest).

% The first child has nothing to beat. A later one must beat the best of those before it.
define(earlier(End, Child), same(Worst)) :- rival(Kind, _, 1, Child), worst(Kind, Worst), End = (alpha; beta).
define(earlier(End, Child), same(top(M, Root, I - 1, 1))) :- rival(max, Root, I, Child), I > 1, sees(End, Root, M).
define(earlier(End, Child), same(top(M, Root, I - 1, I - 1))) :- rival(min, Root, I, Child), I > 1, sees(End, Root, M).

% No rival comes after the last child.
define(coming((floor; ceiling), Child), same(Worst)) :- rival(Kind, Root, N, Child), width(Root, N), worst(Kind, Worst).

% After any other come the best floor and the best ceiling of the later ones.
next_rival(Kind, Child, Next) :- rival(Kind, Root, I, Child), turn(Root, I + 1, Next).
define(coming(M, Child), max(of(M, Next), coming(M, Next))) :- next_rival(max, Child, Next), M = (floor; ceiling).
define(coming(M, Child), min(of(M, Next), coming(M, Next))) :- next_rival(min, Child, Next), M = (floor; ceiling).

% Under max, a child has lost if it only ties an earlier one, or is below what a later one is sure of.
define(nudged(alpha, Child), just_below(coming(floor, Child))) :- rival(max, _, _, Child).
define(passed(alpha, Child), max(earlier(alpha, Child), nudged(alpha, Child))) :- rival(max, _, _, Child).

% It has won if it is above the earlier ones, and ties the most that a later one can have.
define(nudged(beta, Child), just_above(earlier(beta, Child))) :- rival(max, _, _, Child).
define(passed(beta, Child), max(nudged(beta, Child), coming(ceiling, Child))) :- rival(max, _, _, Child).

% Under min, a child has lost if it only ties an earlier one, or is above what a later one is sure of.
define(nudged(beta, Child), just_above(coming(ceiling, Child))) :- rival(min, _, _, Child).
define(passed(beta, Child), min(earlier(beta, Child), nudged(beta, Child))) :- rival(min, _, _, Child).

% It has won if it is below the earlier ones, and ties the least that a later one can have.
define(nudged(alpha, Child), just_below(earlier(alpha, Child))) :- rival(min, _, _, Child).
define(passed(alpha, Child), min(nudged(alpha, Child), coming(floor, Child))) :- rival(min, _, _, Child).

% So being the only move sets both ends, and having rivals may tighten either (see reasons/sources.lp).
sets((alpha; beta), Child, only_move) :- explaining, only_move(Child).
may_tighten(End, Child, rivals, of(End, Root), passed(End, Child)) :-
    explaining, rival(_, Root, _, Child), End = (alpha; beta).

% Keeping the move needs a max or min root, and the equal cutoff.
error(cannot_keep_move(Kind)) :- keeps(Root, move), node(Root, Kind), Kind != max, Kind != min.
error(cannot_keep_move(cutoff)) :- keep = move, cutoff != equal.
