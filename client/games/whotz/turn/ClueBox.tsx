import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../../locales/words";
import { useSession } from "../../../net/session";
import { type HandView, LONGEST_CLUE } from "../../../protocol";
import { Button } from "../../../ui/controls/Button";
import { useTakesTyping } from "../../../ui/device/typing";
import { useClueDraft } from "./draft";

interface Props {
  hand: HandView;
  onSend: (text: string) => Promise<boolean>;
}

/** A clue stays in the box until the guessers have it, so a stopped one can be mended. */
export function ClueBox({ hand, onSend }: Props) {
  const { code, match } = useSession().view;
  const [text, setText] = useClueDraft(`${code}/${match?.number}/${hand.hand}/${hand.clues_given}`);
  const sent = useRef({ text: "", waiting: false });
  const box = useTakesTyping<HTMLInputElement>();
  const idea = hand.peek?.ideas[hand.peek.ideas.length - 1];
  useLayoutEffect(
    () => setText((now) => (now === sent.current.text ? "" : now)),
    [hand.clues_given],
  );
  const ideaInDraft = useRef(text && idea);
  useLayoutEffect(() => {
    if (idea && idea !== ideaInDraft.current && !hand.clues.includes(idea))
      setText(idea.replace(/…$/, ""));
  }, [idea]);

  async function submit(event: Event) {
    event.preventDefault();
    if (sent.current.waiting && sent.current.text === text) return;
    const sending = { text, waiting: true };
    sent.current = sending;
    await onSend(text);
    sending.waiting = false;
  }

  return (
    <form class="clue-box" onSubmit={submit}>
      <input
        ref={box}
        data-refocus
        class="text-box"
        aria-label={t("whotz.clue")}
        placeholder={t("whotz.clue")}
        maxLength={LONGEST_CLUE}
        autocomplete="off"
        dir="auto"
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <Button submits tone="green">
        {t("whotz.send")}
      </Button>
    </form>
  );
}
