% The larger game in which players may also offer an alliance, accept one, and defect.
%
% A state is state(Alliance, Left, Grudges): none or pair(A, B), how many alliances may still form, and the
% sorted list of who betrayed whom. In each state a node of the tree has up to three positions:
%     talk(Node, State)          its player may offer or defect
%     reply(Node, State, Other)  Other answers an offer
%     act(Node, State)           the move of the tree is made
%
% in:   node(Node, player(Player)), payoff/3
% out:  opening/1, position/1, move(Position, I, Next)

#const limit = 1.

#defined payoff/3.

% The players are those who have a payoff.
player(Player) :- payoff(_, Player, _).

% Play starts at the root, with no alliance and no grudge.
opening(talk(Root, state(none, limit, nil))) :- root(Root).
position(Position) :- opening(Position).

% A move leads to a position.
position(Next) :- move(_, _, Next).
turn(Position, I, Next) :- move(Position, I, Next).

% The first choice is to say nothing and act.
move(talk(Node, State), 1, act(Node, State)) :- position(talk(Node, State)).

% With no alliance standing and one still allowed, the player may make an offer to each other player in turn.
may_offer(Node, state(none, Left, Grudges), Player) :-
    position(talk(Node, state(none, Left, Grudges))), Left > 0, node(Node, player(Player)).
move(talk(Node, State), Other + 1, reply(Node, State, Other)) :-
    may_offer(Node, State, Player), player(Other), Other < Player.
move(talk(Node, State), Other, reply(Node, State, Other)) :-
    may_offer(Node, State, Player), player(Other), Other > Player.

% The other may decline, which changes nothing.
move(reply(Node, State, Other), 1, act(Node, State)) :- position(reply(Node, State, Other)).

% Or accept, which forms the alliance.
move(reply(Node, state(none, Left, Grudges), Other), 2, act(Node, state(Pair, Left - 1, Grudges))) :-
    position(reply(Node, state(none, Left, Grudges), Other)), node(Node, player(Player)), ally(Pair, Player, Other).

% In a pair, each player is the other's ally.
ally(pair(A, B), A, B; pair(A, B), B, A) :- player(A), player(B), A < B.

% A player in the alliance may defect. That ends it, and the ally holds a grudge.
may_defect(Node, state(Pair, Left, Grudges), betrayed(Ally, Player)) :-
    position(talk(Node, state(Pair, Left, Grudges))), node(Node, player(Player)), ally(Pair, Player, Ally).
move(talk(Node, state(Pair, Left, Grudges)), 2, act(Node, state(none, Left, More))) :-
    may_defect(Node, state(Pair, Left, Grudges), Grudge), added(Grudge, Grudges, More).

% Acting is the tree's own move, and leaves the state as it is.
move(act(Node, State), I, talk(Child, State)) :- position(act(Node, State)), child(Node, I, Child).

% A new grudge goes into its place in the sorted list, once.
adding(Grudge, Grudges) :- may_defect(_, state(_, _, Grudges), Grudge).
adding(Grudge, Rest) :- adding(Grudge, (First, Rest)), First < Grudge.
added(Grudge, nil, (Grudge, nil)) :- adding(Grudge, nil).
added(Grudge, (First, Rest), (Grudge, (First, Rest))) :- adding(Grudge, (First, Rest)), Grudge < First.
added(Grudge, (Grudge, Rest), (Grudge, Rest)) :- adding(Grudge, (Grudge, Rest)).
added(Grudge, (First, Rest), (First, More)) :- adding(Grudge, (First, Rest)), First < Grudge, added(Grudge, Rest, More).
