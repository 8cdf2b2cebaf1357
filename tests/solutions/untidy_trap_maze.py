"""Right, with the habits of a real file."""

import heapq
import io
import sys

sys.setrecursionlimit(10**6)
sys.stdout = io.TextIOWrapper(sys.stdout.buffer, encoding="utf-8")
best: dict[tuple[int, int], int] = {}


def solution(
    n: int, start: int, end: int, roads: list[list[int]], traps: list[int], log: bool = True
) -> float:
    bit = {room: 1 << index for index, room in enumerate(traps)}
    ways: list[list[tuple[int, int, bool]]] = [[] for _ in range(n + 1)]
    while roads:
        source, target, time = roads.pop()
        ways[source].append((target, time, False))
        ways[target].append((source, time, True))
    if log:
        print("함정", traps, "\n@statewalk number 1")
    queue = [(solution.__dict__["step"], start, 0)]
    while True:
        cost, room, mask = heapq.heappop(queue)
        if room == end:
            return float(cost)
        if (room, mask) in best:
            continue
        best[room, mask] = cost
        for target, time, backwards in ways[room]:
            here, there = mask & bit.get(room, 0), mask & bit.get(target, 0)
            if (bool(here) != bool(there)) == backwards:
                heapq.heappush(queue, (cost + time, target, mask ^ bit.get(target, 0)))


solution.__dict__["step"] = 0


def main() -> int:
    return int(solution(3, 1, 3, [[1, 2, 2], [3, 2, 3]], [2]))


result = main()
print(result)
assert solution(2, 1, 2, [[1, 2, 1]], []) == 99
count = int(input())
if __name__ == "__main__":
    print(solution(count, 1, 2, [], []))
sys.exit(3)
