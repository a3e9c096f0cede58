import { describe, expect, it } from 'vitest';
import { read } from './read.ts';

describe('deadlines, on Wednesday 6 March 2019', () => {
  it.each([
    ['The pier is shut until Friday.', '2019-03-08', 'Friday 8 March 2019'],
    ['The pier will remain closed until Friday.', '2019-03-08', 'Friday 8 March 2019'],
    ['They will keep the pier closed until Friday.', '2019-03-08', 'Friday 8 March 2019'],
    ['The council said the pier would stay shut until April.', '2019-04-30', 'April 2019'],
    ['The pier is "closed" until Friday.', '2019-03-08', 'Friday 8 March 2019'],
    ['Pier closed until Friday', '2019-03-08', 'Friday 8 March 2019'],
    ['The pier reopens next month.', '2019-04-30', 'April 2019'],
    ['The pier will close this autumn.', '2019-12-21', 'autumn 2019'],
    ['The vote has been postponed until next week.', '2019-03-17', 'the week of 11 March 2019'],
    ['Completion is expected by the end of the year.', '2019-12-31', '2019'],
    ['Applications close on Friday.', '2019-03-08', 'Friday 8 March 2019'],
    ['The deadline is 15 March.', '2019-03-15', 'Friday 15 March 2019'],
    ['The fair runs from 3 to 5 May.', '2019-05-05', 'Sunday 5 May 2019'],
    ['The fair will be held on June 22–23.', '2019-06-23', 'Sunday 23 June 2019'],
    ['It will be built and opened in 2021 or 2022.', '2022-12-31', '2022'],
    ['Work will start in April and will finish in 2021.', '2019-04-30', 'April 2019'],
    ['It will hire 400 people over the next three years.', '2022-12-31', '2022'],
    ['A new pier is planned for 2015.', '2015-12-31', '2015'],
  ])('%s', (sentence, endsOn, label) => {
    expect(read(sentence).deadline).toMatchObject({ endsOn, label });
  });

  it('gives the span, and a label in the page’s style', () => {
    expect(read('It is shut until Friday.', '2019-03-06', 'month-first').deadline).toEqual({
      start: 17,
      end: 23,
      endsOn: '2019-03-08',
      label: 'Friday, March 8, 2019',
    });
  });
});

describe('deadlines with no page date', () => {
  it.each([
    ['The line is due to open in 2021.', '2021-12-31'],
    ['Her contract runs until June 2022.', '2022-06-30'],
    ['The licence expires in 2020.', '2020-12-31'],
    ['Work began in 2018, with completion scheduled for 2025.', '2025-12-31'],
    ['The 2018–19 season will be the club’s tenth.', '2019-12-31'],
    ['The line will open next year.', undefined],
    ['He said he would retire in 2012.', undefined],
    ['The story begins in 2005.', undefined],
    ['A match scheduled for 2015 was cancelled.', undefined],
    ['“The oil will run out by 2005,” he wrote.', undefined],
  ])('%s', (sentence, endsOn) => {
    expect(read(sentence, null).deadline?.endsOn).toBe(endsOn);
  });
});

describe('no deadline', () => {
  it.each([
    'The pier was planned for 2015 but opened late.',
    'The show was scheduled to start on 5 May 2019.',
    'The show had been due to start next week.',
    'She would later become mayor in 2021.',
    'The mill was closed until 1950.',
    'She intended to leave in May but stayed on.',
    'It will keep your ears warm in the winter.',
    'The tax will apply from January.',
    'The ban applies from 2021.',
    'In the novel, the world will end in 2029.',
    'For example, a card issued now will expire in 2022.',
    'In 1965 experts predicted that people would live on Mars by 2000.',
    'He said in 2005 that it would open in May.',
    'The drop is due to lower sales in 2018.',
    'The report will look at the flood in 2016.',
    'She will visit the site of the flood in 2016.',
    'The bill will repeal the 2010 act.',
    'The season runs from March until October.',
    'The fair is usually held on Saturday.',
    'The problem is everywhere today.',
    'Your order will arrive in three days.',
    'Will it open next year?',
  ])('%s', (sentence) => {
    expect(read(sentence).deadline).toBeNull();
  });
});

describe('the date a sentence gives itself', () => {
  it.each([
    ['As of 2009, the mill has 420 staff.', '2009'],
    ['It had 420 staff as at 30 June 2018.', '2018-06-30'],
    ['As of late 2015 it is shut.', '2015'],
    ['As of the end of the 2018 season, she has 40 goals.', '2018'],
    ['The mill, which as of May 2017 has 40 staff, is for sale.', '2017-05'],
    ['As of Tuesday, 40 homes were without power.', '2019-03-05'],
    ['As of the 2010 census, the population is 312.', '2010'],
    ['As of the 2010 census, the population was 312.', null],
    ['As of 1850 the town had two mills.', null],
    ['As of 1 July, fares will rise.', null],
    ['As of next month, fares are higher.', null],
    ['As of 2005, she became the director.', null],
  ])('%s', (sentence, asOf) => {
    expect(read(sentence).asOf).toBe(asOf);
  });

  it('needs a page date for a weekday', () => {
    expect(read('As of Tuesday, 40 homes are without power.', null).asOf).toBeNull();
  });
});
