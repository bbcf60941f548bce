// The files of a class: the download, the worksheet, and perhaps a variant.

import { decode } from "lockstep-wasm";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { Puzzle } from "../engine/types";
import { Button, IconButton } from "../parts/controls";
import { requireSize, requireWholeText } from "../parts/files";
import { dismiss, guarded } from "../store/notices";
import { go } from "../store/route";
import { faultOf, keepVariant } from "../store/variants";
import { Refusal, say } from "../words";
import { type Homework, homeworkOf } from "./homework";
import type { Given } from "./kept";

/** The download is held in memory, twice. */
const MAX_BYTES = 256 << 20;

export function FilesCard({ homework }: { homework: Homework }): VNode {
  const input = useRef<HTMLInputElement>(null);
  const { download, roster } = homework.given.value ?? {};
  const onChange = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    take(homework, [...(currentTarget.files ?? [])]);
    currentTarget.value = "";
  };
  return (
    <>
      <dl class="class-files">
        <dt>{say("Download (.zip)")}</dt>
        <dd>{download?.name ?? say("(nothing)")}</dd>
        <dt>{say("Worksheet or roster")}</dt>
        <dd class="row middle">
          {roster?.name ?? say("(nothing)")}
          {roster && (
            <IconButton
              icon="close"
              label={say("Leave out the worksheet")}
              onClick={() => guarded(() => homework.change({ roster: undefined }))}
            />
          )}
        </dd>
      </dl>
      <Button icon="open" class={download ? "" : "primary"} onClick={() => input.current?.click()}>
        {download ? say("Open newer files") : say("Open the files")}
      </Button>
      <input ref={input} type="file" multiple hidden onChange={onChange} />
    </>
  );
}

/** The properties of the element that they can be dropped on. */
export function dropClass(homework: Homework) {
  return {
    onDragOver: (event: DragEvent) => event.preventDefault(),
    onDrop: (event: DragEvent) => {
      event.preventDefault();
      take(homework, [...(event.dataTransfer?.files ?? [])]);
    },
  };
}

/** Each file's ending says what it is. */
function take(shown: Homework, files: File[]): void {
  guarded(async () => {
    dismiss();
    const { puzzle } = shown;
    const change: Partial<Given> = {};
    let { item } = shown;
    for (const file of files) {
      requireSize(file, MAX_BYTES);
      const bytes = new Uint8Array(await file.arrayBuffer());
      if (/\.toml$/i.test(file.name))
        item = variantIn(puzzle, requireWholeText(decode(bytes), file.name, bytes));
      else change[/\.zip$/i.test(file.name) ? "download" : "roster"] = { name: file.name, bytes };
    }
    go({ puzzle, tab: "class", item });
    await homeworkOf(puzzle, item).change(change);
  });
}

function variantIn(puzzle: Puzzle, text: string): string {
  const fault = faultOf(puzzle, text);
  if (fault) throw new Refusal(fault);
  return keepVariant(puzzle, text);
}
