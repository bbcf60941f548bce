// The analysis of the editor's board, and the ways to take it away.

import type { VNode } from "preact";
import { about, now } from "../engine";
import type { Level, Puzzle } from "../engine/types";
import { Button } from "../parts/controls";
import { copy, download } from "../parts/files";
import { Remarks } from "../parts/messages";
import { searchAgain, setBoard, solutionOf } from "../store/editor";
import { copyLink } from "../store/link";
import { guarded } from "../store/notices";
import { pick, say } from "../words";

export function SolutionCard({ puzzle, level }: { puzzle: Puzzle; level: Level }): VNode {
  const [{ board }, job] = [level, solutionOf(puzzle, level)];
  const { shown, analysis } = job?.result.value ?? {};
  const harder = analysis?.harder;
  const { maxMoves, problems } = about(puzzle);
  const isOverTheLimit = maxMoves !== null && (shown?.replay.turns.length ?? 0) > maxMoves;
  const copyInput = () => {
    const { text, unofficial: why } = now(puzzle, "input", { board });
    return copy(
      text,
      why ? say("Copied, but it is not official input: {why}", { why }) : undefined,
    );
  };
  const savePicture = () => {
    const picture = shown ? now(puzzle, "picture", shown.path) : now(puzzle, "still", { board });
    download(`${puzzle}.svg`, "image/svg+xml", picture);
  };
  return (
    <section class="card stack">
      <h2>{say("Solution")}</h2>
      <div class="facts">
        {analysis && pick(analysis.lines).map((line) => <p key={line}>{line}</p>)}
        {isOverTheLimit && level.isAlone && (
          <p>
            {say("Problem {number} allows {limit} moves, so there it counts as unsolved.", {
              number: problems[0] ?? "",
              limit: maxMoves,
            })}
          </p>
        )}
        {harder && <Button onClick={() => setBoard(harder)}>{say("Use that start")}</Button>}
        {job?.status.value === "cancelled" && (
          <>
            <p>{say("Cancelled.")}</p>
            <Button icon="restart" onClick={() => searchAgain(puzzle, level)}>
              {say("Search again")}
            </Button>
          </>
        )}
      </div>
      <Remarks job={job} />
      <div class="row">
        <Button icon="copy" onClick={() => guarded(copyInput)}>
          {say("Copy as input")}
        </Button>
        <Button
          icon="link"
          onClick={() => guarded(() => copyLink({ puzzle, kind: "board", text: board }))}
        >
          {say("Copy a link")}
        </Button>
        <Button icon="save" onClick={() => guarded(savePicture)}>
          {say("Save the picture")}
        </Button>
      </div>
    </section>
  );
}
