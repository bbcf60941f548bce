import java.util.*;

public class Main {
    static class State {
        int red, blue;
        int moves;

        State(int red, int blue, int moves) {
            this.red = red;
            this.blue = blue;
            this.moves = moves;
        }
    }

    static int rows, columns;
    // A cell is one number: row * width + column.
    static String cells;

    // Rolls one marble until a wall or the hole stops it.
    static int roll(int at, int step) {
        while (cells.charAt(at) != 'O' && cells.charAt(at + step) != '#') at += step;
        return at;
    }

    static int solve() {
        State start = new State(cells.indexOf('R'), cells.indexOf('B'), 0);
        // The queue holds the states that are waiting, the nearest first.
        Queue<State> queue = new ArrayDeque<>();
        queue.add(start);
        boolean[][] visited = new boolean[cells.length()][cells.length()];
        visited[start.red][start.blue] = true;
        while (!queue.isEmpty()) {
            // Take the oldest state, and try each move from it.
            State state = queue.poll();
            if (state.moves == 10) break;
            for (int step : new int[] {-columns, columns, -1, 1}) {
                int red = roll(state.red, step);
                int blue = roll(state.blue, step);
                // If blue drops, the tilt loses, whatever red does.
                if (cells.charAt(blue) == 'O') continue;
                // The first solution that is found is a shortest one.
                if (cells.charAt(red) == 'O') return state.moves + 1;
                // The marble that came further was behind, and stops one cell short.
                if (red == blue && Math.abs(red - state.red) > Math.abs(blue - state.blue)) red -= step;
                else if (red == blue) blue -= step;
                // Mark a state when it joins the queue, so that it joins only once.
                if (visited[red][blue]) continue;
                visited[red][blue] = true;
                queue.add(new State(red, blue, state.moves + 1));
            }
        }
        return -1;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        rows = in.nextInt();
        columns = in.nextInt();
        cells = "";
        for (int y = 0; y < rows; y++) cells += in.next();
        System.out.println(solve());
    }
}
