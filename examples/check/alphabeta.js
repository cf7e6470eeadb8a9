// Alpha-beta in another language: a tree on each line in, and a reply on each line out.
//     gtlogic check --command 'node examples/check/alphabeta.js' --pruning

const count = (node) => (Array.isArray(node) ? node.reduce((sum, child) => sum + count(child), 0) : 1);

// `first` is the number of the node's leftmost leaf.
function search(node, alpha, beta, isMax, first, read) {
  if (!Array.isArray(node)) {
    read.push(first);
    return node;
  }
  let best = isMax ? -Infinity : Infinity;
  for (const child of node) {
    const value = search(child, alpha, beta, !isMax, first, read);
    best = isMax ? Math.max(best, value) : Math.min(best, value);
    if (isMax) alpha = Math.max(alpha, best);
    else beta = Math.min(beta, best);
    if (alpha >= beta) break;
    first += count(child);
  }
  return best;
}

require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
  const read = [];
  const value = search(JSON.parse(line), -Infinity, Infinity, true, 1, read);
  console.log(JSON.stringify({ value, read }));
});
