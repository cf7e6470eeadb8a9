% Unknown leaves, and windows for the nodes that a question watches.
%
% in:   name(Leaf, Name)      blank leaves of one name hold one value
%       expression(Leaf, Q)   the value of a blank leaf is the quantity Q
%       watched(Node)         the question asks whether Node is visited
% out:  unknown(X), holder(Leaf, X); the quantity unknown(X)

#defined name/2.
#defined expression/2.

% A leaf holds a number, or is blank (see checks/).
input(unknowns).

% A blank leaf with a name holds the unknown of that name.
holder(Leaf, Name) :- blank(Leaf), name(Leaf, Name).

% A leaf with an expression has that value.
define(of(value, Leaf), same(Q)) :- expression(Leaf, Q).

% Any other blank leaf holds an unknown of its own.
holder(Leaf, leaf(Leaf)) :- blank(Leaf), #count { Name : name(Leaf, Name) } = 0, not expression(Leaf, _).

% Those are the unknowns, and each is the value of its leaves.
unknown(X) :- holder(_, X).
define(of(value, Leaf), same(unknown(X))) :- holder(Leaf, X).

% Which nodes the search visits is not known in advance, so it expands all above a watched node.
expands(Node) :- watched(Child), child(Node, _, Child).
expands(Node) :- expands(Child), child(Node, _, Child).

% Each sees the true values of its earlier children.
sees((alpha; beta), Node, value) :- expands(Node).
