/** A key presses the visible control whose `aria-keyshortcuts` names it, so the two can never disagree. */
export function listenForShortcuts(): void {
  addEventListener('keydown', (event) => {
    const { key, target } = event;
    if (event.repeat || event.ctrlKey || event.metaKey || event.altKey || !key) return;
    // In a field every key is typing, and on a control Enter presses that control.
    if (
      (target as Element).matches(
        key === 'Enter' ? 'input, select, a, button, summary' : '[type="text"], textarea, select',
      )
    )
      return;
    const control = [...document.querySelectorAll<HTMLElement>('[aria-keyshortcuts]')].find(
      (it) =>
        it.getAttribute('aria-keyshortcuts')?.toLowerCase().split(' ').includes(key.toLowerCase()) &&
        it.offsetParent &&
        !it.closest('[inert]'),
    );
    if (!control) return;
    event.preventDefault();
    control.click();
  });
}
