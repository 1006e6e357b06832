import type { ComponentChildren, Ref, VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { ErrorLine } from './error-line.js';
import { keepInView } from './keep-in-view.js';

interface FieldProps {
  readonly label: string;
  readonly value: string;
  readonly onInput: (value: string) => void;
  readonly error?: string;
  readonly note?: ComponentChildren;
  readonly placeholder?: string;
  readonly isNumber?: boolean;
  readonly hidesLabel?: boolean;
  /** What Enter does in a `Form`: go on to the next such field, submit, or only put the keyboard away. */
  readonly enter?: 'next' | 'go' | 'done';
}

export function Field(props: FieldProps): VNode {
  const { label, value, onInput, error, note, placeholder, isNumber, hidesLabel, enter = 'done' } = props;
  const id = useId();
  const field = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (error && field.current?.matches(':focus-within')) keepInView(field.current);
  }, [error, value]);
  return (
    <div ref={field} class="field">
      <label for={id} class={hidesLabel ? 'unseen' : undefined}>
        {label}
      </label>
      <input
        id={id}
        type="text"
        dir={isNumber ? undefined : 'auto'}
        value={value}
        placeholder={placeholder}
        inputMode={isNumber ? 'numeric' : undefined}
        enterkeyhint={enter}
        autocomplete="off"
        autocapitalize={placeholder ? undefined : 'off'}
        aria-invalid={error !== undefined}
        aria-describedby={`${id}-note`}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
      <small id={`${id}-note`} class={error ? 'error' : undefined} aria-live="polite">
        {error ?? note}
      </small>
    </div>
  );
}

export type Option<T extends string> = readonly [value: T, label: string];

interface ChooserProps<T extends string> {
  readonly label: string;
  readonly value: T;
  readonly options: readonly Option<T>[];
  readonly onChange: (value: T) => void;
  readonly note?: string;
  readonly hidesLabel?: boolean;
}

/** The browser's own menu lies unseen over the chosen words, which can then wrap where it would cut them. */
export function Select<T extends string>(props: ChooserProps<T> & { readonly menu?: Ref<HTMLSelectElement> }): VNode {
  const { label, value, options, onChange, note, hidesLabel, menu } = props;
  const id = useId();
  return (
    <div class="field">
      <label for={id} class={hidesLabel ? 'unseen' : undefined}>
        {label}
      </label>
      <div class="select">
        <span aria-hidden="true">{options.find(([option]) => option === value)?.[1]}</span>
        <select ref={menu} id={id} value={value} onChange={(event) => onChange(event.currentTarget.value as T)}>
          {options.map(([option, text]) => (
            <option key={option} value={option}>
              {text}
            </option>
          ))}
        </select>
      </div>
      <small>{note}</small>
    </div>
  );
}

/** A few options, all in view. */
export function Segments<T extends string>({ label, value, options, onChange, note }: ChooserProps<T>): VNode {
  const name = useId();
  return (
    <fieldset class="field">
      <legend>{label}</legend>
      <div class="segments">
        {options.map(([option, text]) => (
          <label key={option}>
            <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
            {text}
          </label>
        ))}
      </div>
      <small>{note}</small>
    </fieldset>
  );
}

interface SwitchProps {
  readonly label: string;
  readonly value: boolean;
  readonly onChange: (value: boolean) => void;
  readonly note?: string;
}

export function Switch({ label, value, onChange, note }: SwitchProps): VNode {
  return (
    <label class="switch">
      <span>
        {label} {note && <small>{note}</small>}
      </span>
      <input type="checkbox" role="switch" checked={value} aria-checked={value} onChange={() => onChange(!value)} />
    </label>
  );
}

/** The props by which a switch or a chooser shows a remembered choice, and changes it. */
export function bound<T>(choice: { value: T }): { value: T; onChange: (value: T) => void } {
  return {
    value: choice.value,
    onChange(value) {
      choice.value = value;
    },
  };
}

interface FormProps {
  /** On the button, which stays in view. */
  readonly action: string;
  /** What is wrong with the form as a whole. */
  readonly error?: string;
  /** Why the last try was turned down. */
  readonly refusal?: string;
  readonly onSubmit: () => void;
  /** A lesser button beside it, which needs the fields to be right as well. */
  readonly other?: { readonly action: string; readonly onSubmit: () => void };
  readonly children: ComponentChildren;
}

/** Enter leaves the screen only from a field that says so. */
function followEnter(event: KeyboardEvent): void {
  const input = event.target;
  // Safari's Enter that ends an IME composition differs from any other only in its `keyCode`.
  const isComposing = event.isComposing || event.keyCode === 229;
  if (event.key !== 'Enter' || isComposing || !(input instanceof HTMLInputElement)) return;
  if (input.enterKeyHint === 'go' || input.type === 'file') return;
  event.preventDefault();
  const run = [...(input.form?.querySelectorAll<HTMLInputElement>('[enterkeyhint="next"]') ?? [])];
  const next = run.includes(input) ? run[run.indexOf(input) + 1] : undefined;
  if (next) next.focus();
  else if (input.type === 'text' && matchMedia('(pointer: coarse)').matches) input.blur();
}

/** Submitting with a field marked wrong goes to that field instead. */
export function Form({ action, error, refusal, onSubmit, other, children }: FormProps): VNode {
  const form = useRef<HTMLFormElement>(null);
  const checked =
    (submit: () => void) =>
    (event: Event): void => {
      event.preventDefault();
      const invalid = form.current?.querySelector<HTMLElement>('[aria-invalid="true"]');
      for (const fold of form.current?.querySelectorAll('details') ?? []) fold.open ||= fold.contains(invalid ?? null);
      invalid?.focus();
      if (invalid) keepInView(invalid.closest('.field'));
      else submit();
    };
  return (
    <form ref={form} class="stack" onSubmit={checked(onSubmit)} onKeyDown={followEnter}>
      {children}
      <div class="pinned stack">
        <ErrorLine text={error ?? refusal} isCard />
        <div class="form-actions">
          {other && (
            <button type="button" class={error ? 'action off' : 'action safe'} onClick={checked(other.onSubmit)}>
              <strong>{other.action}</strong>
            </button>
          )}
          <button type="submit" class={error ? 'action off' : 'action go'}>
            <strong>{action}</strong>
          </button>
        </div>
      </div>
    </form>
  );
}
