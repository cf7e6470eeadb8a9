% Which small trees are there, and which of them expose a slip?
%
%     clingo encodings/small_trees.lp -c nodes=4 0
%     clingo encodings/small_trees.lp -c nodes=7 -c exposing=no_deep_cutoffs --heuristic=Domain
%
% Each answer set is one tree, with max at the root and levels that alternate, and one ordering of its leaves among
% themselves and 0. The slips are those of game/mistakes.lp.
%
% in:  no facts
% out: node/2, child/3, utility/2, which the other files take as input

#include "bundles/search.lp".
#include "bundles/numbers.lp".
#include "game/mistakes.lp".

#const nodes = 4.
#const most_leaves = nodes.
#const reach = most_leaves.  % no leaf is further than this from 0
#const family = any.         % uniform: all leaves at one depth. binary: a complete binary tree
#const exposing = none.

#defined expands/1.

% --- The shape ---

% Nodes are numbered in preorder, so the root is 0 and a parent comes before its child.
has_parent(1..nodes - 1).
{ parent(Node, 0..Node - 1) } = 1 :- has_parent(Node), family != binary.

% In preorder, no node between a child and its parent has a parent further back.
:- parent(Child, Node), parent(Between, Other), Other < Node, Node < Between, Between < Child.

% In a complete binary tree, the two subtrees of a node share the nodes below it evenly.
size(0, nodes) :- family = binary.
size((Node + 1; Node + 1 + N / 2), N / 2) :- size(Node, N), N > 1.
parent((Node + 1; Node + 1 + N / 2), Node) :- size(Node, N), N > 1.

% A child's position is its place among its parent's children.
child(Node, I + 1, Child) :- parent(Child, Node), I = #count { Earlier : parent(Earlier, Node), Earlier < Child }.

% The root is a max node, and the levels alternate.
node(0, max).
depth(0, 0).
depth(Child, D + 1) :- parent(Child, Node), depth(Node, D).
node(Node, max) :- parent(_, Node), depth(Node, D), D \ 2 = 0.
node(Node, min) :- parent(_, Node), depth(Node, D), D \ 2 = 1.

% A tip has no child. Their number is limited, and in a uniform tree they all lie at one depth.
tip(Node) :- has_parent(Node), not parent(_, Node).
:- #count { Node : tip(Node) } > most_leaves.
:- family = uniform, #count { D : tip(Node), depth(Node, D) } > 1.

% --- The ordering ---

% Each tip holds an integer.
input(numbers).
{ utility(Leaf, -reach..reach) } = 1 :- tip(Leaf).

% Those in use leave no gap on either side of 0, so each ordering comes once.
in_use(V) :- utility(_, V).
:- in_use(V), V > 1, not in_use(V - 1).
:- in_use(V), V < -1, not in_use(V + 1).

% --- The slip ---

% If one is named, the tree must expose it.
tested(exposing) :- exposing != none.
:- exposing != none, not exposed(exposing).

% With --heuristic=Domain the shape is chosen first, and then the numbers. That is much faster.
#heuristic parent(Child, Node) : has_parent(Child), Node = 0..Child - 1. [2, true]
#heuristic utility(Leaf, V) : has_parent(Leaf), V = -reach..reach. [1, true]

#show node/2.
#show child/3.
#show utility/2.
