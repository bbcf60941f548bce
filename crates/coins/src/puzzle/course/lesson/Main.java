import java.util.*;

public class Main {
    static class State {
        int one, two;
        int moves;

        State(int one, int two, int moves) {
            this.one = one;
            this.two = two;
            this.moves = moves;
        }
    }

    static final int[] DY = {-1, 1, 0, 0};
    static final int[] DX = {0, 0, -1, 1};
    static final int FALLEN = -1;
    static int rows, columns;
    // A cell is one number: row * width + column.
    static String cells;

    // Where one coin goes. A wall stops it, and past the edge it has fallen.
    static int press(int at, int way) {
        int y = at / columns + DY[way];
        int x = at % columns + DX[way];
        if (y < 0 || y >= rows || x < 0 || x >= columns) return FALLEN;
        return cells.charAt(y * columns + x) == '#' ? at : y * columns + x;
    }

    static int solve() {
        State start = new State(cells.indexOf('o'), cells.lastIndexOf('o'), 0);
        // The queue holds the states that are waiting, the nearest first.
        Queue<State> queue = new ArrayDeque<>();
        queue.add(start);
        boolean[][] visited = new boolean[cells.length()][cells.length()];
        visited[start.one][start.two] = true;
        while (!queue.isEmpty()) {
            // Take the oldest state, and try each move from it.
            State state = queue.poll();
            if (state.moves == 10) break;
            for (int way = 0; way < 4; way++) {
                int one = press(state.one, way);
                int two = press(state.two, way);
                // If both fall, this press loses, and the search goes on.
                if (one == FALLEN && two == FALLEN) continue;
                // The first solution that is found is a shortest one.
                if (one == FALLEN || two == FALLEN) return state.moves + 1;
                // Mark a state when it joins the queue, so that it joins only once.
                if (visited[one][two]) continue;
                visited[one][two] = true;
                queue.add(new State(one, two, state.moves + 1));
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
