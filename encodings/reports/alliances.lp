% What the players get, and the story of how.

#include "../alliances.lp".

#show gets/3.
#show event/4.
#show paid/2.
#show plays/2.
