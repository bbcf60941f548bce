// A student's own search beside the rules, a step at a time, as far as its first wrong step.

import type { VNode } from "preact";
import { BoardView } from "../board/board";
import type { Judged, Puzzle, SearchScene } from "../engine/types";
import { Button } from "../parts/controls";
import { Stepper } from "../parts/stepper";
import { exercise } from "../store/judge";
import { goToScene, placeIn } from "../store/own-search";
import { say } from "../words";

interface Props {
  puzzle: Puzzle;
  judged: Judged;
  scenes: SearchScene[];
}

export function OwnSearch({ puzzle, judged, scenes }: Props): VNode {
  const at = placeIn(judged, scenes);
  const last = scenes.length - 1;
  const { text, line, isWrong, pictures } = scenes[at] as SearchScene;
  const sourceLines = exercise.value.judging.latest?.input.split("\n") ?? [];
  return (
    <div class="stack own-search">
      <div class="pictures">
        {pictures.map(({ caption, board, turn }, index) => (
          <figure key={index}>
            <small>{caption}</small>
            <BoardView puzzle={puzzle} board={board} turn={turn} pace={1.5} />
          </figure>
        ))}
      </div>
      <pre>{line ? `${line} | ${sourceLines[line - 1]?.trim()}` : " "}</pre>
      <Stepper
        at={at}
        count={scenes.length}
        text={text}
        mood={isWrong ? "lost" : ""}
        onSeek={(to) => goToScene(judged, to)}
      />
      <div class="row ends">
        <span class="faint">{`${at + 1}/${scenes.length}`}</span>
        {last > 0 && (
          <Button class="quiet" onClick={() => goToScene(judged, at === last ? 0 : last)}>
            {at === last ? say("Follow your search from its start") : say("Go to the wrong step")}
          </Button>
        )}
      </div>
    </div>
  );
}
