import "../shelf/words/add";
import { useState } from "preact/hooks";
import { Art, At } from "../art/Art";
import { Figure } from "../art/creatures/Figure";
import { HatShapes } from "../art/creatures/hats";
import { t } from "../locales/words";
import { everyHat, type Hat, type JourneyView } from "../protocol";
import { Button } from "../ui/controls/Button";
import { FigureSheet } from "./FigureSheet";

export function HatArt({ hat }: { hat: Hat }) {
  return (
    <Art width={84} height={60}>
      <At x={-10} y={0}>
        <HatShapes hat={hat} brow={48} />
      </At>
    </Art>
  );
}

/** The hats that a child has won, and the shadows of those to come. */
export function Wardrobe({
  journey,
  onWear,
}: {
  journey: JourneyView;
  onWear: (hat: Hat | null) => void;
}) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <Button label={t("path.hats")} onPress={() => setOpen(true)}>
        <span class="button-picture">
          <HatArt hat="wizard" />
        </span>
      </Button>
      {open && (
        <FigureSheet title={t("path.hats")} onClose={close}>
          {[null, ...everyHat].map((hat) => {
            const name = t(hat ? `hat.${hat}` : "hat.none");
            const worn = hat === journey.hat;
            return hat && !journey.hats.includes(hat) ? (
              <span key={hat} class="unwon" role="img" aria-label={t("shelf.missing", { name })}>
                <HatArt hat={hat} />
              </span>
            ) : (
              <Button key={hat} tone="bare" label={name} pressed={worn} onPress={() => onWear(hat)}>
                <Figure
                  creature={journey.child.creature}
                  hat={hat}
                  mood={worn ? "cheering" : "resting"}
                />
              </Button>
            );
          })}
        </FigureSheet>
      )}
    </>
  );
}
