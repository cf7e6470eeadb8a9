% Where a search begins and where it ends: the root and the leaves.
%
% out:  root/1, leaf/1; blank(Leaf), a leaf that holds no number

% A child that is no inner node is a leaf.
leaf(Leaf) :- child(_, _, Leaf), not inner(Leaf).

% So is anything with a utility, even if it is the whole tree.
leaf(Leaf) :- utility(Leaf, _).

% A leaf is blank if it has no utility at all.
blank(Leaf) :- leaf(Leaf), #false : utility(Leaf, _).

% An inner node that is some node's child has a parent.
has_parent(Node) :- child(_, _, Node), inner(Node).

% The root is the inner node that has none.
root(Node) :- inner(Node), not has_parent(Node).

% In a tree with no inner node, the one leaf is the root.
root(Leaf) :- #count { Node : inner(Node) } = 0, leaf(Leaf).
