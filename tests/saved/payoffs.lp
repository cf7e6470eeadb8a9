node(0, player(1)). child(0, 1, 1). child(0, 2, 4).
node(1, player(2)). label(1, "L"). child(1, 1, 2). child(1, 2, 3).
payoff(2, 1, 1). payoff(2, 2, 2). payoff(2, 3, 3).
payoff(3, 1, "1/2"). payoff(3, 2, 0). payoff(3, 3, -1).
node(4, chance). label(4, "R"). child(4, 1, 5). child(4, 2, 6).
payoff(5, 1, 0). payoff(5, 2, 0). payoff(5, 3, 1).
payoff(6, 1, 4). payoff(6, 2, 4). payoff(6, 3, 4).
