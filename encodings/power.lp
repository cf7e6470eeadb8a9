% What is each node worth if the maximiser may overrule the minimiser a few times?
%
%     clingo encodings/power.lp game.lp [-c kind=random] [-c uses=2] [-c cost=1]
%
% textbook/power.lp is the short version.
%
% in:  as for minimax.lp
% out: power(Node, U, V): the value with no use of the power, and with all
%      not shown: worth(Node, K, Value), used(Node, K), play(Node, K, Position), for K uses in hand

#include "bundles/tree.lp".
#include "bundles/numbers.lp".

#const kind = control.  % the maximiser picks the move; or random: chance picks it
#const uses = 1.
#const cost = 0.
option("kind", kind, (control; random)).

% Every leaf must hold a number (see checks/).
input(numbers).

hand(0..uses).

% A leaf has its number, whatever is in hand.
define(of(with(K), Leaf), number(V)) :- utility(Leaf, V), hand(K).

% The power can be used at a min node, while there is a use in hand.
usable(Node, K) :- node(Node, min), hand(K), K > 0.

% Anywhere else a node follows its own rule.
measure(with(K), Node) :- inner(Node), hand(K), not usable(Node, K).

% If the power is saved, the minimiser takes the smallest child.
ranking(with(K), Node, N) :- usable(Node, K), width(Node, N).
define(saved(Node, K), same(top(with(K), Node, N, N))) :- usable(Node, K), width(Node, N).

% The control power takes the largest child instead, with one use fewer.
ranking(with(K - 1), Node, 1) :- usable(Node, K), kind = control.
define(gain(Node, K), same(top(with(K - 1), Node, N, 1))) :- usable(Node, K), width(Node, N), kind = control.

% The random power takes their mean.
averaging(with(K - 1), Node) :- usable(Node, K), kind = random.
define(gain(Node, K), same(mean(with(K - 1), Node))) :- usable(Node, K), kind = random.

% Either has its price.
define(price, number(cost)).
define(spent(Node, K), (gain(Node, K), minus, price)) :- usable(Node, K).

% The maximiser takes the better of saving and spending.
define(of(with(K), Node), max(saved(Node, K), spent(Node, K))) :- usable(Node, K).
worth(Node, K, V) :- is(of(with(K), Node), V).
power(Node, U, V) :- worth(Node, 0, U), worth(Node, uses, V).

% The power is used only where that is strictly better.
ask(saved(Node, K), spent(Node, K)) :- usable(Node, K).
used(Node, K) :- below(saved(Node, K), spent(Node, K)).

% Play goes on to a child that gives the node its worth, or the gain where the control power is used.
seeks(Node, K, K, V) :- rank(Node, _), worth(Node, K, V), not used(Node, K).
seeks(Node, K, K - 1, V) :- used(Node, K), is(gain(Node, K), V), kind = control.
play(Node, K, Position) :-
    seeks(Node, K, Left, V), child(Node, Position, Child), is(of(with(Left), Child), W), V <= W, W <= V.

% A leaf that may be averaged must be finite.
error(infinity_with_random_power(Leaf)) :- utility(Leaf, (#inf; #sup)), kind = random.

% There are some uses, or none. A cost is a number, and not a reward.
define(zero, integer(0)).
ask(price, zero).
error(bad_option("uses", uses)) :- not hand(0).
error(bad_option("cost", cost)) :- below(price, zero).
error(bad_option("cost", cost)) :- cost > 2147483647.

#show power/3.
