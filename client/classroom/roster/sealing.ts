// Over plain http anybody on the network can read a request, and browsers withhold their own
// encryption there. So a list is put in a NaCl box that only the server can open.
import { type Answer, ask } from "../../net/api";
import { SEALED, type SealingKey } from "../../protocol";

/** Each server behind one address has a key of its own, so it may take a few tries to meet it. */
const MOST_TRIES = 6;

export async function postSealed<T>(
  path: string,
  plain: Blob,
  headers: Record<string, string>,
): Promise<Answer<T>> {
  const key = await ask<SealingKey>("rosters/key");
  if (!key.value) return key;
  const { box, randomBytes } = (await import("tweetnacl")).default;
  const [own, nonce] = [box.keyPair(), randomBytes(box.nonceLength)];
  const bytes = new Uint8Array(await plain.arrayBuffer());
  const boxed = box(bytes, nonce, Uint8Array.from(key.value.public), own.secretKey);
  const body = new Blob([own.publicKey, nonce, boxed].map((part) => new Uint8Array(part)));
  const request = { method: "POST", body, headers: { ...headers, "Content-Type": SEALED } };
  for (let tries = 1; ; tries++) {
    const answer = await ask<T>(path, request);
    if (answer.trouble?.reason !== "roster_wrong_seal" || tries === MOST_TRIES) return answer;
  }
}
