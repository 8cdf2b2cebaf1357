"""Wrong: one cost for each cell, whatever the axis."""

import heapq
import itertools


def solution(board: list[list[int]]) -> int:
    size = len(board)
    best = {(0, 0): 0}
    order = itertools.count()
    queue = [(0, next(order), 0, 0, "")]
    while queue:
        cost, _, row, col, axis = heapq.heappop(queue)
        if cost > best[row, col]:
            continue
        for down, right, way in (1, 0, "v"), (0, -1, "h"), (0, 1, "h"), (-1, 0, "v"):
            r, c = row + down, col + right
            total = cost + (100 if axis in ("", way) else 600)
            if (
                0 <= r < size
                and 0 <= c < size
                and not board[r][c]
                and total < best.get((r, c), total + 1)
            ):
                best[r, c] = total
                heapq.heappush(queue, (total, next(order), r, c, way))
    return best[size - 1, size - 1]
