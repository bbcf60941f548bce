// The counterparts of the flags of `grade`.

import type { VNode } from "preact";
import type { ClassSettings, Locale } from "../engine/types";
import { Checkbox, Field, Select } from "../parts/controls";
import { guarded } from "../store/notices";
import { say } from "../words";
import type { Homework } from "./homework";

export function SettingsForm({ homework }: { homework: Homework }): VNode | null {
  const given = homework.given.value;
  if (!given) return null;
  const { settings } = given;
  const set = (change: Partial<ClassSettings>) =>
    guarded(() => homework.change({ settings: { ...settings, ...change } }));
  const number = (
    label: string,
    key: "latePenalty" | "outOf" | "seed",
    min: number,
    max: number,
  ) => (
    <Field label={label}>
      <input
        key={settings[key]}
        type="number"
        {...{ min, max }}
        step={key === "seed" ? 1 : "any"}
        required={key === "seed"}
        defaultValue={settings[key] ?? ""}
        onChange={({ currentTarget: field }) =>
          field.reportValidity() && set({ [key]: field.value ? field.valueAsNumber : null })
        }
      />
    </Field>
  );
  return (
    <details open={Boolean(homework.fault.value)}>
      <summary>{say("Settings")}</summary>
      <div class="stack class-settings">
        <Select
          id="class-locale"
          label={say("Language of the reports")}
          options={[
            ["en", "English"],
            ["ko", "한국어"],
          ]}
          value={given.locale}
          onChange={(locale) => guarded(() => homework.change({ locale: locale as Locale }))}
        />
        <Select
          id="class-layout"
          label={say("Course site")}
          options={[
            ["", say("As the names show")],
            ["moodle", "Moodle"],
            ["canvas", "Canvas"],
            ["plain", say("A folder or a file for each student")],
          ]}
          value={settings.layout ?? ""}
          onChange={(layout) => set({ layout: (layout || null) as ClassSettings["layout"] })}
        />
        <Checkbox
          label={say("Count the latest attempt, and not the best")}
          checked={settings.keepsLatest}
          onChange={(keepsLatest) => set({ keepsLatest })}
        />
        {number(say("Percent off for late work"), "latePenalty", 0, 100)}
        {number(say("Scale the uploaded marks to"), "outOf", 0.01, 1e6)}
        <Field label={say("Column that gets the marks")}>
          <input
            key={settings.column}
            type="text"
            defaultValue={settings.column ?? ""}
            onChange={({ currentTarget }) => set({ column: currentTarget.value.trim() || null })}
          />
        </Field>
        {number(say("Seed of the private tests"), "seed", 0, Number.MAX_SAFE_INTEGER)}
        <p class="faint">{say("Another seed or language has every program judged again.")}</p>
      </div>
    </details>
  );
}
