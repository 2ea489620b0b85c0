// The stylesheets of the parts that load late. The build calls addStylesheet in place of each
// import of a .css file that the first page does not need: see tools/stylesheets.mjs.

interface Stylesheet {
  /** Its place in the cascade, whichever part a player opens first. */
  rank: number;
  link?: HTMLLinkElement;
  arriving?: Promise<void>;
}

const sheets = new Map<string, Stylesheet>();

export function addStylesheet(url: string, rank: number): void {
  if (!sheets.has(url)) sheets.set(url, { rank });
}

/** Fails if one does not arrive. The next call asks for that one again. */
export async function fetchAddedStyles(): Promise<void> {
  for (const [url, sheet] of sheets) sheet.arriving ??= attach(url, sheet);
  await Promise.all([...sheets.values()].map(({ arriving }) => arriving));
}

function attach(href: string, sheet: Stylesheet): Promise<void> {
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
  const [next] = [...sheets.values()]
    .filter((other) => other.link && other.rank > sheet.rank)
    .sort((a, b) => a.rank - b.rank);
  sheet.link = document.head.insertBefore(link, next?.link ?? null);
  return new Promise((resolve, reject) => {
    link.onload = () => resolve();
    link.onerror = () => {
      link.remove();
      sheets.set(href, { rank: sheet.rank });
      reject(new Error(`${href} did not arrive.`));
    };
  });
}
