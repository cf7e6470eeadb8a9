% Pruning from its definition, which needs no windows and so serves any rule.
%
% A leaf matters if there are two ways to fill in the leaves that agree with what has been read, differ only at that
% leaf, and keep different results. A leaf is pruned if it does not matter.
%
% In the world "one", every node's fields are unknowns. The world "other" is the same but for one leaf and the nodes
% above it, which have unknowns of their own. A solver fixes the earlier siblings on the way to a leaf at what has
% been read, and asks if any values of the remaining unknowns make matters(Leaf) true.
%
% in:   vectors   a leaf has a number for each field, and not one for all
%       lower/2, upper/2 (see game/declared_bounds.lp), known/2 (see leaves.lp)
% out:  matters(Leaf), counts(Node); fits(Node) and possible(Node), in the world "one"

#const keep = value.  % all the root's fields; or move; or field(F)

#defined vectors/0.

% --- One way to fill in the leaves ---

% Every node has an unknown for each field.
vertex(Node) :- inner(Node).
vertex(Leaf) :- leaf(Leaf).
define(of(field(one, F), Node), same(unknown(one(F, Node)))) :- vertex(Node), field(F, _).

% The world "rule" has what an inner node's rule makes of its children's unknowns.
applies(rule(Node), Node) :- inner(Node).
define(of(field(rule(Node), F), Child), same(of(field(one, F), Child))) :- child(Node, _, Child), field(F, _).

% An inner node fits if its own unknowns are just that.
ask_if_equal(of(field(one, F), Node), of(field(rule(Node), F), Node)) :- inner(Node), field(F, _).
fits(Node) :- inner(Node), equal(of(field(one, F), Node), of(field(rule(Node), F), Node)) : field(F, _).

% A leaf fits if it may hold its numbers.
tries(one, Leaf) :- leaf(Leaf).
fits(Leaf) :- may_hold(one, Leaf).

% A node's numbers are possible if it fits, and its children's numbers are possible too.
possible(Node) :- fits(Node), possible(Child) : child(Node, _, Child).

% --- What a leaf may hold ---

% A leaf may hold numbers that are allowed by what is known, unless they are odd in one of the ways below.
vets(W, Leaf) :- tries(W, Leaf).
may_hold(W, Leaf) :- tries(W, Leaf), allowed(W, Leaf), not odd(W, Leaf).

% No number lies outside the leaf's bounds.
in_order(W, Leaf, (from(Leaf), Q; Q, to(Leaf))) :- bounded, tries(W, Leaf), field(F, _), Q = of(field(W, F), Leaf).
ask(B, A) :- in_order(_, _, (A, B)).
odd(W, Leaf) :- in_order(W, Leaf, (A, B)), below(B, A).

% Unless the leaves are vectors, all of a leaf's fields are one number.
alike(W, Leaf, of(field(W, 1), Leaf), of(field(W, F), Leaf)) :- not vectors, tries(W, Leaf), field(F, _), F > 1.
ask_if_equal(A, B) :- alike(_, _, A, B).
odd(W, Leaf) :- alike(W, Leaf, A, B), not equal(A, B).

% --- Another way, which differs at one leaf ---

% A change at a leaf may change each node above it, so every node has a second set of unknowns.
define(of(field(other, F), Node), same(unknown(other(F, Node)))) :- vertex(Node), field(F, _).

% The world "via" a child has what the parent's rule makes of that child's other numbers, with its siblings unchanged.
applies(via(Child), Node) :- child(Node, _, Child).
define(of(field(via(Child), F), Child), same(of(field(other, F), Child))) :- child(_, _, Child), field(F, _).
define(of(field(via(Child), F), Sibling), same(of(field(one, F), Sibling))) :-
    child(Node, _, Child), child(Node, _, Sibling), Sibling != Child, field(F, _).

% The child carries its change upwards if the parent's other numbers are just that.
ask_if_equal(of(field(other, F), Node), of(field(via(Child), F), Node)) :- child(Node, _, Child), field(F, _).
carries(Child) :- child(Node, _, Child), equal(of(field(other, F), Node), of(field(via(Child), F), Node)) : field(F, _).

% --- Whether the difference is kept ---

% The search keeps all the root's fields, or the one that it is told to.
kept(F) :- keep = value, field(F, _).
kept(F) :- keep = field(F).

% The root's change shows if a field that is kept differs.
ask_if_equal(of(field(one, F), Root), of(field(other, F), Root)) :- root(Root), kept(F).
shows(Root) :- root(Root), kept(F), not equal(of(field(one, F), Root), of(field(other, F), Root)).

% A child's change shows if it is carried to a parent whose change shows.
shows(Child) :- shows(Node), child(Node, _, Child), fits(Node), carries(Child).

% If the move is kept instead, the change of a child of the root shows when the root then moves elsewhere.
playing(rule(Root), Root) :- root(Root).
playing(via(Child), Root) :- keep = move, root(Root), child(Root, _, Child).
shows(Child) :- keep = move, root(Root), move(rule(Root), Root, I), child(Root, _, Child), not move(via(Child), Root, I).

% The unread leaves must be able to give each later sibling on the way its numbers.
unread_possible(Root) :- root(Root).
unread_possible(Child) :-
    unread_possible(Node), turn(Node, I, Child), possible(Later) : turn(Node, J, Later), J > I.

% A node's change counts if it shows, with later siblings that are possible.
counts(Node) :- shows(Node), unread_possible(Node).

% A leaf matters if it may hold both its numbers, and the change from the one to the other counts.
tries(other, Leaf) :- leaf(Leaf).
matters(Leaf) :- fits(Leaf), may_hold(other, Leaf), counts(Leaf).
