import "./Bots.css";
import { t } from "../locales/words";
import { useSession } from "../net/session";
import { BOT_FACES, everySkill } from "../protocol";
import { Button } from "../ui/controls/Button";
import { Avatar } from "../ui/pieces/Avatar";

export function BotPicker({ onAdded }: { onAdded: () => void }) {
  const { send } = useSession();
  return (
    <div class="bot-picker">
      {everySkill.map((skill) => (
        <Button key={skill} onPress={() => send({ type: "AddBot", skill }).then(onAdded)}>
          <Avatar creature={BOT_FACES[skill]} />
          {t(`skill.${skill}`)}
        </Button>
      ))}
    </div>
  );
}
