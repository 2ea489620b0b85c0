import "./Button.css";
import { type ComponentChildren, createContext } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import { Icon, type IconName } from "../../art/Icon";
import { useOneAtATime } from "../oneAtATime";
import { useFresh } from "../timers";

const DOUBLE_TAP_MS = 400;
const JustChanged = createContext(false);

/**
 * Buttons inside ignore taps for a moment after the subject changes. On a quick network the second
 * half of a double tap would otherwise land on the next card, or on the next screen.
 */
export function TapGuard(props: { subject: string | number; children: ComponentChildren }) {
  const fresh = useFresh(props.subject, DOUBLE_TAP_MS);
  return <JustChanged.Provider value={fresh}>{props.children}</JustChanged.Provider>;
}

interface Props {
  onPress?: () => void;
  /** A finger has come down on it, and may go on to drag. */
  onLanding?: (event: PointerEvent) => void;
  tone?: "gold" | "green" | "plain" | "quiet" | "bare";
  icon?: IconName;
  label?: string;
  big?: boolean;
  submits?: boolean;
  /** Not the disabled attribute, which would throw the keyboard's focus away. */
  off?: boolean;
  /** For a button that switches something on and off. */
  pressed?: boolean;
  class?: string;
  children?: ComponentChildren;
}

export function Button({ tone = "plain", ...props }: Props) {
  const inactive = useContext(JustChanged) || props.off;
  return (
    <button
      type={props.submits ? "submit" : "button"}
      class={`${tone === "bare" ? "" : "button"} ${props.class ?? ""}`}
      data-tone={tone}
      data-big={props.big || undefined}
      data-off={props.off || undefined}
      aria-label={props.label}
      aria-pressed={props.pressed}
      aria-disabled={inactive || undefined}
      onPointerDown={props.onLanding}
      onClick={(event) => (inactive ? event.preventDefault() : props.onPress?.())}
    >
      {props.icon && <Icon name={props.icon} />}
      {props.children}
    </button>
  );
}

/** For what cannot be undone: the first tap asks, and the second does it, unless it is elsewhere. */
export function SureButton(props: { label: string; sure: string; onPress: () => unknown }) {
  const [asked, setAsked] = useState(false);
  const confirm = useOneAtATime(async () => {
    await props.onPress();
    setAsked(false);
  });
  useEffect(() => {
    if (!asked) return;
    const withdraw = ({ target }: Event) =>
      setAsked(Boolean((target as Element).closest(".asking")));
    addEventListener("click", withdraw, { capture: true });
    return () => removeEventListener("click", withdraw, { capture: true });
  }, [asked]);
  return (
    <TapGuard subject={String(asked)}>
      <Button
        tone={asked ? "gold" : "plain"}
        class={asked ? "asking" : undefined}
        onPress={asked ? confirm : () => setAsked(true)}
      >
        {asked ? props.sure : props.label}
      </Button>
    </TapGuard>
  );
}
