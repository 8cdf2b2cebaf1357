// Wrong: a trap is never switched off again.
import java.util.*;

class Solution {
    public int solution(int n, int start, int end, int[][] roads, int[] traps) {
        int[] bit = new int[n + 1];
        for (int i = 0; i < traps.length; i++) bit[traps[i]] = 1 << i;
        Set<Integer> seen = new HashSet<>();
        PriorityQueue<int[]> queue = new PriorityQueue<>((a, b) -> a[0] - b[0]);
        queue.add(new int[] {0, start, 0});
        while (!queue.isEmpty()) {
            int[] entry = queue.poll();
            int cost = entry[0], room = entry[1], mask = entry[2];
            if (room == end) return cost;
            if (!seen.add(room << 10 | mask)) continue;
            for (int[] road : roads) {
                int flip = ((mask & bit[road[0]]) == 0) == ((mask & bit[road[1]]) == 0) ? 0 : 1;
                int to = road[1 - flip];
                if (road[flip] == room) queue.add(new int[] {cost + road[2], to, mask | bit[to]});
            }
        }
        return Integer.MAX_VALUE;
    }
}
