// The buttons and the slider that move through a replay.

import type { VNode } from "preact";
import { IconButton } from "../parts/controls";
import { say } from "../words";

interface Props {
  step: number;
  length: number;
  isRunning: boolean;
  caption?: string;
  /** Goes to a step at once, and from there runs on or stays. */
  onSeek: (to: number, isRunning: boolean) => void;
  /** Apart from `onSeek`, so that a single step can be animated. */
  onForward: () => void;
}

export function PlayerControls(props: Props): VNode {
  const { step, length, isRunning, caption, onSeek, onForward } = props;
  return (
    <fieldset class="player" aria-label={say("Replay")} disabled={length === 0}>
      <IconButton icon="back" label={say("Step back")} onClick={() => onSeek(step - 1, false)} />
      <IconButton
        icon={isRunning ? "pause" : "run"}
        label={isRunning ? say("Pause") : say("Play the replay")}
        onClick={() => onSeek(step === length ? 0 : step, !isRunning)}
      />
      <IconButton icon="next" label={say("Step forward")} onClick={onForward} />
      <input
        type="range"
        aria-label={say("Step")}
        min={0}
        max={length}
        value={step}
        onInput={(event) => onSeek(event.currentTarget.valueAsNumber, false)}
      />
      <output class="caption">{caption}</output>
    </fieldset>
  );
}
