% Why a player's node stops, in the search of shallow.lp.
%
% out:  rival_has(Node, V)   Node stops, and part of its reason is that the player at its parent already has V
%       set_by/2, rests_on_earlier/2, as in evidence.lp, for each topmost pruned node

% The player at the parent counts once they have something.
define(zero, integer(0)).
rival_has(Node, V) :- stops(Node), contested(Node, Best), is(Best, V), is(zero, Zero), V > Zero.

% A cut is made by the node that stops, on what its earlier children gave it.
cut(Node, Child) :- stops(Node), child(Node, _, Child), not visited(Child).
set_by(Child, Node) :- cut(Node, Child).
rests_on_earlier(Child, Child) :- cut(_, Child).

% Where the player at the parent counts, so do the parent and its earlier children.
set_by(Child, Parent) :- cut(Node, Child), rival_has(Node, _), child(Parent, _, Node).
rests_on_earlier(Child, Node) :- cut(Node, Child), rival_has(Node, _).
