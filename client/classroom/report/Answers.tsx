// The report's first screen: who needs me, with what, and what shall we play tomorrow?
import "./Answers.css";
import { gameOfTopic } from "../../games/catalogue";
import { listed, t } from "../../locales/words";
import {
  type ChildReport,
  type ClassReport,
  type NeedGroup,
  OWN_LEVEL_TOPIC,
} from "../../protocol";
import { Button } from "../../ui/controls/Button";
import { needHelp, needName, setsName } from "../../ui/facts/wording";
import { Names, type Opener } from "./parts";
import type { LessonWish, SetUp } from "./setUp";
import { needEvidence, topicName } from "./wording";

const USUAL_DECK = "standard";

interface Props {
  report: ClassReport;
  onOpen?: Opener;
  /** Not on paper. */
  setUp?: SetUp;
}

export function Answers(props: Props) {
  return (
    <div class="report-answers">
      <Who {...props} />
      <WithWhat {...props} />
      <Tomorrow {...props} />
    </div>
  );
}

function Who({ report, onOpen, setUp }: Props) {
  const named = report.children.filter(({ needs }) => needs.length);
  const unknown = report.children.filter(({ advice, needs }) => !advice.strand && !needs.length);
  const groups = named
    .map(({ id, needs }) => ({ children: [id], ticked: needs.flatMap(({ sets }) => sets) }))
    .filter(({ ticked }) => ticked.length);
  return (
    <section class="report-who">
      <h3>{t("report.who")}</h3>
      {named.length ? <Names of={named} onOpen={onOpen} /> : <p>{t("report.who.nobody")}</p>}
      {unknown.length > 0 && <small>{t("report.who.unknown", { count: unknown.length })}</small>}
      <Opens setUp={setUp} wish={{ groups }} gold={groups.length > 0}>
        {t(groups.length ? "report.open.each" : "report.open.own_level")}
      </Opens>
    </section>
  );
}

function WithWhat({ report, onOpen, setUp }: Props) {
  return (
    <section class="report-what">
      <h3>{t("report.what")}</h3>
      {report.groups.length === 0 && <p>{t("report.what.nothing")}</p>}
      <ul class="report-needs">
        {report.groups.map((group) => (
          <li key={group.need.kind + needName(group.need)}>
            <div>
              <h4>{needName(group.need)}</h4>
              <p>
                {needHelp(group.need)} <span>{needEvidence(group.need)}</span>
              </p>
            </div>
            <Names of={membersOf(group, report)} onOpen={onOpen} />
            <Opens
              setUp={setUp}
              wish={wishFor(group, report)}
              label={`${t("report.open.group")}: ${needName(group.need)}`}
            >
              {t("report.open.group")}
            </Opens>
          </li>
        ))}
      </ul>
    </section>
  );
}

function membersOf(group: NeedGroup, { children }: ClassReport): ChildReport[] {
  return children.filter(({ id }) => group.children.includes(id));
}

/** A rule of the cards is practised with the cards. For sums, the rest play at their own level. */
function wishFor({ need, children }: NeedGroup, { next_topic }: ClassReport): LessonWish {
  if (need.sets.length) return { groups: [{ children, ticked: need.sets }] };
  if (need.pattern === "taps_at_random") return {};
  const alike = next_topic && gameOfTopic(next_topic) === gameOfTopic(USUAL_DECK);
  return { topic: alike ? next_topic : USUAL_DECK };
}

function Tomorrow({ report, setUp }: Props) {
  const { tomorrow, next_topic: topic, advised, children } = report;
  const together = t(`report.topic.${gameOfTopic(OWN_LEVEL_TOPIC).name}`, {
    topic: tomorrow.length ? setsName(tomorrow) : t("report.own_level"),
  });
  return (
    <section class="report-tomorrow">
      <h3>{t("report.tomorrow")}</h3>
      {setUp ? (
        <Opens setUp={setUp} wish={{ ticked: tomorrow }} gold>
          {together}
        </Opens>
      ) : (
        <p>{listed([together, ...(topic ? [topicName(topic)] : [])])}</p>
      )}
      {topic && (
        <Opens setUp={setUp} wish={{ topic }}>
          {topicName(topic)}
        </Opens>
      )}
      <small>
        {!topic && `${t("report.for_nobody")} `}
        {t("report.rests_on", { advised, count: children.length })}
      </small>
    </section>
  );
}

function Opens(props: {
  setUp: SetUp | undefined;
  wish: LessonWish;
  gold?: boolean;
  label?: string;
  children: string;
}) {
  const { setUp, wish, gold, label, children } = props;
  if (!setUp) return null;
  return (
    <Button
      tone={gold ? "gold" : "plain"}
      icon="play"
      label={label}
      off={setUp.busy}
      onPress={() => setUp.open(wish)}
    >
      {children}
    </Button>
  );
}
