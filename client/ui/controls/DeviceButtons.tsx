import "./DeviceButtons.css";
import { useState } from "preact/hooks";
import { t } from "../../locales/words";
import { recall, remember } from "../../net/memory";
import { isSilenced } from "../device/sound";
import { isReading, say, setReading, useHasVoice } from "../device/speech";
import { Notice, useTold } from "../pieces/Notice";
import { Button } from "./Button";
import { LanguagePicker } from "./LanguagePicker";

/** What each device chooses for itself: sound, reading aloud and language. */
export function DeviceButtons({ named }: { named?: boolean }) {
  return (
    <div class="device-buttons">
      {!isSilenced() && <SoundButton named={named} />}
      <ReadAloudButton named={named} />
      <LanguagePicker />
    </div>
  );
}

function SoundButton({ named }: { named?: boolean }) {
  const [muted, setMuted] = useState(recall("muted") ?? false);
  function toggle() {
    remember("muted", !muted);
    setMuted(!muted);
  }
  return (
    <Button tone="quiet" icon={muted ? "muted" : "sound"} pressed={!muted} onPress={toggle}>
      <span class={named ? undefined : "spoken"}>{t("device.sound")}</span>
    </Button>
  );
}

/** Switched on, it says the given words first. */
export function ReadAloudButton({ named, words }: { named?: boolean; words?: string }) {
  const [, setWanted] = useState(isReading);
  const [told, tell] = useTold();
  const hasVoice = useHasVoice();
  function toggle() {
    if (!hasVoice) return tell(t("device.no_voice"));
    setReading(!isReading());
    setWanted(isReading());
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
