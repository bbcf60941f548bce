// CodeMirror on a document. It is a module of its own, so that only a student downloads it.

import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, indentLess, indentMore } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { java } from "@codemirror/lang-java";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import {
  bracketMatching,
  type IndentContext,
  indentOnInput,
  indentService,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { Annotation, Compartment } from "@codemirror/state";
import {
  type Command,
  Decoration,
  EditorView,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { Document } from "../store/document";
import { difference } from "../store/history";
import { undoByKey } from "./document";

const INDENT = "    ";
const SYNTAXES = { python, pypy: python, javascript, java, kotlin: java };
const HIGHLIGHT = Decoration.line({ class: "search-line" });
/** Marks a change that the document already has. */
const fromStore = Annotation.define<true>();

export interface Options {
  document: Document;
  language: string;
  /** Says whether it has taken a text that is pasted over all the code, which then stays out of this document. */
  onPaste(text: string): boolean;
  run(): void;
}

/** `if a: b` opens no block, though Python's own indentation takes it for one. */
function afterOneLiner(context: IndentContext, at: number): number | undefined {
  const { text, from } = context.lineAt(at, -1);
  const code = text.replace(/"[^"]*"|'[^']*'/g, "_").replace(/#.*/, "");
  const isOneLiner = /^\s*(if|elif|else|for|while|def|with|try|except)\b.*:.*[^\s:,([{\\]\s*$/.test(
    code,
  );
  const isClosed = code.split(/[([{]/).length === code.split(/[)\]}]/).length;
  return context.simulatedBreak !== null && isOneLiner && isClosed
    ? context.lineIndent(from, -1)
    : undefined;
}

export class CodeMirror {
  private readonly view: EditorView;
  private readonly attributes = new Compartment();
  private readonly highlighted = new Compartment();

  constructor(parent: HTMLElement, { document, language, onPaste, run }: Options) {
    const tab: Command = (view) => {
      const { from, empty } = view.state.selection.main;
      const line = view.state.doc.lineAt(from);
      if (!empty || !line.text.slice(0, from - line.from).trim()) return indentMore(view);
      view.dispatch(view.state.replaceSelection(INDENT));
      return true;
    };
    const extensions = [
      lineNumbers(),
      lintGutter(),
      highlightActiveLineGutter(),
      highlightSpecialChars(),
      indentUnit.of(INDENT),
      indentOnInput(),
      SYNTAXES[language as keyof typeof SYNTAXES] === python ? indentService.of(afterOneLiner) : [],
      bracketMatching(),
      closeBrackets(),
      syntaxHighlighting(classHighlighter),
      // The other languages are near enough to C++ for its colours.
      (SYNTAXES[language as keyof typeof SYNTAXES] ?? cpp)(),
      keymap.of([
        { key: "Mod-Enter", run: () => run() ?? true },
        { key: "Tab", run: tab, shift: indentLess },
        ...closeBracketsKeymap,
        ...defaultKeymap,
      ]),
      this.attributes.of([]),
      this.highlighted.of([]),
      EditorView.domEventHandlers({
        keydown: (event) => undoByKey(document, event),
        paste: (event, { state }) => {
          const { from, to } = state.selection.main;
          const isOverAll = !(state.sliceDoc(0, from) + state.sliceDoc(to)).trim();
          return isOverAll && onPaste(event.clipboardData?.getData("text/plain") ?? "");
        },
      }),
      EditorView.updateListener.of(({ docChanged, transactions, state, view }) => {
        if (!docChanged || transactions.some((change) => change.annotation(fromStore))) return;
        const isKey = transactions.every(
          (change) => change.isUserEvent("input.type") && change.startState.selection.main.empty,
        );
        document.type(state.doc.toString(), view.composing || isKey);
      }),
    ];
    this.view = new EditorView({ parent, doc: document.text, extensions });
  }

  show(text: string, label: string): void {
    const { state } = this.view;
    const [from, removed, insert] = difference(state.doc.toString(), text.replace(/\r\n?/g, "\n"));
    const attributes = EditorView.contentAttributes.of({
      id: "source",
      "aria-label": label,
      autocomplete: "off",
    });
    if (this.view.contentDOM.ariaLabel !== label)
      this.view.dispatch({ effects: this.attributes.reconfigure(attributes) });
    if (!removed && !insert) return;
    this.view.dispatch({
      changes: { from, to: from + removed, insert },
      selection: { anchor: from + insert.length },
      scrollIntoView: this.view.hasFocus,
      annotations: fromStore.of(true),
    });
  }

  mark(marks: [line: number, message: string][]): void {
    const { state } = this.view;
    const diagnostics = marks.map(([number, message]) => {
      const { from, to, text } = state.doc.line(Math.min(number, state.doc.lines));
      return {
        from: from + Math.max(text.search(/\S/), 0),
        to,
        message,
        severity: "error" as const,
      };
    });
    this.view.dispatch(setDiagnostics(state, diagnostics));
  }

  /** Colours one line or none, and scrolls to it without moving the page. */
  highlight(number: number | undefined): void {
    const { state, scrollDOM } = this.view;
    const lines = number && number <= state.doc.lines ? [state.doc.line(number)] : [];
    const decorations = Decoration.set(lines.map(({ from }) => HIGHLIGHT.range(from)));
    // Once the text is edited the line may be another, so it is no longer coloured.
    const whileUnchanged = EditorView.decorations.of((view) =>
      view.state.doc === state.doc ? decorations : Decoration.none,
    );
    this.view.dispatch({ effects: this.highlighted.reconfigure(whileUnchanged) });
    for (const { from } of lines)
      scrollDOM.scrollTop = this.view.lineBlockAt(from).top - scrollDOM.clientHeight / 2;
  }

  goTo(line: number): void {
    const { doc } = this.view.state;
    this.view.dispatch({
      selection: { anchor: doc.line(Math.min(line, doc.lines)).from },
      scrollIntoView: true,
    });
    this.view.focus();
  }

  close(): void {
    this.view.destroy();
  }
}
