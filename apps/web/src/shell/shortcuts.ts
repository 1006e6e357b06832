/** A key presses the visible control whose `aria-keyshortcuts` names it, so the two can never disagree. */
export function listenForShortcuts(): void {
  addEventListener('keydown', (event) => {
    if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    if (isTyping(event)) return;
    const scope = document.querySelector('dialog[open]') ?? document;
    const control = [...scope.querySelectorAll<HTMLElement>('[aria-keyshortcuts]')].find(
      (it) => it.getAttribute('aria-keyshortcuts')?.toLowerCase() === event.key?.toLowerCase() && it.offsetParent,
    );
    if (!control) return;
    event.preventDefault();
    if (control instanceof HTMLInputElement) control.focus();
    else control.click();
  });
}

/** In a field every key is typing, except a letter in an empty field for numbers. */
function isTyping({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof HTMLInputElement)) return false;
  return !(target.inputMode === 'numeric' && target.value === '' && /^[a-z?]$/i.test(key));
}
