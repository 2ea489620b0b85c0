// A link can carry no header and cannot reach a worker, so a file is fetched and then handed over.
import { received, type Trouble } from "./api";

const REVOKE_AFTER_MS = 60_000;

/** Saves what a request answers with, under the name given or else the answer's own. */
export async function download(
  path: string,
  init?: RequestInit,
  name?: string,
): Promise<Trouble | null> {
  const { value, headers, trouble } = await received(path, init, (answer) => answer.blob());
  if (trouble) return trouble;
  const offered = headers?.get("Content-Disposition")?.split("UTF-8''")[1] ?? "";
  const link = document.createElement("a");
  link.href = URL.createObjectURL(value);
  link.download = name ?? decodeURIComponent(offered);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), REVOKE_AFTER_MS);
  return null;
}
