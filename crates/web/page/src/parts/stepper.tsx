// What one step of a search does, and the buttons that go to the others.

import type { ComponentChildren, VNode } from "preact";
import { say } from "../words";
import { Button } from "./controls";
import { Prose } from "./messages";

interface Props {
  /** The step that is shown, from 0, and how many there are. */
  at: number;
  count: number;
  text: string;
  mood: "won" | "lost" | "";
  onSeek: (to: number) => void;
  /** What stands between the text and the buttons. */
  children?: ComponentChildren;
}

export function Stepper({ at, count, text, mood, onSeek, children }: Props): VNode {
  return (
    <>
      <p class="explanation" role="status" data-mood={mood}>
        <Prose text={text} />
      </p>
      {children}
      <div class="controls stepping">
        <Button icon="back" disabled={at === 0} onClick={() => onSeek(at - 1)}>
          {say("Step back")}
        </Button>
        <Button
          icon="next"
          class="primary"
          disabled={at + 1 === count}
          onClick={() => onSeek(at + 1)}
        >
          {say("Step forward")}
        </Button>
      </div>
    </>
  );
}
