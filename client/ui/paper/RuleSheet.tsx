// One page of rules, for a table with no screen.
import "./page.css";
import "./RuleSheet.css";
import type { ComponentChildren } from "preact";
import type { MessageId } from "../../locales/messages";
import { t } from "../../locales/words";

export function RuleSheet(props: { title: string; about: string; children: ComponentChildren }) {
  return (
    <section class="print-page print-rules">
      <h2>{props.title}</h2>
      <p>{props.about}</p>
      {props.children}
      <small>{t("rules.unofficial")}</small>
    </section>
  );
}

interface LinesProps {
  ids: readonly MessageId[];
  /** What fills their blanks. */
  figures?: Record<string, number>;
  numbered?: boolean;
}

export function Lines({ ids, figures, numbered }: LinesProps) {
  const List = numbered ? "ol" : "ul";
  return (
    <List>
      {ids.map((id) => (
        <li key={id}>{t(id, figures)}</li>
      ))}
    </List>
  );
}
