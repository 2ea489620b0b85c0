// The clue that a describer is putting together, which nobody else sees until it is sent.
import { useState } from "preact/hooks";
import {
  type HandView,
  MOST_PICTURES,
  type Operator,
  type PictureClue,
  type PictureName,
  type TilePicture,
} from "../../../protocol";

const EMPTY: PictureClue = { pictures: [], signs: [] };

export type Building = ReturnType<typeof useBuilding>;

export function useBuilding({ hand, clues_given, peek }: HandView) {
  const ideas = peek?.picture_ideas ?? [];
  const idea = ideas[ideas.length - 1];
  const moment = `${hand}/${clues_given}/${ideas.length}`;
  const [kept, keep] = useState<{ moment: string; clue: PictureClue; turnedDown?: TilePicture }>();
  // An idea starts one clue. Once that has been sent, the next starts afresh.
  const [sentAt, setSentAt] = useState("");
  const inspired = sentAt !== `${hand}/${ideas.length}` ? idea : undefined;
  const current = kept?.moment === moment ? kept : undefined;
  const clue = current?.clue ?? inspired?.start ?? EMPTY;
  const { pictures, signs } = clue;
  const whole = pictures.length > signs.length;
  const set = (changes: Partial<PictureClue>) => keep({ moment, clue: { ...clue, ...changes } });
  return {
    clue,
    whole,
    /** The picture that was tapped last, if it is one of the drawn bugs. */
    turnedDown: current?.turnedDown,
    among: inspired?.among ?? [],
    takesSign: pictures.length > 0 && pictures.length < MOST_PICTURES,
    /** With no sign between them it takes the last one's place, so a child can try each in turn. */
    addPicture(name: PictureName) {
      const turnedDown = peek?.turned_down.find((each) => each.picture === name);
      if (turnedDown) keep({ moment, clue, turnedDown });
      else set({ pictures: [...pictures.slice(0, signs.length), name] });
    },
    addSign: (sign: Operator) => set({ signs: [...signs.slice(0, pictures.length - 1), sign] }),
    erase: () => set(whole ? { pictures: pictures.slice(0, -1) } : { signs: signs.slice(0, -1) }),
    sent: () => setSentAt(`${hand}/${ideas.length}`),
  };
}
