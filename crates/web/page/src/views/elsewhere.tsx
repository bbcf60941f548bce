// How to judge what the page cannot.

import type { VNode } from "preact";
import { about } from "../engine";
import { nameOf, RUNNABLE } from "../judge/languages";
import { Button, IconButton } from "../parts/controls";
import { copy, download } from "../parts/files";
import { carryOver, exercise, fileNameOfCode, saveCode } from "../store/judge";
import { choiceOf, isVariant } from "../store/variants";
import { say } from "../words";
import { VARIANT_FILE } from "./variant";

export function Elsewhere(): VNode {
  const { id } = exercise.value.language;
  const values = { language: nameOf(id), languages: RUNNABLE.map(nameOf).join(", ") };
  return (
    <>
      <p>{say("This page cannot run {language}. It runs {languages}.", values)}</p>
      {id === "pypy" && RUNNABLE.includes("python") && (
        <Button class="primary" onClick={() => carryOver({ language: "python" })}>
          {say("Use Python for this code")}
        </Button>
      )}
      <CommandSteps />
    </>
  );
}

export function CommandSteps(): VNode {
  const { puzzle, problem, language } = exercise.value;
  const { command } = about(puzzle);
  const name = fileNameOfCode();
  const flags = `--problem ${isVariant(problem) ? VARIANT_FILE : problem}${language.id === "pypy" ? " --language pypy" : ""}`;
  return (
    <ol class="steps">
      {DOWNLOAD_ADDRESS ? (
        <li>
          {say("Get the command for your system:")}{" "}
          <a href={DOWNLOAD_ADDRESS} rel="noreferrer">
            {DOWNLOAD_ADDRESS}
          </a>
        </li>
      ) : (
        <li>
          {say(
            "Get Lockstep's source from whoever gave you this page, and install Rust from rustup.rs. Then, in the source's folder:",
          )}
          <Command text={`cargo install --locked --path crates/${command}`} />
        </li>
      )}
      <li>
        <Button icon="save" onClick={saveCode}>
          {say("Save {name}", { name })}
        </Button>
        {isVariant(problem) && (
          <Button
            icon="save"
            onClick={() =>
              download(VARIANT_FILE, "application/toml", `${choiceOf(puzzle, problem)}`)
            }
          >
            {say("Save {name}", { name: VARIANT_FILE })}
          </Button>
        )}
      </li>
      <li>
        {say("In that file's folder:")}
        <Command
          text={`${command} judge ${flags} ${/^[\p{L}\p{N}_.+-]+$/u.test(name) ? name : `"${name}"`}`}
        />
      </li>
    </ol>
  );
}

function Command({ text }: { text: string }): VNode {
  return (
    <div class="row middle">
      <pre class="grow">{text}</pre>
      <IconButton icon="copy" label={say("Copy")} onClick={() => copy(text)} />
    </div>
  );
}
