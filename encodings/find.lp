% Is there an ordering of the unknowns in which a condition holds?
%
%     clingo encodings/find.lp game.lp condition.lp -c cuts=8
%
% Every answer set is one. Finding none is a proof once there are enough cuts: two for each comparison and
% each leaf that the condition speaks of, or one more than there are unknowns and numbers, whichever is fewer.
%
% in:  as for prunable.lp; condition/2, part/2, required/1 (see lib/conditions.lp); distinct; pinpoint(X)
% out: on(Item, Level), sharp(Level) (see lib/levels.lp)

#include "lib/shape.lp".
#include "lib/ends.lp".
#include "lib/fold.lp".
#include "lib/values.lp".
#include "lib/bounds.lp".
#include "lib/windows.lp".
#include "lib/keep_move.lp".
#include "lib/unknowns.lp".
#include "lib/conditions.lp".
#include "lib/orderings.lp".
#include "lib/cuts.lp".
#include "lib/levels.lp".
#include "lib/checks.lp".

#defined pinpoint/1.

game(unknowns).

% An unknown to be pinpointed is on a sharp level, so that each comparison with it is settled.
:- pinpoint(X), on(unknown(X), Level), not sharp(Level).

% An ordering cannot tell where a mean lies.
error(chance_needs_values_encoding(Node)) :- node(Node, chance).

#show on/2.
#show sharp/1.
