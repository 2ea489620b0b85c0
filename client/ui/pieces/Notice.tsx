import "./Notice.css";
import { useState } from "preact/hooks";
import { useReadAloud } from "../device/speech";
import { useFresh } from "../timers";

const SHOWN_MS = 3500;

export interface Told {
  text: string;
  count: number;
}

/** What was told last, and a way to tell more. The same words told twice show twice. */
export function useNotice(): [Told | null, (text: string) => void] {
  const [told, setTold] = useState<Told | null>(null);
  return [told, (text) => setTold((before) => ({ text, count: (before?.count ?? 0) + 1 }))];
}

/** A refusal in passing, or a lasting word about the connection. It never takes a tap. */
export function Notice({ told, lasting }: { told: Told | null; lasting?: string }) {
  const fresh = useFresh(told?.count ?? 0, SHOWN_MS);
  const text = lasting ?? (fresh ? told?.text : undefined);
  useReadAloud(text);
  return (
    <div class="notice" role="alert">
      {text && <p key={told?.count}>{text}</p>}
    </div>
  );
}
