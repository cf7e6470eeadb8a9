node(0, max). estimate(0, 10). child(0, 1, 1). child(0, 2, 6).
node(1, min). estimate(1, "-7/2"). child(1, 1, 2). child(1, 2, 3).
utility(2, 10).
node(3, max). estimate(3, #sup). name(3, "B"). child(3, 1, 4). child(3, 2, 5).
utility(4, 7).
utility(5, 11).
utility(6, 3).
