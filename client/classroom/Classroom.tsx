import "./words/add";
import { onSite } from "../net/host";
import { ServerOnly } from "../site/ServerOnly";
import { later, WholePage } from "../ui/loading/later";
import { Pupils } from "./pupils/Pupils";

const Teaching = later(async () => (await import("./teacher/Teaching")).Teaching, WholePage);
const Projector = later(async () => (await import("./projector/Projector")).Projector, WholePage);

export function Classroom({ query }: { query: URLSearchParams }) {
  const [taught, code] = [query.get("teach"), query.get("class") ?? ""];
  if (onSite) return <ServerOnly />;
  if (taught !== null) return <Teaching key={taught} code={taught} />;
  return query.has("watch") ? (
    <Projector key={code} code={code} />
  ) : (
    <Pupils key={code} code={code} />
  );
}
