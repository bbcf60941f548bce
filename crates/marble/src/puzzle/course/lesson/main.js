const words = require("node:fs").readFileSync(0, "utf8").trim().split(/\s+/);
const rows = Number(words[0]);
const columns = Number(words[1]);
// A cell is one number: row * width + column.
const cells = words.slice(2, 2 + rows).join("");

// Rolls one marble until a wall or the hole stops it.
/** @type {(at: number, step: number) => number} */
function roll(at, step) {
  while (cells[at] !== "O" && cells[at + step] !== "#") at += step;
  return at;
}

function solve() {
  const start = { red: cells.indexOf("R"), blue: cells.indexOf("B"), moves: 0 };
  // The queue holds the states that are waiting, the nearest first.
  const queue = [start];
  const visited = new Set([start.red * cells.length + start.blue]);
  for (let front = 0; front < queue.length; front++) {
    // Take the oldest state, and try each move from it.
    const state = queue[front];
    if (state.moves === 10) break;
    for (const step of [-columns, columns, -1, 1]) {
      let red = roll(state.red, step);
      let blue = roll(state.blue, step);
      // If blue drops, the tilt loses, whatever red does.
      if (cells[blue] === "O") continue;
      // The first solution that is found is a shortest one.
      if (cells[red] === "O") return state.moves + 1;
      // The marble that came further was behind, and stops one cell short.
      if (red === blue && Math.abs(red - state.red) > Math.abs(blue - state.blue)) red -= step;
      else if (red === blue) blue -= step;
      // Mark a state when it joins the queue, so that it joins only once.
      if (visited.has(red * cells.length + blue)) continue;
      visited.add(red * cells.length + blue);
      queue.push({ red, blue, moves: state.moves + 1 });
    }
  }
  return -1;
}

console.log(solve());
