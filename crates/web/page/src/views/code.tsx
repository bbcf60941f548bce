// The editor of the student's code, and the lines that are blamed in it.

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { otherLanguage } from "../judge/languages";
import type { CodeMirror } from "../parts/code-mirror";
import { Button } from "../parts/controls";
import { TextBox } from "../parts/document";
import { Prose } from "../parts/messages";
import { exercise, marks, receive, run } from "../store/judge";
import { guarded } from "../store/notices";
import { currentScene } from "../store/own-search";
import { pick, say } from "../words";

/** A shorter paste is a part of a program, whatever it looks like. */
const LINES_OF_A_PROGRAM = 4;

export function CodeEditor(): VNode {
  const { code, language } = exercise.value;
  const [parent, hasFailed] = [useRef<HTMLDivElement>(null), useSignal(false)];
  const [mirror, setMirror] = useState<CodeMirror>();
  useEffect(() => {
    const onPaste = (text: string) => {
      const isForeign =
        text.split("\n").length >= LINES_OF_A_PROGRAM && Boolean(otherLanguage(text, language.id));
      if (isForeign) guarded(() => receive(text));
      return isForeign;
    };
    const made = import("../parts/code-mirror").then(
      ({ CodeMirror }) =>
        parent.current &&
        new CodeMirror(parent.current, { document: code, language: language.id, onPaste, run }),
      () => {
        hasFailed.value = true;
      },
    );
    made.then((editor) => setMirror(editor ?? undefined));
    return () => void made.then((editor) => editor?.close());
  }, []);
  const [text, label] = [code.text, say("Source code")];
  const blamed = marks.value.map(({ line, text }): [number, string] => [line, pick(text)]);
  useLayoutEffect(() => mirror?.show(text, label), [mirror, text, label]);
  useLayoutEffect(() => mirror?.mark(blamed), [mirror, blamed.join()]);
  const searchLine = currentScene.value?.line ?? undefined;
  useLayoutEffect(() => mirror?.highlight(searchLine), [mirror, searchLine]);
  // A plain box does, if the editor cannot be downloaded.
  if (hasFailed.value) return <TextBox id="source" label={label} document={code} rows={18} />;
  return (
    <>
      <div class="code" ref={parent} />
      {blamed.map(([line, message]) => (
        <Button key={line} class="blamed" onClick={() => mirror?.goTo(line)}>
          <span>
            <Prose text={message} />
          </span>
        </Button>
      ))}
    </>
  );
}
