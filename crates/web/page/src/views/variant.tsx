// The form in which a teacher makes a variant, and the buttons that hand one out.

import type { VNode } from "preact";
import { about } from "../engine";
import type { Puzzle } from "../engine/types";
import { Button, Field, OpenButton, Select } from "../parts/controls";
import { download, requireWholeText } from "../parts/files";
import { Alert, Remarks } from "../parts/messages";
import { copyLink } from "../store/link";
import { guarded } from "../store/notices";
import { route } from "../store/route";
import { faultOf, fields, fileOf, makeTests, openVariant, preview } from "../store/variants";
import { type Complaint, pick, say } from "../words";

export const VARIANT_FILE = "variant.toml";

export function VariantView(): VNode {
  const { puzzle } = route.value;
  const [{ kinds, problems, sides, groups }, typed, text] = [
    about(puzzle),
    fields(puzzle),
    fileOf(puzzle).value,
  ];
  const [fault, job] = [faultOf(puzzle, text), preview(puzzle).of(text)];
  const field = (key: string, label: string, usual: string | number = "") => (
    <Field key={key} label={label}>
      <input
        type="text"
        class={["title", "label", "text", "languages"].includes(key) ? "" : "short"}
        autocapitalize="off"
        placeholder={`${usual}`}
        value={typed.value[key] ?? ""}
        onInput={(event) => typed.set({ [key]: event.currentTarget.value })}
      />
    </Field>
  );
  return (
    <div class="columns student">
      <section class="card stack variant">
        <h2>{say("Set a variant")}</h2>
        <p class="faint">{say("An empty field keeps what the problem has.")}</p>
        <div class="row">
          <Select
            id="base"
            label={say("Problem")}
            options={problems.map((number) => [`${number}`, `${number}`])}
            value={typed.value.base ?? `${problems[0]}`}
            onChange={(base) => typed.set({ base })}
          />
          {field("title", say("Title"))}
        </div>
        <div class="row">
          {field("max_moves", say("Move limit"))}
          {field("least", say("Shortest side"), sides[0])}
          {field("most", say("Longest side"), sides[1])}
        </div>
        <div class="row">
          {kinds.map(
            ({ symbol, name, exactly }) =>
              exactly !== null &&
              field(`counts ${symbol}`, say("{name}: how many", { name }), exactly),
          )}
        </div>
        <div class="row">
          {kinds.map(({ symbol, name }) =>
            field(`symbols ${symbol}`, say("{name}: symbol", { name }), symbol),
          )}
        </div>
        <div class="row">
          {field("cases", say("Boards in an input"))}
          {field("label", say("Label before each answer"), "Case #{case}:")}
        </div>
        <div class="row">
          {field("time_limit", say("Seconds"), 2)}
          {field("memory_limit", "MiB", 512)}
        </div>
        <div class="row">
          {groups.map(([id, name]) => field(`points ${id}`, say("{name}: points", { name })))}
        </div>
        {field("text", say("Your own words, above the statement"))}
        <div class="row">
          {field("languages", say("Languages"), "c cpp java python")}
          <Select
            id="show-base"
            label={say("The number of the problem")}
            options={[
              ["", say("Shown")],
              ["false", say("Left out")],
            ]}
            value={typed.value.show_base ?? ""}
            onChange={(show_base) => typed.set({ show_base })}
          />
        </div>
      </section>
      <section class="card stack">
        {fault ? (
          <Alert of={inFormsTerms(fault)} />
        ) : (
          <div class="row">
            <Button class="primary" onClick={() => openVariant(puzzle, text)}>
              {say("See it as a student")}
            </Button>
            <Button onClick={() => makeTests(puzzle)}>{say("Make its tests")}</Button>
            <HandOut puzzle={puzzle} text={text} />
          </div>
        )}
        <Remarks job={job} />
        <ul>
          {job?.result.value?.map(({ id, name, points, tests }) => (
            <li key={id}>
              {say("{name}. Points: {points}. Tests: {tests}.", {
                name: pick(name),
                points,
                tests,
              })}
            </li>
          ))}
        </ul>
        <details>
          <summary>{VARIANT_FILE}</summary>
          <pre id="variant">{text}</pre>
        </details>
        <OpenButton
          label={say("Open a variant's file")}
          open={(...file) => openVariant(puzzle, requireWholeText(...file))}
        />
      </section>
    </div>
  );
}

export function HandOut({ puzzle, text }: { puzzle: Puzzle; text: string }): VNode {
  return (
    <>
      <Button
        icon="link"
        onClick={() => guarded(() => copyLink({ puzzle, kind: "variant", text }))}
      >
        {say("Copy a link")}
      </Button>
      <Button icon="save" onClick={() => download(VARIANT_FILE, "application/toml", text)}>
        {say("Save {name}", { name: VARIANT_FILE })}
      </Button>
    </>
  );
}

/** The teacher has seen no TOML, so the fault names the form's own field, in place of a line of the file. */
function inFormsTerms(fault: Complaint): Complaint {
  return () => {
    const { message, help, place } = fault();
    const fields: Record<string, string> = {
      title: say("Title"),
      max_moves: say("Move limit"),
      sides: `${say("Shortest side")}, ${say("Longest side")}`,
      counts: say("How many pieces"),
      symbols: say("Symbols"),
      cases: say("Boards in an input"),
      label: say("Label before each answer"),
      points: say("Points"),
      time_limit: say("Seconds"),
      memory_limit: "MiB",
      text: say("Your own words, above the statement"),
      languages: say("Languages"),
    };
    const key = place?.text.split(" ")[0] ?? "";
    const why =
      key === "languages"
        ? say("choose among these: {ids}", { ids: message.split(": ").at(-1) ?? "" })
        : message;
    return { message: fields[key] ? `${fields[key]}: ${why}` : message, help };
  };
}
