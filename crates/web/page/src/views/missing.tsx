import type { VNode } from "preact";
import { Button } from "../parts/controls";
import { go, route } from "../store/route";
import { say } from "../words";

export function MissingPack(): VNode {
  const { puzzle, tab } = route.value;
  return (
    <section class="card empty stack">
      <p>
        {say(
          "This browser has no such pack. It was deleted, or it is someone else's: ask them for “Copy a link”.",
        )}
      </p>
      <Button onClick={() => go({ puzzle, tab })}>{say("Go on without it")}</Button>
    </section>
  );
}
