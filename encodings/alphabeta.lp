% Which leaves does alpha-beta prune?
%
%     clingo encodings/alphabeta.lp game.lp [-c direction=rtl] [-c cutoff=strict]
%     clingo encodings/alphabeta.lp game.lp [-c direction=rtl] -c keep=move
%
% The rule itself is in game/alpha_beta.lp. textbook/alphabeta.lp is the short version.
%
% in:  as for minimax.lp; lower/2 and upper/2 (see game/bounds.lp); first_window(Alpha, Beta)
% out: pruned(Leaf); not shown: visited(Node), skipped(Node)

#include "bundles/one_search.lp".
#include "bundles/true_values.lp".

% Each node works out its children's windows from the true values of the earlier ones.
sees((alpha; beta), Node, value) :- expands(Node).

#show pruned/1.
