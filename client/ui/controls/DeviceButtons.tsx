import "./DeviceButtons.css";
import { t } from "../../locales/words";
import { recall, remember } from "../../net/memory";
import { hasMusic, isSilenced, setMusic } from "../device/sound";
import { isReading, say, setReading, useHasVoice } from "../device/speech";
import { Notice, useNotice } from "../pieces/Notice";
import { useRedraw } from "../redraw";
import { Button } from "./Button";
import { LanguagePicker } from "./LanguagePicker";

/** What each device chooses for itself: sound, music, reading aloud and language. */
export function DeviceButtons({ named }: { named?: boolean }) {
  return (
    <div class="device-buttons">
      {!isSilenced() && <SoundButtons named={named} />}
      <ReadAloudButton named={named} />
      <LanguagePicker />
    </div>
  );
}

function SoundButtons({ named }: { named?: boolean }) {
  const redraw = useRedraw();
  const [muted, music] = [recall("muted") ?? false, hasMusic()];
  const switching = (change: () => void) => () => {
    change();
    redraw();
  };
  const label = named ? undefined : "spoken";
  return (
    <>
      <Button
        tone="quiet"
        icon={muted ? "muted" : "sound"}
        pressed={!muted}
        onPress={switching(() => remember("muted", !muted))}
      >
        <span class={label}>{t("device.sound")}</span>
      </Button>
      <Button tone="quiet" icon="music" pressed={music} onPress={switching(() => setMusic(!music))}>
        <span class={label}>{t("device.music")}</span>
      </Button>
    </>
  );
}

/** Switched on, it says the given words first. */
export function ReadAloudButton({ named, words }: { named?: boolean; words?: string }) {
  const redraw = useRedraw();
  const [told, tell] = useNotice();
  const hasVoice = useHasVoice();
  function toggle() {
    if (!hasVoice) return tell(t("device.no_voice"));
    setReading(!isReading());
    redraw();
    say(words ?? t("device.reading"));
  }
  return (
    <>
      <Button tone="quiet" icon="speak" pressed={isReading() && hasVoice} onPress={toggle}>
        <span class={named ? undefined : "spoken"}>{t("device.read_aloud")}</span>
      </Button>
      {told && <Notice told={told} />}
    </>
  );
}
