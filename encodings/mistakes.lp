% Which leaves does a student, or a program, prune who makes one of the usual mistakes?
%
%     clingo encodings/mistakes.lp game.lp -c mistake=no_deep_cutoffs
%
% The catalogue is game/mistakes.lp, whose slips are defined on max and min nodes. Two of them, which only change what
% is handed down, also make sense with medians, chance, bounds and keep=move. This file says what they do there.
%
% in:  as for alphabeta.lp
% out: pruned(Leaf); answers(Value, Move), for any other than those two

#include "bundles/one_search.lp".
#include "bundles/true_values.lp".
#include "game/mistakes.lp".

% The constant names the slip.
#const mistake = no_deep_cutoffs.
option("mistake", mistake, S) :- slip(S).

% All but those two slips are followed step by step, and need a tree of max and min nodes.
makes(mistake) :- mistake != no_deep_cutoffs, mistake != fresh_root_window.
error(slip_needs_max_and_min(Node)) :- makes(_), node(Node, Kind), Kind != max, Kind != min.
pruned(Leaf) :- crosses_out(_, Leaf).
answers(V, Move) :- root(Root), is(returns(S, Root), V), picks(S, Root, Move).

% Where the student does not err, windows are passed on by the usual rules.
sees((alpha; beta), Node, value) :- expands(Node), not errs(Node), not makes(_).

% --- Starting each child of the root afresh ---

% The root hands down nothing of what it has learnt.
errs(Root) :- root(Root), mistake = fresh_root_window.
define(passed(alpha, Child), same(lowest)) :- root(Root), child(Root, _, Child), mistake = fresh_root_window.
define(passed(beta, Child), same(highest)) :- root(Root), child(Root, _, Child), mistake = fresh_root_window.

% --- Missing the deep cut-offs ---

% A max, min or median node forgets what came from above its parent. A root that keeps its move has no such thing.
forgetful(Node) :- rank(Node, _), mistake = no_deep_cutoffs, keep = value.
forgetful(Node) :- rank(Node, _), mistake = no_deep_cutoffs, has_parent(Node).
errs(Node) :- forgetful(Node).

% It still keeps track of its own best so far, which limits each child or does not.
ranking(value, Node, K) :- forgetful(Node), rank(Node, K).
best_so_far(End, Node, Child, top(value, Node, I, J)) :- forgetful(Node), limit(End, Node, Child, I, J).
best_so_far(alpha, Node, Child, lowest) :- forgetful(Node), no_limit(alpha, Node, Child).
best_so_far(beta, Node, Child, highest) :- forgetful(Node), no_limit(beta, Node, Child).

% It remembers only its parent's best so far.
remembers(End, Node, Best) :- best_so_far(End, _, Node, Best).

% If it has no forgetful parent, it remembers what it was passed.
has_forgetful_parent(Child) :- forgetful(Node), child(Node, _, Child).
remembers(End, Node, passed(End, Node)) :- forgetful(Node), not has_forgetful_parent(Node), End = (alpha; beta).

% It stops when its own best so far crosses what it remembers.
define(passed(alpha, Child), max(Known, Best)) :- best_so_far(alpha, Node, Child, Best), remembers(alpha, Node, Known).
define(passed(beta, Child), min(Known, Best)) :- best_so_far(beta, Node, Child, Best), remembers(beta, Node, Known).

#show pruned/1.
#show answers/2.
