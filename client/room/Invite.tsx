import "./Invite.css";
import { useEffect, useState } from "preact/hooks";
import { Icon } from "../art/Icon";
import { t } from "../locales/words";
import { askReach, qrCodeUrl } from "../net/api";
import { onSite } from "../net/host";
import { useSession } from "../net/session";
import type { Reach } from "../protocol";
import { NeedsServer } from "../site/NeedsServer";
import { Select } from "../ui/controls/fields";
import { roomQuery } from "../ui/place";

const REACH_POLL_MS = 3000;

export function Invite() {
  const { code, host, online_devices } = useSession().view;
  if (onSite) return <NeedsServer />;
  return (
    <Invitation
      code={code}
      query={roomQuery(code)}
      host={host}
      onlineElsewhere={online_devices.length > 1}
    />
  );
}

interface Props {
  code: string;
  /** Where the QR code leads, such as ?room=BCDG. */
  query: string;
  /** What the code is called, if it is not a room's. */
  title?: string;
  /** The host is also told whether other devices get through, and what to try. */
  host: boolean;
  onlineElsewhere?: boolean;
}

export function Invitation({ code, query, title, host, onlineElsewhere = false }: Props) {
  const reach = useReach(host);
  const [chosen, setChosen] = useState("");
  const addresses = reach?.addresses ?? [];
  const address = addresses.includes(chosen) ? chosen : addresses[0];
  return (
    <div class="invite">
      <div class="invite-code">
        {address && <img src={qrCodeUrl(address + query)} alt={t("invite.qr", { code })} />}
        <div>
          <h2>{title ?? t("invite.title")}</h2>
          <p class="room-code" translate={false}>
            {code}
          </p>
          {address && (
            <p>
              {t("invite.scan")}{" "}
              <b class="address" translate={false}>
                {plain(address)
                  .split(/(?=:\d)/)
                  .map((part) => (
                    <>
                      {part}
                      <wbr />
                    </>
                  ))}
              </b>
            </p>
          )}
        </div>
      </div>
      {reach && !address && <p>{t("invite.alone")}</p>}
      {host && address && addresses.length > 1 && (
        <Select
          label={t("invite.address")}
          value={address}
          options={addresses}
          name={plain}
          onChange={setChosen}
        />
      )}
      {host && address && <Reached reached={reach?.reached || onlineElsewhere} />}
      {host && (
        <a href={`${query}&watch`} target="_blank" rel="noreferrer">
          <Icon name="screen" />
          {t("invite.projector")}
        </a>
      )}
    </div>
  );
}

function plain(address: string): string {
  return address.replace(/^http:\/\/|\/$/g, "");
}

function useReach(keepAsking: boolean): Reach | undefined {
  const [reach, setReach] = useState<Reach>();
  useEffect(() => {
    const ask = () => askReach().then(({ value }) => value && setReach(value));
    const poll = keepAsking ? setInterval(ask, REACH_POLL_MS) : undefined;
    ask();
    return () => clearInterval(poll);
  }, [keepAsking]);
  return reach;
}

function Reached({ reached }: { reached: boolean }) {
  if (reached) {
    return (
      <p class="reached">
        <Icon name="tick" />
        {t("invite.reached")}
      </p>
    );
  }
  return (
    <details>
      <summary>
        {t("invite.not_reached")} <u>{t("invite.help")}</u>
      </summary>
      <ul>
        <li>{t("invite.help.wifi")}</li>
        <li>{t("invite.help.firewall")}</li>
        <li>{t("invite.help.isolation")}</li>
      </ul>
    </details>
  );
}
