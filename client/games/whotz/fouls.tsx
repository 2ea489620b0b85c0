import { useState } from "preact/hooks";
import { t } from "../../locales/words";
import { useMatch } from "../../net/session";
import { everyFoul, type Foul } from "../../protocol";
import { Button, TapGuard } from "../../ui/controls/Button";
import { Sheet } from "../../ui/pieces/Sheet";

/** The question goes with its hand, so a foul cannot land on the next one. */
export function FoulButton({ seat, hand, small }: { seat: number; hand: number; small: boolean }) {
  const { play } = useMatch();
  const [asking, setAsking] = useState<number | null>(null);
  return (
    <>
      <Button
        big={!small}
        tone="gold"
        icon="flag"
        label={t("whotz.foul")}
        onPress={() => setAsking(hand)}
      >
        {!small && t("whotz.foul")}
      </Button>
      {asking === hand && (
        <FoulSheet
          onClose={() => setAsking(null)}
          onPick={(foul) => play(seat, { type: "CallFoul", hand, foul })}
        />
      )}
    </>
  );
}

export function FoulSheet({
  onPick,
  onClose,
}: {
  onPick: (foul: Foul) => void;
  onClose: () => void;
}) {
  return (
    <Sheet title={t("whotz.which_foul")} onClose={onClose}>
      <TapGuard subject="fouls">
        {everyFoul.map((foul) => (
          <Button
            key={foul}
            onPress={() => {
              onPick(foul);
              onClose();
            }}
          >
            {t(`foul.${foul}`)}
          </Button>
        ))}
      </TapGuard>
    </Sheet>
  );
}
