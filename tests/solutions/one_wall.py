"""Right for boj-2206, as a whole program with fast input."""

import os
import sys
from collections import deque

_, _, *grid = os.read(0, os.fstat(0).st_size).decode().split()
queue = deque([(0, 0, 0, 1)])
seen = {(0, 0, 0)}
while queue:
    row, col, broken, cells = queue.popleft()
    if (row + 1, col + 1) == (len(grid), len(grid[0])):
        print(cells)
        sys.exit()
    for r, c in (row + 1, col), (row, col - 1), (row, col + 1), (row - 1, col):
        if 0 <= r < len(grid) and 0 <= c < len(grid[0]):
            state = (r, c, broken + int(grid[r][c]))
            if state[2] <= 1 and state not in seen:
                seen.add(state)
                queue.append((*state, cells + 1))
print(-1)
