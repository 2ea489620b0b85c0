// A browser that translates the page swaps our text nodes for its own, and Preact would go on
// updating ones that nobody sees. So ours are put back, emptied, beside the translation. When
// Preact next changes that element the translation is dropped, and the browser makes a new one.
import { options } from "preact";

interface Translated {
  /** What our emptied nodes said. */
  ours: Map<Text, string>;
  theirs: Set<Node>;
}

const translated = new WeakMap<Node, Translated>();

function holderOf({ type, target }: MutationRecord): Node | null {
  return type === "characterData" ? target.parentNode : target;
}

function dropTranslation(holder: Node, rewritten?: Set<Node>): void {
  const { ours = [], theirs = [] } = translated.get(holder) ?? {};
  translated.delete(holder);
  for (const node of theirs) if (node.parentNode === holder) holder.removeChild(node);
  for (const [node, words] of ours) {
    if (!rewritten?.has(node)) node.data = words;
    // Added afresh, so that the browser notices it.
    node.replaceWith(node);
  }
}

function keepOurText(holder: Node, records: MutationRecord[]): void {
  const { ours, theirs }: Translated = translated.get(holder) ?? {
    ours: new Map(),
    theirs: new Set(),
  };
  const added = records.flatMap((record) => Array.from(record.addedNodes));
  // "Show original" brings our own nodes back.
  if (added.some((node) => ours.has(node as Text))) {
    dropTranslation(holder);
    return;
  }
  for (const node of added) if (node instanceof Text || node.nodeName === "FONT") theirs.add(node);
  // Newest first, so that each node finds its old neighbour, and ends with its oldest words.
  for (const { target, oldValue, removedNodes, nextSibling } of records.reverse()) {
    if (target instanceof Text && !theirs.has(target)) ours.set(target, oldValue ?? "");
    for (const node of Array.from(removedNodes)) {
      if (!(node instanceof Text) || theirs.has(node)) continue;
      if (!ours.has(node)) ours.set(node, node.data);
      node.data = "";
      holder.insertBefore(node, nextSibling?.parentNode === holder ? nextSibling : null);
    }
  }
  if (ours.size > 0) translated.set(holder, { ours, theirs });
}

function followBrowser(records: MutationRecord[]): void {
  const byHolder = new Map<Node, MutationRecord[]>();
  // A node that was rewritten and then taken out no longer knows where it was.
  const takenFrom = new Map<Node, Node>();
  for (const { removedNodes, target } of records) {
    for (const node of Array.from(removedNodes)) takenFrom.set(node, target);
  }
  for (const record of records) {
    const holder = holderOf(record) ?? takenFrom.get(record.target);
    if (holder) byHolder.set(holder, [...(byHolder.get(holder) ?? []), record]);
  }
  for (const [holder, changes] of byHolder) keepOurText(holder, changes);
}

function followPreact(records: MutationRecord[]): void {
  const rewritten = new Set(records.map(({ target }) => target));
  for (const holder of records.map(holderOf)) if (holder) dropTranslation(holder, rewritten);
}

/** Call it after the first drawing. From then on, a change made outside a drawing is not ours. */
export function keepTranslatedTextLive(root: HTMLElement): void {
  const watcher = new MutationObserver((records) => {
    followBrowser(records);
    watcher.takeRecords();
  });
  watcher.observe(root, { childList: true, characterDataOldValue: true, subtree: true });
  options.debounceRendering = (draw) =>
    queueMicrotask(() => {
      followBrowser(watcher.takeRecords());
      watcher.takeRecords();
      draw();
      followPreact(watcher.takeRecords());
      watcher.takeRecords();
    });
}
