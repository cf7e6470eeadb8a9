% The best moves of a max, min or median node, on a tree of numbers.
%
% in:   playing(Node)   the nodes whose moves are wanted
% out:  best(Node, Position)

#defined playing/1.
#defined is/2.

% Such a node is after its own value.
after(Node, V) :- playing(Node), rank(Node, _), is(of(value, Node), V).

% A move is best if it leads to a child of that value.
% (With one variable for both values, the grounder would pair up all nodes of equal value.)
best(Node, Position) :- after(Node, V), child(Node, Position, Child), is(of(value, Child), W), V <= W, W <= V.
