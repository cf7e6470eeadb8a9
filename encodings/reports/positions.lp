% One step of a search through a game whose positions are shared, and which is too large to unfold.
%
% What a search does at a position depends only on its window there, and on the true values of the children. So each
% position is searched once for each window, as a root whose children are leaves. Those that are visited come next.
%
% in:  enters(Root, Alpha, Beta)   each root, with the window that it is passed
% out: searched(Root)              each root that is visited
%      passes(Child, Alpha, Beta)  each child that is visited, with its window

#include "../bundles/one_search.lp".
#include "../bundles/true_values.lp".

% Each node works out its children's windows from the true values of the earlier ones.
sees((alpha; beta), Node, value) :- expands(Node).

#show passes(Child, Alpha, Beta) :
    visited(Child), leaf(Child), is(passed(alpha, Child), Alpha), is(passed(beta, Child), Beta).
#show searched(Root) : root(Root), visited(Root).
