// Buttons and fields.

import { useSignal } from "@preact/signals";
import type { ComponentChildren, ComponentProps, VNode } from "preact";
import { useRef } from "preact/hooks";
import { say } from "../words";
import { type Opener, readFile } from "./files";
import { Icon, type IconName } from "./icon";

type ButtonProps = ComponentProps<"button"> & { icon?: IconName };

export function Button({ icon, children, ...rest }: ButtonProps): VNode {
  return (
    <button type="button" {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

export function IconButton({ label, ...rest }: ButtonProps & { label: string }): VNode {
  return <Button class={`square ${rest.icon}`} aria-label={label} title={label} {...rest} />;
}

const DOUBLE_CLICK_MS = 500;
const DOUBLE_CLICK_PIXELS = 10;

let lastClick: MouseEvent | undefined;

/** The second click of a double click lands on whatever has taken the place of what the first one removed. */
export function once(action: () => void): (event: MouseEvent) => void {
  return (click) => {
    const isSecond = click.detail > 1 || (click.detail === 1 && repeatsTheLast(click));
    lastClick = click;
    if (!isSecond) action();
  };
}

/** Not every browser counts two clicks on different buttons as a double click. */
function repeatsTheLast({ timeStamp, clientX, clientY }: MouseEvent): boolean {
  if (!lastClick || timeStamp - lastClick.timeStamp > DOUBLE_CLICK_MS) return false;
  return Math.hypot(clientX - lastClick.clientX, clientY - lastClick.clientY) < DOUBLE_CLICK_PIXELS;
}

export function DeleteButton({ onClick }: { onClick: () => void }): VNode {
  // A field that lost the focus could reorder the list, and put another row's button under the pointer.
  const keepFocus = (event: MouseEvent) => event.preventDefault();
  return (
    <IconButton
      icon="trash"
      label={say("Delete")}
      onMouseDown={keepFocus}
      onClick={once(onClick)}
    />
  );
}

export function OpenButton(props: { label: string; open: Opener; maxBytes?: number }): VNode {
  const { label, open, maxBytes } = props;
  const input = useRef<HTMLInputElement>(null);
  const onChange = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    readFile(currentTarget.files?.[0], open, maxBytes);
    currentTarget.value = "";
  };
  return (
    <>
      <Button icon="open" onClick={() => input.current?.click()}>
        {label}
      </Button>
      <input ref={input} type="file" hidden onChange={onChange} />
    </>
  );
}

export function Field({ label, children }: { label: string; children: ComponentChildren }): VNode {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: it is among the children
    <label class="field">
      <span>{label}</span>
      {children}
    </label>
  );
}

export function Select(props: {
  id: string;
  label: string;
  options: [value: string, label: string][];
  value: string;
  onChange: (value: string) => void;
}): VNode {
  const { id, label, options, value, onChange } = props;
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {options.map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
    </div>
  );
}

export function Checkbox(props: {
  label: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}): VNode {
  const { label, checked, onChange } = props;
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={checked}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      {label}
    </label>
  );
}

/** A number that takes effect once it is whole, so that the 1 of 12 does not. */
export function NumberField(props: {
  label: string;
  value: number;
  max: number;
  disabled?: boolean;
  onChange: (value: number) => void;
}): VNode {
  const { label, value, max, disabled, onChange } = props;
  const typed = useSignal<string | undefined>(undefined);
  return (
    <Field label={label}>
      <input
        type="number"
        required
        min={1}
        max={max}
        disabled={disabled}
        value={typed.value ?? value}
        onInput={(event) => {
          typed.value = event.currentTarget.value;
        }}
        onChange={({ currentTarget }) => {
          if (currentTarget.reportValidity()) onChange(currentTarget.valueAsNumber);
          typed.value = undefined;
        }}
      />
    </Field>
  );
}

/** A name that takes effect at each key. Until it is left it shows what was typed, spaces and all. */
export function NameInput(props: {
  label: string;
  value: string;
  /** All the keys until it is left are one `step`. */
  onInput: (value: string, step: object) => void;
}): VNode {
  const typed = useSignal<{ text: string; step: object } | undefined>(undefined);
  return (
    <input
      type="text"
      aria-label={props.label}
      title={props.label}
      value={typed.value?.text ?? props.value}
      onInput={({ currentTarget: { value: text } }) => {
        typed.value = { text, step: typed.value?.step ?? {} };
        props.onInput(text, typed.value.step);
      }}
      onBlur={() => {
        typed.value = undefined;
      }}
    />
  );
}
