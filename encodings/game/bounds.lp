% What the searcher knows before reading any leaf, and how that narrows a window.
%
% in:   lower(Node, V), upper(Node, V)   bounds on every leaf at or below Node (see declared_bounds.lp)
%       wants_bounds(Node)               a node whose floor and ceiling are wanted even if no bound is declared
% out:  of(floor, Node), of(ceiling, Node): Node's value with every leaf at its lower, its upper bound

% --- Floors and ceilings ---

% If no bound is declared, any node may be worth anything.
define(of(floor, Node), number(#inf)) :- wants_bounds(Node), not bounded.
define(of(ceiling, Node), number(#sup)) :- wants_bounds(Node), not bounded.

% Otherwise a leaf's floor and ceiling are the bounds in force there.
define(of(floor, Leaf), same(from(Leaf))) :- bounded, leaf(Leaf).
define(of(ceiling, Leaf), same(to(Leaf))) :- bounded, leaf(Leaf).

% An inner node's follow from its children's, as its value does.
measure((floor; ceiling), Node) :- bounded, inner(Node).

% --- Narrowing a window ---

% A node whose value must be kept narrows the window that it is passed to the values that it can have.
narrows(Node) :- bounded, keeps(Node, value).
define(of(alpha, Node), max(passed(alpha, Node), of(floor, Node))) :- narrows(Node).
define(of(beta, Node), min(passed(beta, Node), of(ceiling, Node))) :- narrows(Node).

% So the bounds may tighten either end (see reasons/sources.lp).
may_tighten(End, Node, bounds, passed(End, Node), of(End, Node)) :- explaining, narrows(Node), End = (alpha; beta).
