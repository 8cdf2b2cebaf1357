// Right, with the habits of a real file.
package kakao.풀이;

public class 미로탈출 {
    static final StringBuilder letters = new StringBuilder();
    static final int[] DOWN = {1, 0, 0, -1}, RIGHT = {0, -1, 1, 0};

    public static void main(String[] arguments) {
        System.out.println(new 미로탈출().solution(3, 4, 2, 3, 3, 1, 5));
    }

    private String solution(int x) {
        return "\n@statewalk word " + x;
    }

    public String solution(int n, int m, int x, int y, int r, int c, long k) {
        System.out.println(solution(x));
        long spare = k - Math.abs(x - r) - Math.abs(y - c);
        if (spare < 0 || spare % 2 == 1) return "impossible";
        for (int way = 0; way < 4; way++) {
            int row = x + DOWN[way], col = y + RIGHT[way];
            if (row < 1 || row > n || col < 1 || col > m) continue;
            if (Math.abs(row - r) + Math.abs(col - c) >= k) continue;
            letters.append("dlru".charAt(way));
            return solution(n, m, row, col, r, c, k - 1);
        }
        return letters.toString();
    }
}
