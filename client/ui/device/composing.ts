// While a word is being composed, as in Japanese or Korean, Enter picks it and Escape drops it.

/** Safari ends the composition before it reports the key, which then has only this mark. */
const TAKEN_BY_KEYBOARD = 229;

/** So those keys neither send a form nor close a dialog. */
export function spareComposingKeys(): void {
  function spare(event: KeyboardEvent) {
    if (!event.isComposing && event.keyCode !== TAKEN_BY_KEYBOARD) return;
    if (event.key === "Enter") event.preventDefault();
    if (event.key === "Enter" || event.key === "Escape") event.stopPropagation();
  }
  addEventListener("keydown", spare, { capture: true });
}
