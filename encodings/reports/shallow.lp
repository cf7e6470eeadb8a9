% Everything about one search of payoff vectors, with the reasons for its cuts.

#include "../shallow.lp".
#include "../reasons/shallow.lp".

#show returns/3.
#show best(Node, Position) : visited(Node), chooses(Node, Child), child(Node, Position, Child).
#show rival_has/2.
#show set_by/2.
#show rests_on_earlier/2.
