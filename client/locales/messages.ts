// The types of the words. English decides which messages there are.
import type { en } from "./en";

type English = typeof en;

/** A game adds its own messages by declaring this interface again. */
export interface Messages extends English {}

export type MessageId = keyof Messages;
type Plural = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };
export type Catalogue = Partial<Record<MessageId, string | Plural>>;
/** Every one of these English messages, in another language. */
export type Translation<Original> = Record<keyof Original, string | Plural>;
