% The true value of every node.
%
% out:  of(value, Node); blank(Leaf), a leaf that holds no number
% with: fold.lp

% A leaf's value is its utility.
define(of(value, Leaf), number(V)) :- utility(Leaf, V).

% An inner node's value follows from its children's.
measure(value, Node) :- inner(Node).

% A leaf without a utility is blank.
blank(Leaf) :- leaf(Leaf), #false : utility(Leaf, _).
