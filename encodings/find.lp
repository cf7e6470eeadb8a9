% Is there an ordering of the unknowns in which a condition holds?
%
%     clingo encodings/find.lp game.lp condition.lp -c cuts=8
%
% Every answer set is one. Finding none is a proof once "cuts", the number of thresholds, is large enough: two for
% each comparison and each leaf that the condition speaks of, or one more than there are unknowns and numbers.
% With keep=move, that last count is doubled.
%
% in:  as for prunable.lp; condition/2, part/2, required/1 (see game/conditions.lp); distinct; pinpoint(X)
% out: on(Item, Level) (see methods/levels.lp); sharp(Level), a level that is a single point

#include "bundles/situations.lp".
#include "bundles/orderings.lp".
#include "methods/levels.lp".

#defined pinpoint/1.

% An unknown to be pinpointed is on a point, so that each comparison with it is settled.
:- pinpoint(X), on(unknown(X), Level), not point(Level).

% The output calls a point sharp.
sharp(Level) :- point(Level).

% An ordering cannot tell where a mean lies.
error(chance_needs_values_encoding(Node)) :- node(Node, chance).

#show on/2.
#show sharp/1.
