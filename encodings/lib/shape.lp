% The shape of a game tree, and the order in which its moves are searched.
%
% in:   node(Node, Kind)              an inner node
%       child(Node, Position, Child)  its children, from position 1
%       utility(Leaf, Number)         a leaf without one is unknown
%       leaf(Leaf)                    needed only where the whole tree is one unknown leaf
% out:  inner/1, width/2, turn/3, rank/2

#const direction = ltr.  % or rtl

#defined node/2.
#defined child/3.
#defined utility/2.
#defined leaf/1.

% A node that has a kind is an inner node.
inner(Node) :- node(Node, _).

% A node's width is the number of its children.
width(Node, N) :- inner(Node), N = #count { I : child(Node, I, _) }.

% Left to right, the child at position I is searched at turn I.
turn(Node, I, Child) :- child(Node, I, Child), direction = ltr.

% Right to left, the last child has the first turn.
turn(Node, N + 1 - I, Child) :- child(Node, I, Child), width(Node, N), direction = rtl.

% Max, min and the medians are one rule: take the K-th largest of N children.
% A new kind of node needs nothing but one more rule for rank/2.

% A max node takes the largest.
rank(Node, 1) :- node(Node, max).

% A min node takes the smallest.
rank(Node, N) :- node(Node, min), width(Node, N).

% A median takes the middle one.
rank(Node, (N + 1) / 2) :- node(Node, median), width(Node, N).

% A low median takes the lower of the two middle ones.
rank(Node, N / 2 + 1) :- node(Node, median_low), width(Node, N).

% A high median takes the upper.
rank(Node, (N + 1) / 2) :- node(Node, median_high), width(Node, N).
