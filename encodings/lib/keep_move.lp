% Pruning that must keep only the root's move, not its value.
%
% The root then asks of each child only "are you the first best?". A tie with an earlier child loses and a tie
% with a later one wins, so some ends of its windows lie an infinitesimal above or below a number.
%
% out:  deciding(Root), and the windows that it passes on
% with: windows.lp

#const keep = value.  % or move

% The root decides on a move. It passes windows by the rules of this file.
deciding(Root) :- root(Root), keep = move.
special(Root) :- deciding(Root).

% Its own window is not narrowed: knowing its value does not settle its move.
define(of(End, Root), same(passed(End, Root))) :- deciding(Root), End = (alpha; beta).

% An only child is the move, whatever it holds.
irrelevant(Child) :- deciding(Root), width(Root, 1), turn(Root, 1, Child).

% Otherwise its children are rivals, whose floors and ceilings count.
rival(Kind, Root, I, Child) :- deciding(Root), node(Root, Kind), width(Root, N), N > 1, turn(Root, I, Child).
unread(Child) :- rival(_, _, _, Child).

% For a max root, nothing is the lowest; for a min root, the highest.
nothing(max, lowest; min, highest).

% The first child has nothing to beat; a later one has the best of those before it.
define(earlier(End, 1), same(Nothing)) :- rival(Kind, _, 1, _), nothing(Kind, Nothing), End = (alpha; beta).
define(earlier(End, I), same(top(M, Root, I - 1, 1))) :- rival(max, Root, I, _), I > 1, sees(End, Root, M).
define(earlier(End, I), same(top(M, Root, I - 1, I - 1))) :- rival(min, Root, I, _), I > 1, sees(End, Root, M).

% The last child has nothing to fear; an earlier one has the best floor and the best ceiling after it.
define(coming((floor; ceiling), N), same(Nothing)) :- rival(Kind, Root, N, _), width(Root, N), nothing(Kind, Nothing).
define(coming(M, I - 1), max(of(M, Child), coming(M, I))) :- rival(max, _, I, Child), M = (floor; ceiling).
define(coming(M, I - 1), min(of(M, Child), coming(M, I))) :- rival(min, _, I, Child), M = (floor; ceiling).

% Under max, a child has lost if it only ties an earlier one, or is below what a later one is sure of.
define(nudged(alpha, I), just_below(coming(floor, I))) :- rival(max, _, I, _).
define(passed(alpha, Child), max(earlier(alpha, I), nudged(alpha, I))) :- rival(max, _, I, Child).

% It has won if it is above the earlier ones, and ties the most that a later one can have.
define(nudged(beta, I), just_above(earlier(beta, I))) :- rival(max, _, I, _).
define(passed(beta, Child), max(nudged(beta, I), coming(ceiling, I))) :- rival(max, _, I, Child).

% Under min, a child has lost if it only ties an earlier one, or is above what a later one is sure of.
define(nudged(beta, I), just_above(coming(ceiling, I))) :- rival(min, _, I, _).
define(passed(beta, Child), min(earlier(beta, I), nudged(beta, I))) :- rival(min, _, I, Child).

% It has won if it is below the earlier ones, and ties the least that a later one can have.
define(nudged(alpha, I), just_below(earlier(alpha, I))) :- rival(min, _, I, _).
define(passed(alpha, Child), min(nudged(alpha, I), coming(floor, I))) :- rival(min, _, I, Child).

% Keeping the move needs a max or min root, and the equal cutoff.
error(cannot_keep_move(Kind)) :- deciding(Root), node(Root, Kind), Kind != max, Kind != min.
error(cannot_keep_move(cutoff)) :- keep = move, cutoff != equal.
