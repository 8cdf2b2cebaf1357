// Wrong: the moves are not tried alphabetically.
function solution(n, m, x, y, r, c, k) {
  const spare = k - Math.abs(x - r) - Math.abs(y - c);
  if (spare < 0 || spare % 2) return "impossible";
  if (k === 0) return "";
  const moves = [["u", x - 1, y], ["d", x + 1, y], ["l", x, y - 1], ["r", x, y + 1]];
  const [letter, row, col] = moves.find(
    ([, row, col]) =>
      row >= 1 && row <= n && col >= 1 && col <= m && Math.abs(row - r) + Math.abs(col - c) < k,
  );
  return letter + solution(n, m, row, col, r, c, k - 1);
}

console.log(solution(3, 4, 2, 3, 3, 1, 5));
module.exports = { solution };
