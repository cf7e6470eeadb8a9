% What moves each end of a window on the way into a node. It holds on numbers and on orderings alike.
%
% Beside each rule for a window stands one that names its cause, and that applies once "explaining" is a fact.
% The causes are start, siblings, bounds, chance, impossible, rivals and only_move.
%
% in:   sets(End, Node, Cause)                       Cause gives that end a value of its own
%       may_tighten(End, Node, Cause, Before, After) Cause takes it from one quantity to another, perhaps equal
% out:  moved(End, Node, Cause)

% A cause that sets an end moves it.
moved(End, Node, Cause) :- sets(End, Node, Cause).

% A cause that may tighten alpha moves it if it does go up.
ask_if_below(Before, After) :- may_tighten(alpha, _, _, Before, After).
moved(alpha, Node, Cause) :- may_tighten(alpha, Node, Cause, Before, After), below(Before, After).

% One that may tighten beta moves it if it does go down.
ask_if_below(After, Before) :- may_tighten(beta, _, _, Before, After).
moved(beta, Node, Cause) :- may_tighten(beta, Node, Cause, Before, After), below(After, Before).
