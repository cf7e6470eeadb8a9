% The equations and the ground rules of a search on unknown leaves. They are read, and not solved.

#include "../bundles/situations.lp".
#include "../methods/algebra.lp".
#include "../reports/ranked.lp".
