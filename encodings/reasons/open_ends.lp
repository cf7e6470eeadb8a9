% What each end of a window is made of, whatever the leaves hold. An end that is made of nothing is open: it is
% still infinite, and so no situation prunes the node.
%
% in:   expands/1, limit/5, no_limit/3 (see game/alpha_beta.lp), is/2 for the floors and the ceilings
% out:  latest(End, Node, Last)   the last thing to bear on that end, on the way into Node:
%           nothing(start)          nothing at all
%           nothing(later(Chance))  nothing since a chance node, whose later children can make up for anything
%           siblings(At)            the earlier siblings of At. What came before is the latest at At's parent
%           calculated              a chance node's arithmetic, a first window, or the rivals of a root that keeps its move
%       known(End, Node)          the quantity "the tightest that the bounds alone make that end"
%       open_end(End, Node)

explaining.

% --- The limits ---

% Nothing bears on the start, unless the search is given a first window.
latest(End, Node, nothing(start)) :- sets(End, Node, start), is(passed(End, Node), (#inf; #sup)).
latest(End, Node, calculated) :- sets(End, Node, start), is(passed(End, Node), V), #inf < V, V < #sup.

% Without a limit, a child's end is made of what its parent's is.
latest(End, Child, Last) :- no_limit(End, Node, Child), latest(End, Node, Last).

% A limit joins those before it, unless they have already gone into a calculation.
latest(End, Child, siblings(Child)) :- limit(End, Node, Child, _, _), latest(End, Node, Last), Last != calculated.
latest(End, Child, calculated) :- limit(End, Node, Child, _, _), latest(End, Node, calculated).

% The children of a root that keeps its move have calculated ends.
latest((alpha; beta), Child, calculated) :- keeps(Root, move), turn(Root, _, Child).

% Under chance, an open end stays open.
latest(End, Child, Last) :- possible(Node, _, Child), open_end(End, Node), latest(End, Node, Last).

% A finite end is lost for a child if the bounds of its later siblings add up to an infinity.
lost(End, Node, Child) :-
    possible(Node, I, Child), later_at(End, Bound), is(later(Bound, Node, I), (#inf; #sup)).
latest(End, Child, nothing(later(Node))) :- finite_end(End, Node), lost(End, Node, Child).

% If they cannot, it is calculated.
latest(End, Child, calculated) :- finite_end(End, Node), possible(Node, _, Child), not lost(End, Node, Child).

% --- The bounds ---

% Each node that is reached has a floor and a ceiling.
wants_bounds(Node) :- reached(Node).

% A node that is passed its parent's window has the tighter of the parent's bounds and its own.
inherits_window(Node, Child) :- passes_on(Node, _, _), turn(Node, _, Child).
define(known(alpha, Child), max(known(alpha, Node), of(floor, Child))) :- inherits_window(Node, Child).
define(known(beta, Child), min(known(beta, Node), of(ceiling, Child))) :- inherits_window(Node, Child).

% Any other has just its own.
define(known(alpha, Node), same(of(floor, Node))) :- reached(Node), not inherits_window(_, Node).
define(known(beta, Node), same(of(ceiling, Node))) :- reached(Node), not inherits_window(_, Node).

% --- Open or not ---

% An end is open if neither a limit nor a bound bears on it.
open_end(End, Node) :- latest(End, Node, nothing(_)), is(known(End, Node), (#inf; #sup)).

% If either does, it can be finite.
finite_end(End, Node) :- latest(End, Node, (siblings(_); calculated)).
finite_end(End, Node) :- is(known(End, Node), V), #inf < V, V < #sup.
