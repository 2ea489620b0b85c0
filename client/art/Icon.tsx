import "./art.css";

const STROKES = {
  menu: "M4 6h16M4 12h16M4 18h16",
  close: "M6 6l12 12M18 6L6 18",
  home: "M3 12l9-8 9 8M6 10v10h12V10",
  plus: "M12 5v14M5 12h14",
  play: "M8 5v14l11-7z",
  pause: "M8 5v14M16 5v14",
  next: "M4 12h15M13 6l6 6-6 6",
  again: "M19 13a7.5 7.5 0 1 1-2.5-6.5L19 9M19 4v5h-5",
  tick: "M4 13l5 5L20 7",
  flag: "M6 21V4h12l-3 4.5 3 4.5H6",
  back: "M9 5h12v14H9l-6-7zM12.5 9.5l5 5M17.5 9.5l-5 5",
  eye: "M2 12q10-13 20 0-10 13-20 0zM12 11a1 1 0 1 0 .01 0",
  sliders: "M4 7h16M4 17h16M9 4v6M15 14v6",
  sound: "M4 9v6h4l5 4V5L8 9zM17 8q3 4 0 8",
  muted: "M4 9v6h4l5 4V5L8 9zM17 12h4",
  music: "M9 18V6l11-2v12M9 18a2.5 2.5 0 1 1 0-.1M20 16a2.5 2.5 0 1 1 0-.1",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  map: "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14",
  screen: "M3 5h18v11H3zM8 20h8",
  robot: "M5 9h14v11H5zM12 9V4M9.5 13.5v1M14.5 13.5v1M2 13v3M22 13v3",
  printer: "M7 9V3h10v6M7 17H3V9h18v8h-4M7 14h10v7H7z",
  globe: "M12 3a9 9 0 1 0 .01 0M3 12h18M12 3q-7 9 0 18 7-9 0-18",
  speak: "M4 4h16v12h-8l-5 4v-4H4zM8.5 9v2M12 7.5v5M15.5 9v2",
  book: "M12 6Q8 3 3 5v14q5-2 9 1 4-3 9-1V5q-5-2-9 1v14",
  help: "M8 8.5a4 4 0 1 1 6 3.5q-2 1-2 3M12 19.5v.1",
  potion: "M9 3h6M10 3v6a6.5 6.5 0 1 0 4 0V3M6 15h12",
  people: "M9 5a3 3 0 1 0 .01 0M3 20a6 6 0 0 1 12 0M16 5.2a3 3 0 0 1 0 5.6M18 14.5q3 1.5 3 5.5",
  chart: "M4 4v16h16M9 16v-4M14 16V7M19 16v-6",
  key: "M8 12a4 4 0 1 0 .01 0M11 13l9-9M16 8l3 3",
  clock: "M12 3a9 9 0 1 0 .01 0M12 7v5l3 2",
  bulb: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z",
  moon: "M19 15A8.5 8.5 0 0 1 9 4a8.5 8.5 0 1 0 10 11z",
};

export type IconName = keyof typeof STROKES;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={STROKES[name]} />
    </svg>
  );
}
