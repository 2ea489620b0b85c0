// A list beside the class that it is for: who may be in it, who is, and who is missing.
import { t } from "../../locales/words";
import type { Child } from "../../protocol";
import { Button, TapGuard } from "../../ui/controls/Button";
import { Select } from "../../ui/controls/fields";
import { Avatar } from "../../ui/pieces/Avatar";
import { byName } from "../wording";
import { type Change, isNew, isUnanswered, type Listed } from "./choices";

interface Props {
  listed: readonly Listed[];
  enrolled: readonly Child[];
  change: Change;
}

export function Questions({ listed, enrolled, change }: Props) {
  const asked = listed.filter(isUnanswered);
  return (
    <TapGuard subject={asked.length}>
      {asked.map(({ key, name, may_be }) => (
        <fieldset key={key} class="roster-question">
          {/* A second plain Mia would be "Mia 2", which nobody typed. */}
          <legend>{t("roster.ask", { name: name.replace(/ \d+$/, "") })}</legend>
          {enrolled
            .filter(({ id }) => may_be.includes(id))
            .map((child) => (
              <Button key={child.id} onPress={() => change(key, { same_as: child.id })}>
                <Avatar creature={child.creature} />
                {t("roster.same", { name: child.name })}
              </Button>
            ))}
          <Button icon="plus" onPress={() => change(key, { may_be: [] })}>
            {t("roster.another")}
          </Button>
        </fieldset>
      ))}
    </TapGuard>
  );
}

export function Known({ listed, enrolled, change }: Props) {
  const known = listed.flatMap((each) =>
    enrolled.filter(({ id }) => id === each.same_as).map((child) => ({ ...each, child })),
  );
  if (known.length === 0) return null;
  return (
    <section class="roster-part" aria-label={t("roster.known", { count: known.length })}>
      <h3>{t("roster.known", { count: known.length })}</h3>
      <small>{t("roster.known.about")}</small>
      <TapGuard subject={known.length}>
        <ul class="roster-known">
          {known.map(({ key, read, child }) => (
            <li key={key}>
              <Button onPress={() => change(key, { same_as: null, may_be: [] })}>
                <Avatar creature={child.creature} />
                <span>
                  <bdi>{child.name}</bdi>
                  {read !== child.name && <small>{t("roster.listed_as", { name: read })}</small>}
                </span>
              </Button>
            </li>
          ))}
        </ul>
      </TapGuard>
    </section>
  );
}

export function Gone({ listed, enrolled, change }: Props) {
  const gone = enrolled.filter(
    ({ id }) =>
      !listed.some(
        (each) => each.same_as === id || (isUnanswered(each) && each.may_be.includes(id)),
      ),
  );
  // A newcomer or two, typed in, are no list of the class.
  const isWholeList = gone.length < enrolled.length || listed.length > enrolled.length / 2;
  if (gone.length === 0 || !isWholeList) return null;
  const fresh = listed.filter((each) => isNew(each) && each.name);
  return (
    <section class="roster-part" aria-label={t("roster.gone", { count: gone.length })}>
      <h3>{t("roster.gone", { count: gone.length })}</h3>
      <small>{t("roster.gone.about")}</small>
      {byName(gone).map((child) =>
        fresh.length === 0 ? (
          <bdi key={child.id}>{child.name}</bdi>
        ) : (
          <Select<Listed | null>
            key={child.id}
            label={child.name}
            value={null}
            options={[null, ...fresh]}
            name={(each) =>
              each ? t("roster.listed_as", { name: each.name }) : t("roster.unlisted")
            }
            onChange={(each) => each && change(each.key, { same_as: child.id })}
          />
        ),
      )}
    </section>
  );
}
