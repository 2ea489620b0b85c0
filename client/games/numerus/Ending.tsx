import { t } from "../../locales/words";
import { useMatch } from "../../net/session";
import type { FastView, PracticeView, Ending as Why } from "../../protocol";
import { WorkedSum } from "./table/WorkedSum";

export function Ending({ ending }: { ending: Why }) {
  const { phase } = useMatch().match.game as PracticeView | FastView;
  const missed = phase.type === "Over" ? phase.missed : null;
  return (
    <>
      <p>{t(`ending.${ending}`)}</p>
      {missed && (
        <WorkedSum
          cards={missed.cards}
          operation={missed.potion.operation}
          total={missed.potion.number}
        />
      )}
    </>
  );
}
