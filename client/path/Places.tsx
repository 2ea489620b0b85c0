import "./Places.css";
import { Icon } from "../art/Icon";
import { t } from "../locales/words";
import { everyPlace, type JourneyView, type Place } from "../protocol";
import { Button } from "../ui/controls/Button";
import { playSound } from "../ui/device/sound";
import { LOOKS } from "./places/looks";

/** A place's landmark, seen through a round window. */
export function Glimpse({ place }: { place: Place }) {
  return (
    <svg class="glimpse" viewBox="600 90 400 400" aria-hidden="true">
      {LOOKS[place].shapes}
    </svg>
  );
}

/** The whole road. A child may look at a place before it opens. */
export function Places(props: {
  journey: JourneyView;
  shown: Place;
  onShow: (place: Place) => void;
}) {
  function show(place: Place) {
    playSound("whoosh");
    props.onShow(place);
  }
  return (
    <ol class="places" aria-label={t("path.places")}>
      {everyPlace.map((place, nth) => {
        const open = nth < props.journey.games.length;
        const name = t(`place.${place}`);
        return (
          <li key={place} data-locked={!open || undefined}>
            <Button
              tone="bare"
              label={open ? name : t("path.locked", { name })}
              pressed={place === props.shown}
              onPress={() => show(place)}
            >
              <Glimpse place={place} />
              {!open && <Icon name="lock" />}
            </Button>
          </li>
        );
      })}
    </ol>
  );
}
