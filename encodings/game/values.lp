% The true value of every node.
%
% out:  of(value, Node)

% A leaf's value is its utility.
define(of(value, Leaf), number(V)) :- utility(Leaf, V).

% An inner node's value follows from its children's.
measure(value, Node) :- inner(Node).
