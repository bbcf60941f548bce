// The Class screen is downloaded only when it is opened.

import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { guarded } from "../store/notices";
import { say } from "../words";

const loaded = signal<{ ClassView: () => VNode } | undefined>(undefined);

export function LazyClassView(): VNode {
  useEffect(() => {
    guarded(async () => {
      if (!INLINE_WASM) loaded.value = await import("../class/class");
    });
  }, []);
  if (INLINE_WASM)
    return (
      <p class="empty">{say("A class is marked on the site, and not in this single file.")}</p>
    );
  const View = loaded.value?.ClassView;
  return View ? <View /> : <p class="empty">{say("Working...")}</p>;
}
