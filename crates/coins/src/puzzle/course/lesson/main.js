const words = require("node:fs").readFileSync(0, "utf8").trim().split(/\s+/);
const DY = [-1, 1, 0, 0];
const DX = [0, 0, -1, 1];
const FALLEN = -1;
const rows = Number(words[0]);
const columns = Number(words[1]);
// A cell is one number: row * width + column.
const cells = words.slice(2, 2 + rows).join("");

// Where one coin goes. A wall stops it, and past the edge it has fallen.
/** @type {(at: number, way: number) => number} */
function press(at, way) {
  const y = Math.floor(at / columns) + DY[way];
  const x = (at % columns) + DX[way];
  if (y < 0 || y >= rows || x < 0 || x >= columns) return FALLEN;
  return cells[y * columns + x] === "#" ? at : y * columns + x;
}

function solve() {
  const start = { one: cells.indexOf("o"), two: cells.lastIndexOf("o"), moves: 0 };
  // The queue holds the states that are waiting, the nearest first.
  const queue = [start];
  const visited = new Set([start.one * cells.length + start.two]);
  for (let front = 0; front < queue.length; front++) {
    // Take the oldest state, and try each move from it.
    const state = queue[front];
    if (state.moves === 10) break;
    for (let way = 0; way < 4; way++) {
      const one = press(state.one, way);
      const two = press(state.two, way);
      // If both fall, this press loses, and the search goes on.
      if (one === FALLEN && two === FALLEN) continue;
      // The first solution that is found is a shortest one.
      if (one === FALLEN || two === FALLEN) return state.moves + 1;
      // Mark a state when it joins the queue, so that it joins only once.
      if (visited.has(one * cells.length + two)) continue;
      visited.add(one * cells.length + two);
      queue.push({ one, two, moves: state.moves + 1 });
    }
  }
  return -1;
}

console.log(solve());
