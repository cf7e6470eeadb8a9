% A leaf that a search does not read may be blank. Any number within its bounds can stand in for it.
%
% out:  of(value, Leaf) for each blank leaf

% Without bounds, that is 0.
define(zero, integer(0)) :- blank(_).
define(of(value, Leaf), same(zero)) :- blank(Leaf), not bounded.

% With bounds, it is the number nearest to 0.
define(stand_in(Leaf), max(zero, of(floor, Leaf))) :- blank(Leaf), bounded.
define(of(value, Leaf), min(stand_in(Leaf), of(ceiling, Leaf))) :- blank(Leaf), bounded.
