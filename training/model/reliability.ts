export interface Forecast {
  chance: number;
  happened: boolean;
}

interface Bin {
  chance: number;
  observed: number;
  count: number;
}

function binned(forecasts: readonly Forecast[]): Bin[] {
  return Array.from({ length: 10 }, (_, tenth) => {
    const held = forecasts.filter(({ chance }) => Math.min(9, Math.floor(chance * 10)) === tenth);
    return {
      chance: held.reduce((sum, { chance }) => sum + chance, 0) / held.length,
      observed: held.filter(({ happened }) => happened).length / held.length,
      count: held.length,
    };
  }).filter(({ count }) => count > 0);
}

/** Expected calibration error, over ten bins of equal width. */
export function calibrationError(forecasts: readonly Forecast[]): number {
  const gaps = binned(forecasts).map(({ chance, observed, count }) => Math.abs(chance - observed) * count);
  return gaps.reduce((sum, gap) => sum + gap) / forecasts.length;
}

export function reliabilityPlot(forecasts: readonly Forecast[]): string {
  const x = (share: number): number => Math.round(60 + 320 * share);
  const y = (share: number): number => Math.round(350 - 320 * share);
  const ticks = [0, 0.25, 0.5, 0.75, 1].map(
    (share) =>
      `<path d="M${x(0)} ${y(share)}H${x(1)}M${x(share)} ${y(0)}V${y(1)}" stroke="#e7e0d4"/>` +
      `<text x="${x(share)}" y="368">${share}</text><text x="40" y="${y(share) + 4}">${share}</text>`,
  );
  const points = binned(forecasts).map(
    ({ chance, observed, count }) =>
      `<circle cx="${x(chance)}" cy="${y(observed)}" r="5" fill="#b45309"/>` +
      `<text x="${x(chance)}" y="${y(observed) - 9}" font-size="10">${count}</text>`,
  );
  return `<svg xmlns="http://www.w3.org/2000/svg" width="410" height="400" font-family="sans-serif" font-size="12" text-anchor="middle">
<title>Reliability of the confidence. Each point is marked with its number of sentences.</title>
<rect width="410" height="400" fill="#fffdf8"/>
${ticks.join('\n')}
<path d="M${x(0)} ${y(0)}L${x(1)} ${y(1)}" stroke="#78716c" stroke-dasharray="4"/>
${points.join('\n')}
<text x="220" y="390">Confidence that it is out of date</text>
<text transform="translate(16 190) rotate(-90)">Share that are labelled stale</text>
</svg>
`;
}
