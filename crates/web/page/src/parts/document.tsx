// The controls of a document.

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Document } from "../store/document";
import type { Draft } from "../store/draft";
import { language } from "../store/locale";
import { say } from "../words";
import { Button, DeleteButton, Field, IconButton } from "./controls";

/** A browser takes seconds to lay out a text area of a million characters. */
const MAX_SHOWN_CHARACTERS = 300_000;
const EXCERPT_CHARACTERS = 2000;

type Undoable = Pick<Document, "canUndo" | "canRedo" | "undo" | "redo">;

/** Ctrl-Z and Ctrl-Y act on the document wherever the focus is, but for another one's text. */
export function UndoButtons({ document }: { document: Undoable }): VNode {
  useEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const isOwn = !(event.target as Element).closest("input, textarea, [contenteditable]");
      if (isOwn) undoByKey(document, event);
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [document]);
  return (
    <span class="row">
      <Button icon="undo" disabled={!document.canUndo} onClick={() => document.undo()}>
        {say("Undo")}
      </Button>
      <IconButton
        icon="redo"
        label={say("Redo")}
        disabled={!document.canRedo}
        onClick={() => document.redo()}
      />
    </span>
  );
}

/** The capital letter that is pressed with Ctrl or Command, if one is. */
export function shortcutOf(event: KeyboardEvent): string | undefined {
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return undefined;
  // With Hangul on, the key has a place and no Latin letter.
  return /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : event.code.slice(3);
}

export function undoByKey(document: Undoable, event: KeyboardEvent): void {
  const letter = shortcutOf(event);
  if (letter !== "Z" && letter !== "Y") return;
  event.preventDefault();
  if (letter === "Y" || event.shiftKey) document.redo();
  else document.undo();
}

export function TextBox(props: {
  id: string;
  label: string;
  document: Document;
  rows?: number;
  /** The line to scroll to, from 1. */
  line?: number;
}): VNode {
  const { id, label, document, rows = 9, line = 1 } = props;
  const [area, showsAll] = [useRef<HTMLTextAreaElement>(null), useSignal(false)];
  const isTyping = window.document.activeElement === area.current && !area.current?.readOnly;
  const isLong = document.text.length > MAX_SHOWN_CHARACTERS;
  const isCut = isLong && !showsAll.value && !isTyping;
  useEffect(() => {
    const box = area.current;
    if (!box || window.document.activeElement === box) return;
    box.scrollTop = (line - 1) * Number.parseFloat(getComputedStyle(box).lineHeight);
  }, [line]);
  return (
    <>
      <Field label={label}>
        <textarea
          ref={area}
          id={id}
          rows={rows}
          wrap="off"
          spellcheck={false}
          autocapitalize="off"
          autocomplete="off"
          autocorrect="off"
          readOnly={isCut}
          value={isCut ? `${document.text.slice(0, EXCERPT_CHARACTERS)}…` : document.text}
          onInput={(event) => document.type(event.currentTarget.value, event.isComposing)}
          onKeyDown={(event) => undoByKey(document, event)}
        />
      </Field>
      {isCut && (
        <Button
          onClick={() => {
            showsAll.value = true;
          }}
        >
          {say("Show all of this long text, to change it")}
        </Button>
      )}
    </>
  );
}

export function OtherCopies({ draft }: { draft: Draft }): VNode | null {
  const { others } = draft;
  if (others.length === 0) return null;
  return (
    <details class="others">
      <summary>
        {say("Other copies, from browser tabs or files: {count}", { count: others.length })}
      </summary>
      {others.map((copy) => (
        <div key={copy.id} class="stack">
          <pre>{copy.text.slice(0, EXCERPT_CHARACTERS)}</pre>
          <div class="row middle">
            <span class="faint grow">
              {new Date(copy.time).toLocaleString(language.value.locale)}
            </span>
            <Button onClick={() => draft.takeOver(copy)}>{say("Open it here")}</Button>
            <DeleteButton onClick={() => draft.forget(copy)} />
          </div>
        </div>
      ))}
    </details>
  );
}
