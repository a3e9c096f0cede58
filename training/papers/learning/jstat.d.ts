declare module 'jstat' {
  const jStat: { ttest(mean: number, sample: readonly number[], sides: 1 | 2): number };
  export default jStat;
}
