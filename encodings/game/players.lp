% Several players, each of whom takes the payoff vector that is best for them: max^n.
%
% in:   mover(Node, Player)     who moves at Node
%       lottery(Node)           chance moves at Node
%       account(A)              the entries of a vector, usually the players
%       of(payoff(A), Leaf)     defined for the leaves
% out:  of(payoff(A), Node)

% Every leaf must hold a payoff for each player (see checks/).
input(payoffs).

% Chance averages each entry.
averaging(payoff(A), Node) :- lottery(Node), account(A).
define(of(payoff(A), Node), same(mean(payoff(A), Node))) :- lottery(Node), account(A).

% A player chooses the first child that is best for them (see argmax.lp).
prefers(Node, payoff(Player)) :- mover(Node, Player).

% The node takes that child's whole vector.
define(of(payoff(A), Node), same(of(payoff(A), Child))) :- chooses(Node, Child), account(A).
