// The command that marks the programs which the page has not.

import type { VNode } from "preact";
import { about } from "../engine";
import { Button } from "../parts/controls";
import { copy, download } from "../parts/files";
import { guarded } from "../store/notices";
import { VARIANT_FILE } from "../views/variant";
import { say } from "../words";
import type { Homework } from "./homework";
import type { Given } from "./kept";

/** No quoting makes other characters plain text in every shell. */
const PLAIN = /^[\p{L}\p{N}_][\p{L}\p{N}_ .,()+-]*$/u;

export function LeftOver({ homework }: { homework: Homework }): VNode | null {
  const given = homework.given.value;
  if (!given) return null;
  const { problem } = given;
  const command = `${about(homework.puzzle).command} ${argumentsOf(given).join(" ")}`;
  return (
    <section id="left-over" class="card stack">
      <h2>{say("What the page could not mark")}</h2>
      <p>
        {say(
          "Those marks are left empty. Enter them yourself, or save the full table and run this beside your files, on Linux or in WSL. It marks the whole class by the same tests, with your scores and comments.",
        )}
      </p>
      <pre class="wrapped">{command}</pre>
      <div class="row">
        <Button icon="copy" onClick={() => copy(command)}>
          {say("Copy the command")}
        </Button>
        {typeof problem === "string" && (
          <Button icon="save" onClick={() => download(VARIANT_FILE, "text/plain", problem)}>
            {say("Save {name}", { name: VARIANT_FILE })}
          </Button>
        )}
        <Button icon="restart" onClick={() => guarded(() => homework.retry())}>
          {say("Try again")}
        </Button>
      </div>
    </section>
  );
}

function argumentsOf({ problem, locale, settings, download, roster }: Given): string[] {
  const { seed, layout, keepsLatest, latePenalty, column, outOf } = settings;
  const quoted = (text: string, standIn: string) => (PLAIN.test(text) ? `"${text}"` : standIn);
  const flags = {
    problem: typeof problem === "string" ? VARIANT_FILE : problem,
    seed,
    lang: locale,
    layout,
    keep: keepsLatest ? "latest" : null,
    "late-penalty": latePenalty,
    adjust: "adjustments.csv",
    csv: "all-marks.csv",
    ...(roster
      ? {
          roster: quoted(roster.name, "WORKSHEET"),
          upload: "upload",
          column: column && quoted(column, "COLUMN"),
          "out-of": outOf,
        }
      : { feedback: "reports" }),
  };
  const chosen = Object.entries(flags).filter(([, value]) => value !== null);
  return [
    `grade ${quoted(download?.name ?? "", "DOWNLOAD.zip")} --per-student`,
    ...chosen.map(([flag, value]) => `--${flag} ${value}`),
  ];
}
