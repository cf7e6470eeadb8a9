% The bounds that are in force at each node.
%
% in:   lower(Node, V), upper(Node, V)   bounds on every leaf at or below Node
% out:  bounded; the quantities from(Node) and to(Node), and lowest and highest

#defined lower/2.
#defined upper/2.

% The two infinities, as quantities.
define(lowest, number(#inf)).
define(highest, number(#sup)).

% A tree is bounded if any bound is declared.
bounded :- lower(_, _).
bounded :- upper(_, _).

% The root inherits no bounds.
inherits(Root, lowest, highest) :- bounded, root(Root).

% Every other node inherits those in force at its parent.
inherits(Child, from(Node), to(Node)) :- bounded, child(Node, _, Child).

% A node's own bounds are the tightest declared on it.
define(own_from(Node), number(V)) :- inherits(Node, _, _), V = #max { W : lower(Node, W) }.
define(own_to(Node), number(V)) :- inherits(Node, _, _), V = #min { W : upper(Node, W) }.

% In force at a node are the tighter of its own bounds and the inherited ones.
define(from(Node), max(From, own_from(Node))) :- inherits(Node, From, _).
define(to(Node), min(To, own_to(Node))) :- inherits(Node, _, To).
