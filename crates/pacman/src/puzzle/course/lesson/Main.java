import java.util.*;

public class Main {
    static class State {
        int one, two;
        String path;

        State(int one, int two, String path) {
            this.one = one;
            this.two = two;
            this.path = path;
        }
    }

    static final int[] DY = {-1, 0, 1, 0};
    static final int[] DX = {0, 1, 0, -1};
    static int rows, columns;
    // A cell is one number: row * width + column.
    static String cells;

    // Where one pacman goes. It wraps round an edge, and a wall stops it.
    static int step(int at, int way) {
        int y = (at / columns + DY[way] + rows) % rows;
        int x = (at % columns + DX[way] + columns) % columns;
        return cells.charAt(y * columns + x) == 'X' ? at : y * columns + x;
    }

    static String solve() {
        State start = new State(cells.indexOf('P'), cells.lastIndexOf('P'), "");
        // The queue holds the states that are waiting, the nearest first.
        Queue<State> queue = new ArrayDeque<>();
        queue.add(start);
        boolean[][] visited = new boolean[cells.length()][cells.length()];
        visited[start.one][start.two] = true;
        while (!queue.isEmpty()) {
            // Take the oldest state, and try each move from it.
            State state = queue.poll();
            for (int way = 0; way < 4; way++) {
                int one = step(state.one, way);
                int two = step(state.two, way);
                // A move onto a ghost is not allowed.
                if (cells.charAt(one) == 'G' || cells.charAt(two) == 'G') continue;
                // The first solution that is found is a shortest one.
                if (one == two) return (state.path.length() + 1) + " " + state.path + "NESW".charAt(way);
                // Mark a state when it joins the queue, so that it joins only once.
                if (visited[one][two]) continue;
                visited[one][two] = true;
                queue.add(new State(one, two, state.path + "NESW".charAt(way)));
            }
        }
        return "IMPOSSIBLE";
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int count = in.nextInt(); count > 0; count--) {
            rows = in.nextInt();
            columns = in.nextInt();
            cells = "";
            for (int y = 0; y < rows; y++) cells += in.next();
            System.out.println(solve());
        }
    }
}
