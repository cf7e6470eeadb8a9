% Rules of the user's: what each node makes of its children's fields.
%
% A rule is data. Its formulas are terms, which formulas.lp unrolls over a node's children into equations.
% The rules can be applied to several sets of numbers at once. Each set is a world, and "actual" is the true one.
%
% in:   field(F, Name)           the F-th of the numbers that each node carries
%       formula(Kind, Name, E)   a node of this kind works out that field by the formula E
%       choice(Kind, P)          or instead: it takes all the fields of the child at the position P
%       takes_rank(Kind, Place)  or instead: it is a rank/2 (see game/median.lp)
%       applies(W, Node)         Node's fields are wanted in the world W
%       playing(W, Node)         and so is its move
% out:  of(field(W, F), Node), the quantity "that field of Node in that world"
%       move(W, Node, Position), best(W, Node, Position)

#defined field/2.
#defined formula/3.
#defined choice/2.
#defined playing/2.

% These are the formulas in use.
in_use(E) :- formula(_, _, E).
in_use(P) :- choice(_, P).
in_use(P) :- ranked_choice(P).

% --- The fields ---

% A built-in kind applies to each field on its own (see game/max_min.lp).
measure(field(W, F), Node) :- applies(W, Node), field(F, _).

% A kind made of formulas gives each field the value of its formula.
works_out((W, Node), F, E) :- applies(W, Node), node(Node, Kind), formula(Kind, Name, E), field(F, Name).
needs(X, E, 1) :- works_out(X, _, E).
define(of(field(W, F), Node), same(item((W, Node), E, 1))) :- works_out((W, Node), F, E).

% Player P chooses the child with the most of field P.
choice(player(P), argmax(field(Name))) :- node(_, player(P)), field(P, Name).

% A kind that chooses moves to the position that its choice gives.
moves_by(W, Node, P) :- applies(W, Node), node(Node, Kind), choice(Kind, P).

% It takes all the fields of the child there.
takes(W, Node, Child) :- move(W, Node, Position), node(Node, Kind), choice(Kind, _), child(Node, Position, Child).
define(of(field(W, F), Node), same(of(field(W, F), Child))) :- takes(W, Node, Child), field(F, _).

% --- The moves ---

% The last field is the one that has no other after it.
last_field(Name) :- field(F, Name), not field(F + 1, _).

% A max, min or median moves to the first child whose last field equals its own.
ranked_choice(argmax(if_else(equal(field(Name), own(Name)), integer(1), integer(0)))) :- last_field(Name).
moves_by(W, Node, P) :- playing(W, Node), rank(Node, _), ranked_choice(P).

% A node's move is the position that it moves by.
needs_position((W, Node), P) :- moves_by(W, Node, P).
move(W, Node, Position) :- moves_by(W, Node, P), position((W, Node), P, Position).

% Its best moves are that one, and any that ties with it.
best(W, Node, Position) :- playing(W, Node), move(W, Node, Position).
needs_ties((W, Node), P) :- playing(W, Node), moves_by(W, Node, P).
best(W, Node, Position) :- playing(W, Node), moves_by(W, Node, P), ties((W, Node), P, Position).
