import { expect, it } from 'vitest';
import { read, WEDNESDAY } from './read.ts';

it.each([
  ['She is recovering from a fall in December.', '2018-12'],
  ['It hopes to beat the record it set in October.', '2018-10'],
  ['He will face trial over the crash on Sunday.', '2019-03-03'],
  ['Shares have fallen 2% through January.', '2019-01'],
  ['We visit Rome in October.', '2019-10'],
  ['A ruling is near, with the vote due this September.', '2019-09'],
  ['It is shut until Fri.', '2019-03-08'],
  ['It opened on Sat and shut again.', '2019-03-02'],
  ['It is shut until Nov.', '2019-11'],
  ['It took a fortnight.', 'P2W'],
  ['The 2013 budget and 2014 elections loom.', '2013 2014'],
  ['It will one day reopen.', 'FUTURE_REF'],
  ['It will reopen soon.', 'FUTURE_REF'],
  ['At the time, it was a mill.', 'PAST_REF'],
  ['The army soon left.', ''],
  ['It has flooded for the past three lambings.', ''],
  ['June said that she would come.', ''],
  ['I spoke to April about it.', ''],
  ['They live on Sun Street and rely on sun alone.', ''],
  ['It was painted by Jan in Mar del Plata.', ''],
])('the dates in: %s', (sentence, values) => {
  expect(read(sentence).values).toBe(values);
});

it.each([
  ['Register by 15 March.', WEDNESDAY, '2019-03-15'],
  ['Please send your entry before Friday.', WEDNESDAY, '2019-03-08'],
  ['The ferry is suspended for the rest of the week.', WEDNESDAY, '2019-03-10'],
  ['The goal is 50% by 2020.', WEDNESDAY, '2020-12-31'],
  ['The show has been renewed through 2021.', WEDNESDAY, '2021-12-31'],
  ['The old version reaches end of life in 2020.', WEDNESDAY, '2020-12-31'],
  ['A sequel has been announced for 2020.', null, '2020-12-31'],
  ['The game is coming in 2020.', null, '2020-12-31'],
  ['The stadium will host the 2022 World Cup.', null, '2022-12-31'],
  ['They will face the 2018 World Cup winners.', null, undefined],
  ['The hut is closed for the rest of the year.', WEDNESDAY, undefined],
])('the deadline of: %s', (sentence, anchor, endsOn) => {
  expect(read(sentence, anchor).deadline?.endsOn).toBe(endsOn);
});
