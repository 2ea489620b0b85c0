import { Art } from "../art/Art";
import { Icon, type IconName } from "../art/Icon";

/** An empty seat, as tall as a figure, with a sign of who may take it. */
export function Chair({ sign }: { sign: IconName }) {
  return (
    <span class="chair">
      <Art width={100} height={130}>
        <path d="M20 130V46M80 130V46" stroke="var(--wood-shade)" stroke-width="9" />
        <path d="M17 112V62q0-26 33-26t33 26v50z" fill="var(--wood)" />
        <path d="M25 106V64q0-20 25-20t25 20v42z" fill="var(--paper)" />
      </Art>
      <Icon name={sign} />
    </span>
  );
}
