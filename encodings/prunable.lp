% Which leaves can ever be pruned?
%
%     clingo encodings/prunable.lp game.lp --enum-mode=brave --heuristic=Domain [-c ties=true]
%
% Each answer set is a family of situations, and shows the leaves that are pruned in all of them. Brave
% reasoning collects the leaves that some answer set shows. To prune a leaf, one comparison of its alpha with
% its beta is enough, so the two cuts that lib/levels.lp lays by default lose nothing.
%
% in:  as for alphabeta.lp, without chance nodes; a leaf with no utility is unknown (see lib/unknowns.lp)
% out: prunable(Leaf)

#include "lib/shape.lp".
#include "lib/fold.lp".
#include "lib/values.lp".
#include "lib/bounds.lp".
#include "lib/windows.lp".
#include "lib/keep_move.lp".
#include "lib/unknowns.lp".
#include "lib/orderings.lp".
#include "lib/cuts.lp".
#include "lib/levels.lp".
#include "lib/checks.lp".

#const ties = false.  % or true
option("ties", ties, (false; true)).

game(numbers).

% Unless ties are allowed, the unknowns are distinct.
distinct :- ties = false.

% The question is about every leaf.
watched(Leaf) :- leaf(Leaf).

% A leaf is prunable if this answer set skips it.
prunable(Leaf) :- skipped(Leaf), leaf(Leaf).

% Trying to prune as many as possible makes a few answer sets cover them all.
% Python steers the search itself, towards the leaves that are not yet covered.
#defined steered/0.
#heuristic prunable(Leaf) : leaf(Leaf), not steered. [1, true]

% An ordering cannot tell where a mean lies.
error(chance_needs_extremes_encoding(Node)) :- node(Node, chance).

#show prunable/1.
