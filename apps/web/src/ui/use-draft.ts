import { useState } from 'preact/hooks';

/** State kept with this entry of the browser's history, so that a reload, or going on and back, loses no typing. */
export function useDraft<T>(key: string, first: () => T): [T, (value: T) => void] {
  const [draft, setDraft] = useState<T>(() => history.state?.[key] ?? first());
  const change = (value: T): void => {
    setDraft(value);
    history.replaceState({ ...history.state, [key]: value }, '');
  };
  return [draft, change];
}
