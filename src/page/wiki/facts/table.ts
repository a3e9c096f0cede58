// A data table is as old as its newest column or row.
import { type Cell, type Entry, type Grid, latestYear } from './grid.ts';

/** What is measured again and again. A table of films or of results has years and numbers too. */
const MEASURE =
  /\b(?:pop(?:ulation|'n|\.)|census|inhabitants|residents|households|revenues?|income|profit|sales|turnover|assets|employees|staff|students|pupils|enrol+ment|passengers|ridership|traffic|tonnage|cargo|visitors|arrivals|members(?:hip)?|users|subscribers|circulation|production|output|exports?|imports?|gdp|budget|market share|unemployment|emissions|speakers)(?!\w)/i;
const FORECAST = /\b(?:project(?:ed|ions?)|forecasts?)\b/i;
const NUMBER = /^\W{0,3}(?:[A-Z]{1,3}\p{Sc})?\d[\d.,\s]*(?:%|[mb]illion|bn|m)?$/u;
const YEAR_CELL = /^(?:FY ?)?\d{4}(?:[–/-]\d\d)?(?: \(?(?:est\.?|census)\)?)?$/i;
const HEADER_ROWS = 4;
const FEWEST_FIGURES = 2;

const isFigure = ({ text }: Cell): boolean => NUMBER.test(text) && !YEAR_CELL.test(text);

export function tableEntries({ rows }: Grid): Entry[] {
  const firstData = rows.findIndex((cells) => cells.some(isFigure));
  if (firstData < 1 || firstData > HEADER_ROWS) return [];
  const headers = rows.slice(0, firstData).flat();
  const data = rows.slice(firstData);
  const title = rows[0]?.length === 1 ? headers[0] : undefined;
  const measure = [...headers, ...data.flatMap((cells) => cells.slice(0, 1))].find(({ text }) => MEASURE.test(text));
  if (!measure || FORECAST.test(title?.text ?? '') || data.flat().filter(isFigure).length < FEWEST_FIGURES) return [];

  // A series may be folded into several columns, so a year counts wherever a figure follows it.
  const yearCells = data.flatMap((cells) =>
    cells.filter((cell, index) => YEAR_CELL.test(cell.text) && cells[index + 1] && isFigure(cells[index + 1] as Cell)),
  );
  const isSeries = data.filter(([first]) => first && YEAR_CELL.test(first.text)).length >= FEWEST_FIGURES;
  let newest: Entry | null = null;
  for (const cell of isSeries ? yearCells : headers) {
    const asOf = FORECAST.test(cell.text) ? null : latestYear(cell.text);
    if (!asOf || asOf <= (newest?.asOf ?? '')) continue;
    const named = title ?? measure;
    const name = named === cell ? 'Table' : `Table of “${named.first.text}”`;
    // The year may be on a later line of the cell.
    const year = latestYear(cell.first.text) ? '' : ` for ${asOf}`;
    newest = { label: isSeries ? `${name}, newest row` : name + year, cell, kind: 'old-figure', asOf };
  }
  return newest ? [newest] : [];
}
