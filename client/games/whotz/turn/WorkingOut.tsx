import "./notes.css";
import { t } from "../../../locales/words";
import type { Step, Working } from "../../../protocol";
import { PRINTED, WorkedClue } from "../pictures/Clue";

/** What a bot took a clue to mean, and each sum that it did. */
export function WorkingOut({ working }: { working: Working }) {
  if (working.in_pictures) return <WorkedClue working={working} />;
  return (
    <span class="working">
      {working.facts.map(({ words, value }) => (
        <span lang="en">{t("whotz.fact", { words, value })}</span>
      ))}
      {working.steps.map((step) => (
        <b>{written(step)}</b>
      ))}
    </span>
  );
}

function written({ left, sign, right, result }: Step): string {
  return sign === "root" ? `√${left} = ${result}` : `${left} ${PRINTED[sign]} ${right} = ${result}`;
}
