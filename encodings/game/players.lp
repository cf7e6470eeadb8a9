% Several players, each of whom takes the payoff vector that is best for them: max^n.
%
% in:   mover(Node, Player)     who moves at Node
%       lottery(Node)           chance moves at Node
%       account(A)              the entries of a vector, usually the players
%       of(payoff(A), Leaf)     defined for the leaves
% out:  of(payoff(A), Node); leader(Node, I, J): of Node's first I children, the J-th is its player's choice

% Every leaf must hold a payoff for each player (see checks/).
input(payoffs).

% Chance averages each entry.
averaging(payoff(A), Node) :- lottery(Node), account(A).
define(of(payoff(A), Node), same(mean(payoff(A), Node))) :- lottery(Node), account(A).

% A player keeps track of their own best payoff so far.
ranking(payoff(Player), Node, 1) :- mover(Node, Player).

% The first child leads at first.
leader(Node, 1, 1) :- mover(Node, _).

% Each later child is compared with the best before it.
challenge(Node, I, top(payoff(Player), Node, I - 1, 1), of(payoff(Player), Child)) :-
    mover(Node, Player), turn(Node, I, Child), I > 1.
ask(Best, New) :- challenge(_, _, Best, New).

% It takes the lead if it is strictly better.
leader(Node, I, I) :- challenge(Node, I, Best, New), below(Best, New).

% Otherwise the leader stays: a tie goes to the earlier child.
fails(Node, I) :- challenge(Node, I, Best, New), not_below(Best, New).
leader(Node, I, J) :- fails(Node, I), leader(Node, I - 1, J).

% The player chooses the final leader, and the node takes its whole vector.
chooses(Node, Child) :- leader(Node, N, J), width(Node, N), turn(Node, J, Child).
define(of(payoff(A), Node), same(of(payoff(A), Child))) :- chooses(Node, Child), account(A).
