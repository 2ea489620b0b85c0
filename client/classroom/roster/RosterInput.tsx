import "./RosterInput.css";
import { useId, useState } from "preact/hooks";
import { explain, t } from "../../locales/words";
import type { Preview, RosterColumn, RosterWishes } from "../../protocol";
import { Button } from "../../ui/controls/Button";
import { FileButton } from "../../ui/controls/FileButton";
import { Select, Switch } from "../../ui/controls/fields";
import type { Chosen } from "./choices";
import { NameList } from "./NameList";
import { type Existing, type Source, useReading } from "./reading";

/** Paste or upload a class list, correct its names, and confirm them. It belongs on paper. */
export function RosterInput({
  into,
  onChosen,
}: {
  into?: Existing;
  onChosen: (chosen: Chosen) => void;
}) {
  const [source, setSource] = useState<Source>({ list: "", wishes: {} });
  const { answer, stale } = useReading(source, into);
  const id = useId();
  const { list, wishes } = source;
  const roster = answer?.value;
  const wish = (wishes: Source["wishes"]) => setSource({ list, wishes });

  function status(): string {
    if (stale) return t("roster.reading");
    if (answer?.trouble) return explain(answer.trouble);
    if (!roster) return "";
    if (roster.columns.length) return t("roster.which_column");
    const count = roster.names.length;
    if (count === 0) return t("roster.all_left_out");
    const found =
      typeof list === "string"
        ? t("roster.found", { count })
        : t("roster.found_in", { count, file: list.name });
    const rows = new Set(roster.left_out.flatMap((each) => each.rows)).size;
    return rows ? `${found} ${t("roster.rows_left_out", { count: rows })}` : found;
  }

  return (
    <div class="roster">
      <label for={id}>{t("roster.paste")}</label>
      <textarea
        id={id}
        class="text-box"
        dir="auto"
        rows={4}
        // Some browsers send what they spell-check to their maker.
        spellcheck={false}
        autocomplete="off"
        placeholder={t("roster.paste_hint")}
        value={typeof list === "string" ? list : ""}
        onInput={(event) => setSource({ list: event.currentTarget.value, wishes: {} })}
      />
      <div class="roster-upload">
        <FileButton
          label={t("roster.upload")}
          onFile={(file) => setSource({ list: file, wishes: {} })}
        />
        <small>{t("roster.upload_hint")}</small>
      </div>
      <p
        role="status"
        class="roster-status"
        data-trouble={(!stale && !!answer?.trouble) || undefined}
      >
        {status()}
      </p>
      {answer?.trouble?.reason === "unreachable" && (
        <Button off={stale} onPress={() => wish(wishes)}>
          {t("load.again")}
        </Button>
      )}
      {roster && <Doubts roster={roster} wishes={wishes} onWish={wish} />}
      {roster && roster.columns.length === 0 && (
        <NameList
          key={typeof list === "string" ? "" : `${list.name}/${roster.sheet}`}
          preview={roster}
          enrolled={into?.enrolled ?? []}
          off={stale}
          onChosen={onChosen}
        />
      )}
    </div>
  );
}

interface DoubtsProps {
  roster: Preview;
  wishes: Partial<RosterWishes>;
  onWish: (wishes: Partial<RosterWishes>) => void;
}

/** What the list leaves open: the sheet, the column, and which end of a name is the surname. */
function Doubts({ roster, wishes, onWish }: DoubtsProps) {
  const { sheet, sheets, columns, surname_first } = roster;
  const [offered, setOffered] = useState<readonly RosterColumn[]>([]);
  // The choice stays on show once made, so that a wrong one is a tap to mend.
  const shown = wishes.column ? offered : columns;
  return (
    <>
      {sheets.length > 0 && (
        <Select
          label={t("roster.sheet")}
          value={wishes.sheet ?? sheet}
          options={sheets.map((each) => each.number)}
          name={(number) => sheets.find((each) => each.number === number)?.title ?? ""}
          onChange={(sheet) => onWish({ sheet })}
        />
      )}
      {shown.length > 0 && (
        <div class="roster-columns">
          {shown.map(({ number, heading, examples }) => (
            <button
              key={number}
              type="button"
              class="button"
              aria-pressed={number === wishes.column}
              data-tone={number === wishes.column ? "gold" : "plain"}
              onClick={() => {
                setOffered(shown);
                onWish({ sheet, column: number });
              }}
            >
              <bdi>{heading || t("roster.column", { number })}</bdi>
              <small>{t("roster.examples", { names: examples.join(t("list.comma")) })}</small>
            </button>
          ))}
        </div>
      )}
      {surname_first !== null && (
        <Switch
          label={t("roster.surname_first")}
          value={wishes.surname_first ?? surname_first}
          onChange={(surname_first) => onWish({ ...wishes, surname_first })}
        />
      )}
    </>
  );
}
