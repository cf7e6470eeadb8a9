node(0, player(1)). child(0, 1, 1). child(0, 2, 2).
payoff(1, 1, "a"). payoff(1, 2, "2*b + 1").
payoff(2, 1, 3). payoff(2, 2, "-a").
