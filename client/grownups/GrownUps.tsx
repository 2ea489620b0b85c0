// The grown-ups' page: how each child is getting on, and looking after the family's record.
import "./GrownUps.css";
import "./words/add";
import { useEffect, useState } from "preact/hooks";
import { syncFamily } from "../family/records";
import { explain, t } from "../locales/words";
import type { Trouble } from "../net/api";
import { useChildren } from "../net/family";
import { Button } from "../ui/controls/Button";
import { HomeButton } from "../ui/controls/HomeButton";
import { LanguagePicker } from "../ui/controls/LanguagePicker";
import { TryAgain } from "../ui/loading/later";
import { Avatar } from "../ui/pieces/Avatar";
import { tintOf } from "../ui/tint";
import { ChildPage } from "./ChildPage";
import { Gate } from "./Gate";
import { Keeping } from "./Keeping";

export function GrownUps({ query }: { query: URLSearchParams }) {
  const [passed, setPassed] = useState(false);
  return (
    <main class="grown-ups" data-scene="night">
      <header>
        <HomeButton />
        <h1>{t("family.grown_ups")}</h1>
        <LanguagePicker />
      </header>
      {passed ? <Family pairing={query.get("pair")} /> : <Gate onPassed={() => setPassed(true)} />}
    </main>
  );
}

function Family({ pairing }: { pairing: string | null }) {
  const children = useChildren().sort(
    (one, other) => Number(one.grown_up) - Number(other.grown_up),
  );
  const [leaving, setLeaving] = useState(false);
  const [chosen, setChosen] = useState<number>();
  const child = children.find(({ id }) => id === chosen) ?? children[0];
  const [trouble, setTrouble] = useState<Trouble>();
  const load = () => void syncFamily(true).then(setTrouble);
  useEffect(load, []);
  if (trouble?.reason === "unreachable")
    return (
      <div class="paper grown-form">
        <p role="alert">{explain(trouble)}</p>
        <TryAgain onPress={load} />
      </div>
    );
  return (
    <>
      {children.length > 1 && (
        <nav class="child-tabs" aria-label={t("family.children")}>
          {children.map((each, index) => (
            <span key={each.id} data-tint={tintOf(index)}>
              <Button
                tone="quiet"
                pressed={each.id === child?.id}
                onPress={() => setChosen(each.id)}
              >
                <Avatar creature={each.creature} hat={each.hat} />
                <bdi translate={false}>{each.name}</bdi>
              </Button>
            </span>
          ))}
        </nav>
      )}
      {child ? (
        <ChildPage
          key={child.id}
          child={child}
          paused={leaving}
          tint={tintOf(children.indexOf(child))}
        />
      ) : (
        <p class="paper">{t("grown.nobody")}</p>
      )}
      <Keeping pairing={pairing} onLeaving={setLeaving} />
    </>
  );
}
