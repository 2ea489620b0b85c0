import { useState } from "preact/hooks";
import { t } from "../locales/words";
import { useSession } from "../net/session";
import { Button } from "../ui/controls/Button";
import { Invite } from "./Invite";

/** A child who plays alone has no use for a room's code, so it waits to be asked for. */
export function InviteButton() {
  const { host, online_devices } = useSession().view;
  const [asked, setAsked] = useState(false);
  if (asked || !host || online_devices.length > 1) {
    return (
      <section class="paper" tabIndex={-1} ref={asked ? focusOnce : undefined}>
        <Invite />
      </section>
    );
  }
  return (
    <Button tone="quiet" icon="screen" class="invite-open" onPress={() => setAsked(true)}>
      {t("invite.open")}
    </Button>
  );
}

const focusOnce = (section: HTMLElement | null) => section?.focus();
