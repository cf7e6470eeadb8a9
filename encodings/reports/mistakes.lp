% The nodes that a student's search visits.

#include "../mistakes.lp".

#show visited/1.
