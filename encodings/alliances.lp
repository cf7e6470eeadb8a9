% Who allies with whom, and who defects?
%
%     clingo encodings/alliances.lp game.lp [-c limit=2] [-c share="(1,3)"] [-c distrust="(0,1)"]
%
% Offering, accepting and defecting are moves like any other. game/alliance_moves.lp builds the larger game that
% has them, and game/players.lp plays it by max^n. The order of the moves settles the ties: the first one wins.
%
% in:  as for maxn.lp; share and distrust are (numerator, denominator)
% out: gets(Player, Numerator, Denominator), event(Node, offer|accept|defect, Actor, Other)
%      not shown: paid(Player, Payoff), plays(Node, Position), decides(Node, What, Actor, Other, Taken, Instead)

#include "bundles/players.lp".
#include "bundles/numbers.lp".
#include "game/alliance_moves.lp".

#const share = (1, 2).
#const distrust = (1, 2).

% A vector holds each player's utility and, beside it, their plain payoff.
account((Player; plain(Player))) :- player(Player).

% --- Who moves ---

% A node's player talks and acts there; the player who was asked replies.
mover(talk(Node, State), Player) :- position(talk(Node, State)), node(Node, player(Player)).
mover(act(Node, State), Player) :- position(act(Node, State)), node(Node, player(Player)).
mover(reply(Node, State, Other), Other) :- position(reply(Node, State, Other)).

% At a chance node, chance acts with the tree's odds.
lottery(act(Node, State)) :- position(act(Node, State)), node(Node, chance).
odds(act(Node, State), I, W) :- lottery(act(Node, State)), weight(Node, I, W).

% At a chance node and at a leaf there is nobody to talk.
chooses(talk(Node, State), act(Node, State)) :-
    position(talk(Node, State)), #count { Player : node(Node, player(Player)) } = 0.

% A position's width is the number of its moves.
width(Position, N) :- position(Position), N = #count { I : move(Position, I, _) }.

% --- Utilities ---

% Play ends at a leaf, where each player has a plain payoff.
ending(Leaf, State) :- position(act(Leaf, State)), leaf(Leaf).
define(own(Leaf, Player), number(V)) :- payoff(Leaf, Player, V).
define(of(payoff(plain(Player)), act(Leaf, State)), same(own(Leaf, Player))) :- ending(Leaf, State), player(Player).

% The two options are fractions. Utilities are multiplied by both denominators, so integers stay integers.
define(numerator(Option), number(N)) :- (Option, (N, _)) = (("share", share); ("distrust", distrust)).
define(denominator(Option), number(D)) :- (Option, (_, D)) = (("share", share); ("distrust", distrust)).
define(scale, (denominator("share"), times, denominator("distrust"))).
define(shared, (numerator("share"), times, denominator("distrust"))).
define(resented, (numerator("distrust"), times, denominator("share"))).

% A player with an ally gives up a share of their own payoff for that share of the ally's.
standing(Leaf, Pair) :- ending(Leaf, state(Pair, _, _)).
define(pooled(Leaf, Pair, Player),
       (((scale, minus, shared), times, own(Leaf, Player)), plus, (shared, times, own(Leaf, Ally)))) :-
    standing(Leaf, Pair), ally(Pair, Player, Ally).

% Any other player keeps their own.
define(pooled(Leaf, Pair, Player), (scale, times, own(Leaf, Player))) :-
    standing(Leaf, Pair), player(Player), #count { Ally : ally(Pair, Player, Ally) } = 0.

% The grudges at a leaf are settled one by one.
settling(Leaf, Grudges) :- ending(Leaf, state(_, _, Grudges)).
settling(Leaf, Rest) :- settling(Leaf, (_, Rest)).

% A player resents the payoff of each one who betrayed them, and nothing else.
define(spite(Leaf, nil, Player), integer(0)) :- settling(Leaf, nil), player(Player).
define(spite(Leaf, (betrayed(Player, Traitor), Rest), Player),
       (spite(Leaf, Rest, Player), plus, (resented, times, own(Leaf, Traitor)))) :-
    settling(Leaf, (betrayed(Player, Traitor), Rest)).
define(spite(Leaf, (betrayed(Victim, Traitor), Rest), Player), same(spite(Leaf, Rest, Player))) :-
    settling(Leaf, (betrayed(Victim, Traitor), Rest)), player(Player), Player != Victim.

% A utility is the pooled payoff less the spite.
define(of(payoff(Player), act(Leaf, state(Pair, Left, Grudges))),
       (pooled(Leaf, Pair, Player), minus, spite(Leaf, Grudges, Player))) :-
    ending(Leaf, state(Pair, Left, Grudges)), player(Player).

% --- The story ---

% The line of play follows the choices from the opening, up to a leaf or a chance node.
played(Position) :- opening(Position).
played(Next) :- played(Position), chooses(Position, Next).
plays(Node, Position) :-
    played(act(Node, State)), chooses(act(Node, State), talk(Child, _)), child(Node, Position, Child).

% An offer on that line is accepted: a declined one gains nothing over silence, which comes first.
event(Node, offer, Player, Other) :- played(reply(Node, _, Other)), node(Node, player(Player)).
event(Node, accept, Other, Player) :- event(Node, offer, Player, Other).

% An ally who does not stay silent defects.
event(Node, defect, Player, Ally) :-
    played(talk(Node, State)), may_defect(Node, State, betrayed(Ally, Player)), not played(act(Node, State)).

% Each choice on that line is between two positions: the one that is taken, and its alternative.
% The alternative to an offer is silence.
decides(Node, offer, Player, Other, reply(Node, State, Other), act(Node, State)) :-
    played(reply(Node, State, Other)), node(Node, player(Player)).
decides(Node, accept, Other, Player, Allied, act(Node, State)) :-
    played(reply(Node, State, Other)), move(reply(Node, State, Other), 2, Allied), node(Node, player(Player)).
temptation(Node, Player, Ally, act(Node, State), Broken) :-
    played(talk(Node, State)), may_defect(Node, State, betrayed(Ally, Player)), move(talk(Node, State), 2, Broken).
decides(Node, defect, Player, Ally, Broken, Kept) :- temptation(Node, Player, Ally, Kept, Broken), played(Broken).
decides(Node, stay, Player, Ally, Kept, Broken) :- temptation(Node, Player, Ally, Kept, Broken), played(Kept).

% A player who makes no offer has one such choice for each other player.
decides(Node, silent, Player, Other, act(Node, State), reply(Node, State, Other)) :-
    played(talk(Node, State)), played(act(Node, State)), may_offer(Node, State, Player),
    position(reply(Node, State, Other)).

% What the players end with is what the opening is worth to them.
gets(Player, V, Scale) :- opening(Position), player(Player), is(of(payoff(Player), Position), V), is(scale, Scale).
paid(Player, V) :- opening(Position), is(of(payoff(plain(Player)), Position), V).

% Alliances need the players 1, 2, 3 and so on, and options that are fractions.
error(needs_player(Player)) :- Player = 1..3, not player(Player).
error(needs_player(Player - 1)) :- player(Player), Player > 1, not player(Player - 1).
error(bad_option(Option)) :- Option = ("share"; "distrust"), #count { E : define(numerator(Option), E) } = 0.

#show gets/3.
#show event/4.
