import { t } from "../locales/words";
import { Invitation } from "../room/Invite";
import { classQuery } from "./link";

export function ClassInvitation({ code, anyoneIn }: { code: string; anyoneIn: boolean }) {
  return (
    <Invitation
      code={code}
      query={classQuery(code)}
      title={t("class.code")}
      host
      onlineElsewhere={anyoneIn}
    />
  );
}
