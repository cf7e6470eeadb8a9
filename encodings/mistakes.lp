% Which leaves does a student prune who makes one of the usual mistakes?
%
%     clingo encodings/mistakes.lp game.lp -c mistake=no_deep_cutoffs
%
% in:  as for alphabeta.lp     out: pruned(Leaf)

#include "alphabeta.lp".

#const mistake = no_deep_cutoffs.  % or fresh_root_window
option("mistake", mistake, (no_deep_cutoffs; fresh_root_window)).

% --- Starting each child of the root afresh ---

% The root hands down nothing of what it has learnt.
special(Root) :- root(Root), mistake = fresh_root_window.
define(passed(alpha, Child), same(lowest)) :- root(Root), child(Root, _, Child), mistake = fresh_root_window.
define(passed(beta, Child), same(highest)) :- root(Root), child(Root, _, Child), mistake = fresh_root_window.

% --- Missing the deep cut-offs ---

% A node forgets what came from above its parent.
forgetful(Node) :- rank(Node, _), mistake = no_deep_cutoffs.
special(Node) :- forgetful(Node).

% It remembers only its parent's best so far.
remembers(End, Node, Limit) :- limit(End, _, Node, Limit).

% The root and the children of a chance node have no such parent, and remember what they were passed.
remembers(End, Node, passed(End, Node)) :- root(Node), End = (alpha; beta).
remembers(End, Node, passed(End, Node)) :- node(Parent, chance), child(Parent, _, Node), End = (alpha; beta).

% It stops when its own best so far crosses that.
define(passed(alpha, Child), max(Known, Limit)) :-
    forgetful(Node), limit(alpha, Node, Child, Limit), remembers(alpha, Node, Known).
define(passed(beta, Child), min(Known, Limit)) :-
    forgetful(Node), limit(beta, Node, Child, Limit), remembers(beta, Node, Known).
