% Unknown leaves under rules of the user's, and what a search does with them.
%
% in:   game/unknowns.lp; holds_part(Leaf, F, Q)   that field of a vector is the quantity Q
%       read(Leaf)                                  Leaf matters (see relevance.lp), given the true earlier leaves
% out:  of(field(actual, F), Node); visited(Node), skipped(Node); holds(C) for the forms best(I) and not_best(I)

#defined holds_part/3.
#defined read/1.
#defined vectors/0.

% A blank leaf gives its value to every field, unless it is a vector, which has its own for each.
define(of(field(actual, F), Leaf), same(of(value, Leaf))) :- blank(Leaf), not vectors, field(F, _).
define(of(field(actual, F), Leaf), same(Q)) :- holds_part(Leaf, F, Q).

% Every node applies its rule, and every leaf must be as it is known to be.
applies(actual, Node) :- inner(Node).
vets(actual, Leaf) :- leaf(Leaf).

% A node is visited if one of its leaves is read, and skipped if none is.
visited(Leaf) :- read(Leaf).
visited(Node) :- visited(Child), child(Node, _, Child).
skipped(Leaf) :- leaf(Leaf), not read(Leaf).
skipped(Node) :- inner(Node), not visited(Node).

% A condition may ask whether a move is one of the root's best (see game/conditions.lp).
playing(actual, Root) :- root(Root), condition(_, (best(_); not_best(_))).
holds(C) :- condition(C, best(I)), root(Root), best(actual, Root, I).
holds(C) :- condition(C, not_best(I)), root(Root), not best(actual, Root, I).
