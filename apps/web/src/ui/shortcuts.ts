/** A key presses the visible control whose `aria-keyshortcuts` names it, so the two can never disagree. */
export function listenForShortcuts(): void {
  addEventListener('keydown', (event) => {
    if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.target instanceof HTMLInputElement) return;
    const scope = document.querySelector('dialog[open]') ?? document;
    const control = [...scope.querySelectorAll<HTMLElement>('[aria-keyshortcuts]')].find(
      (it) => it.getAttribute('aria-keyshortcuts')?.toLowerCase() === event.key?.toLowerCase() && it.offsetParent,
    );
    if (!control) return;
    event.preventDefault();
    control.click();
  });
}
