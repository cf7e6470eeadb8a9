% The nodes that a search visits with the slip no_deep_cutoffs or fresh_root_window. slips.lp has the others.

#include "../mistakes.lp".

#show visited/1.
