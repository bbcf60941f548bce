const words = require("node:fs").readFileSync(0, "utf8").trim().split(/\s+/);
const DY = [-1, 0, 1, 0];
const DX = [0, 1, 0, -1];
let rows = 0;
let columns = 0;
// A cell is one number: row * width + column.
let cells = "";

// Where one pacman goes. It wraps round an edge, and a wall stops it.
/** @type {(at: number, way: number) => number} */
function step(at, way) {
  const y = (Math.floor(at / columns) + DY[way] + rows) % rows;
  const x = ((at % columns) + DX[way] + columns) % columns;
  return cells[y * columns + x] === "X" ? at : y * columns + x;
}

function solve() {
  const start = { one: cells.indexOf("P"), two: cells.lastIndexOf("P"), path: "" };
  // The queue holds the states that are waiting, the nearest first.
  const queue = [start];
  const visited = new Set([start.one * cells.length + start.two]);
  for (let front = 0; front < queue.length; front++) {
    // Take the oldest state, and try each move from it.
    const state = queue[front];
    for (let way = 0; way < 4; way++) {
      const one = step(state.one, way);
      const two = step(state.two, way);
      // A move onto a ghost is not allowed.
      if (cells[one] === "G" || cells[two] === "G") continue;
      // The first solution that is found is a shortest one.
      if (one === two) return `${state.path.length + 1} ${state.path}${"NESW"[way]}`;
      // Mark a state when it joins the queue, so that it joins only once.
      if (visited.has(one * cells.length + two)) continue;
      visited.add(one * cells.length + two);
      queue.push({ one, two, path: state.path + "NESW"[way] });
    }
  }
  return "IMPOSSIBLE";
}

for (let count = Number(words.shift()); count > 0; count--) {
  rows = Number(words.shift());
  columns = Number(words.shift());
  cells = words.splice(0, rows).join("");
  console.log(solve());
}
