// Wrong for boj-2206: a cell is visited once, whether or not a wall was broken on the way.
const [, , ...grid] = require("fs").readFileSync("/dev/stdin", "utf8").trim().split(/\s+/);
const queue = [[0, 0, 0, 1]];
const seen = new Set(["0 0"]);
for (const [row, col, broken, cells] of queue) {
  for (const [r, c] of [[row + 1, col], [row, col - 1], [row, col + 1], [row - 1, col]]) {
    const walls = broken + Number(grid[r]?.[c]);
    if (!(walls <= 1) || seen.has(`${r} ${c}`)) continue;
    seen.add(`${r} ${c}`);
    queue.push([r, c, walls, cells + 1]);
  }
}
const exit = queue.find(([row, col]) => row === grid.length - 1 && col === grid[0].length - 1);
console.log(exit ? exit[3] : -1);
