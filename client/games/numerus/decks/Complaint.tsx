import "./Complaint.css";
import { explain } from "../../../locales/words";
import type { Trouble } from "../../../net/api";

export function Complaint({ trouble }: { trouble?: Trouble }) {
  return (
    <p class="deck-complaint" role="alert">
      {trouble && explain(trouble)}
    </p>
  );
}
