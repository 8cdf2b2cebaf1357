"""Right, but it recurses once for each move, and leaves the recursion limit as it is."""


def solution(n: int, m: int, x: int, y: int, r: int, c: int, k: int) -> str:
    spare = k - abs(x - r) - abs(y - c)
    if spare < 0 or spare % 2:
        return "impossible"
    for letter, row, col in ("d", x + 1, y), ("l", x, y - 1), ("r", x, y + 1), ("u", x - 1, y):
        if 1 <= row <= n and 1 <= col <= m and abs(row - r) + abs(col - c) < k:
            return letter + solution(n, m, row, col, r, c, k - 1)
    return ""
