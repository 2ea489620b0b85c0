import { t } from "../../locales/words";
import { goTo } from "../place";
import { Button } from "./Button";

export function HomeButton({ tone }: { tone?: "quiet" }) {
  return <Button tone={tone} icon="home" label={t("home.go")} onPress={() => goTo("")} />;
}
