% What the players get, and the story of how.

#include "../alliances.lp".

#show gets/3.
#show event/4.
#show paid/2.
#show plays/2.
#show decides(Node, What, Player, Other, Gets, Instead) :
    decides(Node, What, Player, Other, Taken, Not),
    is(of(payoff(Player), Taken), Gets), is(of(payoff(Player), Not), Instead).
