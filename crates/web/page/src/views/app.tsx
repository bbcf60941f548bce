// The frame round the views: the tabs above, and running jobs and messages below.

import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Sprite } from "../board/board";
import { about, PUZZLES } from "../engine";
import { Button, IconButton, OpenButton, once } from "../parts/controls";
import { download } from "../parts/files";
import { Alert, Prose } from "../parts/messages";
import { type Job, running } from "../store/jobs";
import { language } from "../store/locale";
import { dismiss, guarded, notice } from "../store/notices";
import { addressOf, go, lastOf, route, TABS, type Tab } from "../store/route";
import { FORM } from "../store/variants";
import { MAX_WORK_BYTES, openWork, saveWork } from "../store/work";
import { say } from "../words";
import { DesignView } from "./design";
import { EditView } from "./edit";
import { JudgeView } from "./judge";
import { LazyClassView } from "./lazy-class";
import { LearnView } from "./learn";
import { PackView } from "./pack";
import { PlayView } from "./play";
import { SwarmView } from "./swarm";

export function App(): VNode {
  const [{ puzzle, tab, item }, { locale }] = [route.value, language.value];
  const View = {
    play: PlayView,
    edit: EditView,
    design: item ? PackView : DesignView,
    judge: JudgeView,
    learn: LearnView,
    swarm: SwarmView,
    class: LazyClassView,
  }[tab];
  useLayoutEffect(() => {
    document.documentElement.lang = locale;
    document.title = `${nameOf(tab)} · ${about(puzzle).name} · Lockstep`;
  });
  useLayoutEffect(() => {
    scrollTo(0, 0);
    for (const element of document.querySelectorAll(".stage :is(.board, .finding), .chosen")) {
      element.scrollIntoView({ block: "nearest" });
    }
    // The steps of a lesson are one screen.
  }, [tab === "learn" ? puzzle : addressOf(route.value)]);
  return (
    <>
      <Masthead />
      <main class={`${tab} ${puzzle}`}>
        <View key={puzzle} />
      </main>
      <Colophon />
      <Foot />
    </>
  );
}

function nameOf(tab: Tab): string {
  return {
    play: say("Play"),
    edit: say("Edit"),
    design: say("Design"),
    judge: say("Judge"),
    learn: say("Learn"),
    swarm: say("Swarm"),
    class: say("Class"),
  }[tab];
}

function Masthead(): VNode {
  const current = route.value;
  const [locale, label] =
    language.value.locale === "ko" ? (["en", "English"] as const) : (["ko", "한국어"] as const);
  // Design opens with the form, and not with the pack that was last seen. Judge leads out of its own form.
  const open = (puzzle = current.puzzle, tab = current.tab) =>
    go(
      tab === "design" || (tab === current.tab && current.item === FORM)
        ? { puzzle, tab }
        : { ...lastOf(puzzle, tab), ...(tab === "class" && { level: undefined }) },
    );
  return (
    <header class="masthead">
      <h1>Lockstep</h1>
      <nav>
        {TABS.map((tab) => (
          <Button
            key={tab}
            id={`tab-${tab}`}
            aria-current={tab === current.tab}
            onClick={() => open(current.puzzle, tab)}
          >
            {nameOf(tab)}
          </Button>
        ))}
      </nav>
      <div class="switch">
        {PUZZLES.map((puzzle) => {
          const { name, kinds } = about(puzzle);
          return (
            <Button
              key={puzzle}
              id={puzzle}
              title={name}
              aria-label={name}
              aria-pressed={puzzle === current.puzzle}
              onClick={() => open(puzzle, current.tab === "swarm" ? "play" : current.tab)}
            >
              <Sprite kind={kinds.find((kind) => kind.isPiece) ?? kinds[0]} />
              <span>{name}</span>
            </Button>
          );
        })}
      </div>
      <Button id="locale" lang={locale} class="quiet" onClick={() => language.set({ locale })}>
        {label}
      </Button>
    </header>
  );
}

function Colophon(): VNode {
  return (
    <div class="colophon row middle">
      <Button icon="save" onClick={saveWork}>
        {say("Save all my work")}
      </Button>
      <OpenButton label={say("Open saved work")} open={openWork} maxBytes={MAX_WORK_BYTES} />
      {INLINE_WASM ? (
        <Button class="quiet" onClick={saveNotices}>
          {say("Licences")}
        </Button>
      ) : (
        <a href="NOTICES.txt">{say("Licences")}</a>
      )}
    </div>
  );
}

/** The page that is one file has no other to link to, so it carries the notices itself. */
function saveNotices(): void {
  download("NOTICES.txt", "text/plain", document.getElementById("notices")?.textContent ?? "");
}

function Foot(): VNode {
  const shown = notice.value;
  const undo = shown && "undo" in shown ? shown.undo : undefined;
  const takeBack = () => {
    dismiss();
    undo?.();
  };
  return (
    <footer>
      {running.value.map((job) => (
        <Progress key={job} job={job} />
      ))}
      <div id="toast" role="status">
        {shown &&
          ("text" in shown ? (
            <p>
              <Prose text={shown.text} />
            </p>
          ) : (
            <Alert of={shown.complaint} />
          ))}
        {undo && (
          <Button icon="undo" onClick={once(() => guarded(takeBack))}>
            {say("Undo")}
          </Button>
        )}
        {shown && <IconButton icon="close" label={say("Close")} onClick={dismiss} />}
      </div>
    </footer>
  );
}

function Progress({ job }: { job: Job<unknown> }): VNode {
  const { text, done } = job.progress.value;
  return (
    <div class="task">
      {done === null ? (
        <progress key="busy" aria-label={say("Working...")} />
      ) : (
        <progress value={done} aria-label={say("Working...")} />
      )}
      <span>
        <b>{job.name()}</b> {text()}
      </span>
      <Button onClick={() => job.cancel()}>{say("Cancel")}</Button>
    </div>
  );
}
