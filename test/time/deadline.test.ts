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
    ['Applications close on the last day of July.', '2019-07-31', 'Wednesday 31 July 2019'],
    ['Entries are due by the last day of February 2020.', '2020-02-29', 'February 2020'],
    ['The pier will reopen in the first week of June.', '2019-06-30', 'June 2019'],
    ['The fair takes place on Friday 19, Saturday 20 and Sunday 21 April.', '2019-04-21', 'Sunday 21 April 2019'],
    ['The fair takes place on April 19, 20 and 21.', '2019-04-21', 'Sunday 21 April 2019'],
    ['The fair will run on Friday, Saturday and Sunday.', '2019-03-10', 'Sunday 10 March 2019'],
    ['The fair will run on Tuesday 30 and Wednesday 1 May.', '2019-05-01', 'Wednesday 1 May 2019'],
    ['The fair will run on 12 April, 10 May and 14 June.', '2019-06-14', 'Friday 14 June 2019'],
    ['The next launch window occurs in 2033.', '2033-12-31', '2033'],
    ['The two sides agreed to hold talks next week.', '2019-03-17', 'the week of 11 March 2019'],
    ['The council postponed the vote to 2 June.', '2019-06-02', 'Sunday 2 June 2019'],
    ['The trial continues today.', '2019-03-06', 'Wednesday 6 March 2019'],
    ['The rate will apply from 2020 through 2022.', '2022-12-31', '2022'],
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
      isFirm: true,
      isStart: false,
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
    ['The deadline to file your return is April 15, 2026.', '2026-04-15'],
    ['The last day to register is Friday, 3 April 2026.', '2026-04-03'],
    ['Closing date: 30 June 2025', '2025-06-30'],
    ['Entries close at midnight on 1 May 2026.', '2026-05-01'],
    ['You must file your claim no later than 1 May 2026.', '2026-05-01'],
    ['You have until 1 May 2026 to reply.', '2026-05-01'],
    ['Will Harker will retire in 2021.', '2021-12-31'],
    ['Harbour Will Reopen in 2021', '2021-12-31'],
    ['The deadline was April 15, 2026.', undefined],
    ['For example, the deadline is April 15, 2026.', undefined],
    ['You must have been born before 1 May 2006.', undefined],
    ['Will Harker released the album in 2005.', undefined],
    ['Drummer Will Harker left in 2005.', undefined],
    ['The album, by Ann Lee and Will Harker in 2005, sold well.', undefined],
    ['Will was born in 1999.', undefined],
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
    'The town has flooded since the 14th century and continues to flood today.',
    'The custom continues today.',
    'Beginning in 2026, forgiven loans will be treated as taxable income.',
    'Loans will be taxed starting in tax year 2026.',
    'The fee will be charged starting with the 2020 season.',
    'The fee will be charged from 2020 or 2021.',
    'The fair will be held on Friday the 19th.',
    'That is all for this week.',
    'The firm changed its rules ahead of the summer.',
    'Firms are struggling in 2019.',
  ])('%s', (sentence) => {
    expect(read(sentence).deadline).toBeNull();
  });
});

describe('the date that a sentence awaits', () => {
  it.each([
    ['Beginning in 2026, loans will be taxed.', '2019-03-06', '2026-12-31', true],
    ['Beginning in 2026, loans will be taxed.', null, '2026-12-31', true],
    ['Work will start in April and will finish in 2033.', '2019-03-06', '2033-12-31', false],
    ['The board approved a plan for the 2033 games.', '2019-03-06', '2033-12-31', false],
    ['The next eclipse is in 2033.', null, '2033-12-31', false],
    ['The board met in 2018, and again this year.', '2019-03-06', undefined, undefined],
    ['The pier closed on 8 March.', '2019-03-06', undefined, undefined],
    ['The board approved it in 2021.', null, undefined, undefined],
  ])('%s (%s)', (sentence, anchor, endsOn, isStart) => {
    const { awaited } = read(sentence, anchor);
    expect([awaited?.endsOn, awaited?.isStart]).toEqual([endsOn, isStart]);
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
