import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Queue;

/** A right solution to problem 13460, for timing the judge. */
public final class Main {
    private static String cells = "";

    private Main() {}

    public static void main(String[] arguments) throws IOException {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
        int width = Integer.parseInt(input.readLine().split(" ")[1]);
        for (String row; (row = input.readLine()) != null; ) cells = cells.concat(row);
        System.out.println(solve(new int[] {-width, width, -1, 1}));
    }

    private static int solve(int[] steps) {
        boolean[][] seen = new boolean[100][100];
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {cells.indexOf('R'), cells.indexOf('B'), 0});
        for (int[] state; (state = queue.poll()) != null && state[2] < 10; ) {
            for (int step : steps) {
                int red = roll(state[0], step), blue = roll(state[1], step);
                if (cells.charAt(blue) == 'O') continue;
                if (cells.charAt(red) == 'O') return state[2] + 1;
                if (red == blue && (state[1] - state[0]) * step > 0) red -= step;
                if (red == blue) blue -= step;
                if (!seen[red][blue]) queue.add(new int[] {red, blue, state[2] + 1});
                seen[red][blue] = true;
            }
        }
        return -1;
    }

    private static int roll(int at, int step) {
        while (cells.charAt(at) != 'O' && cells.charAt(at + step) != '#') at += step;
        return at;
    }
}
