import { range } from "../../../range";

export function Flower({ colour, short }: { colour: string; short?: boolean }) {
  return (
    <>
      <path
        d={short ? "M0 0q3 20 0 48" : "M0 0q4 30-2 70"}
        fill="none"
        stroke="var(--leaf)"
        stroke-width="4"
      />
      <path d="M1 40q8-16 22-14-4 16-22 14z" fill="var(--leaf)" />
      {range(0, 5).map((petal) => (
        <ellipse
          key={petal}
          cy="-12"
          rx="7"
          ry="10"
          fill={colour}
          transform={`rotate(${petal * 60})`}
        />
      ))}
      <circle r="7" fill="var(--gold)" />
    </>
  );
}
