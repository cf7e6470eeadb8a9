node(0, max). name(0, "Start"). child(0, 1, 1). child(0, 2, 5). child(0, 3, 8).
node(1, median). label(1, "a b"). child(1, 1, 2). child(1, 2, 3). child(1, 3, 4).
utility(2, 1).
utility(3, "-7/2").
utility(4, #sup).
node(5, chance). name(5, "B"). label(5, "左"). child(5, 1, 6). child(5, 2, 7). weight(5, 1, 1). weight(5, 2, 3). label(7, "75%").
name(6, "x").
node(8, min). child(8, 1, 9). child(8, 2, 10). child(8, 3, 13).
name(9, "x").
node(10, median_low). child(10, 1, 11). child(10, 2, 12).
utility(11, "3000000000").
utility(12, "1/2").
node(13, median_high). child(13, 1, 14). child(13, 2, 15).
utility(14, 2). name(14, "V1").
utility(15, 3).
