% The first child that is best by some measure.
%
% in:   prefers(Node, M)       Node wants as much of the measure M as it can get
% out:  leader(Node, I, J)     of Node's first I children, the J-th is its choice
%       chooses(Node, Child)

% The node keeps track of the best so far.
ranking(M, Node, 1) :- prefers(Node, M).

% The first child leads at first.
leader(Node, 1, 1) :- prefers(Node, _).

% Each later child is compared with the best before it.
challenge(Node, I, top(M, Node, I - 1, 1), of(M, Child)) :- prefers(Node, M), turn(Node, I, Child), I > 1.
ask(Best, New) :- challenge(_, _, Best, New).

% It takes the lead if it is strictly better.
leader(Node, I, I) :- challenge(Node, I, Best, New), below(Best, New).

% Otherwise the leader stays: a tie goes to the earlier child.
fails(Node, I) :- challenge(Node, I, Best, New), not_below(Best, New).
leader(Node, I, J) :- fails(Node, I), leader(Node, I - 1, J).

% The node chooses the final leader.
chooses(Node, Child) :- leader(Node, N, J), width(Node, N), turn(Node, J, Child).
