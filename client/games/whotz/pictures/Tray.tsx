import "./Tray.css";
import { t } from "../../../locales/words";
import { useMatch } from "../../../net/session";
import type { Tray as Offered } from "../../../protocol";
import { Button } from "../../../ui/controls/Button";
import { useTakesTyping } from "../../../ui/device/typing";
import { CountingPicture } from "../gallery/Picture";
import type { TurnProps } from "../turn/props";
import type { Building } from "./building";
import { printedSign, signName } from "./Clue";

/** What a describer builds a clue from: a picture, a sign, another picture. */
export function Tray(props: TurnProps & { tray: Offered; building: Building }) {
  const { game, tray, building } = props;
  const { hand, peek } = props.hand;
  const { moves, play } = useMatch();
  const { clue, among } = building;
  const seat = game.describer;
  const had = peek?.picture_ideas.length ?? 0;
  const sending = moves.some((move) => move.type === "GivePictures");

  async function send() {
    if (await play(seat, { type: "GivePictures", hand, clue })) building.sent();
  }

  // On a keyboard the focus can stay among the pictures.
  function type({ key }: KeyboardEvent) {
    const sign = tray.signs.find((each) => each === key);
    if (sign && building.takesSign) building.addSign(sign);
    else if (key === "Backspace") building.erase();
  }

  return (
    <>
      <fieldset
        onKeyDown={type}
        class="picture-tray"
        ref={useTakesTyping<HTMLFieldSetElement>()}
        tabIndex={-1}
        data-refocus
        aria-label={t("pictures.tray")}
        style={{ "--across": Math.ceil(tray.pictures.length / 2) }}
      >
        {tray.pictures.map((name) => (
          <CountingPicture
            key={name}
            name={name}
            class={among.includes(name) ? "hinted" : ""}
            onPress={() => building.addPicture(name)}
          />
        ))}
      </fieldset>
      <div class="tray-keys">
        <div class="tray-signs" style={{ flexGrow: tray.signs.length + 1 }}>
          {tray.signs.map((sign) => (
            <Button
              key={sign}
              tone="gold"
              label={signName(sign)}
              off={!building.takesSign}
              onPress={() => building.addSign(sign)}
            >
              {printedSign(sign)}
            </Button>
          ))}
          <Button
            icon="back"
            label={t("pictures.erase")}
            off={clue.pictures.length === 0}
            onPress={building.erase}
          />
        </div>
        <div>
          <Button
            icon="next"
            label={t("whotz.pass")}
            onPress={() => play(seat, { type: "Pass", hand })}
          />
          {game.settings.ideas && (
            <Button
              icon="bulb"
              label={t("whotz.idea")}
              off={among.length > 0}
              onPress={() => play(seat, { type: "AskIdea", hand, had })}
            />
          )}
          <Button
            class="send-clue"
            tone="green"
            icon="tick"
            label={t("whotz.send")}
            off={!building.whole || sending}
            onPress={send}
          />
        </div>
      </div>
    </>
  );
}
