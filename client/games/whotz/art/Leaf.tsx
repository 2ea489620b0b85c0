/** The great leaf on which bugs are laid out. It stretches to fill whatever holds it. */
export function Leaf() {
  return (
    <svg class="great-leaf" viewBox="0 0 200 100" preserveAspectRatio="none" aria-hidden="true">
      <path
        d="M2 97C-3 40 0 4 46 1 100-2 150 4 199 0c1 14 1 24 0 33q-5 4 0 8-4 4 0 8C197 88 184 99 150 99 100 102 50 96 2 97z"
        fill="#e4f9c4"
        stroke="var(--leaf)"
        stroke-width="5"
      />
      <path
        d="M2 97Q90 62 196 2M40 81Q30 52 36 22M40 81q28 0 50 11M84 61Q74 34 82 10M84 61q40 2 66 26M128 39q-6-16-1-30M128 39q32 4 56 26"
        fill="none"
        stroke="#c5eb98"
        stroke-width="5"
      />
    </svg>
  );
}
