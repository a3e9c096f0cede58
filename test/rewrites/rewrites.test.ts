import { describe, expect, it } from 'vitest';
import { edit } from './edit.ts';

describe('rewrites, on Wednesday 6 March 2019', () => {
  it.each([
    ['The mill closed last year.', 'The mill closed in 2018.'],
    ['Sales have risen since last year.', 'Sales have risen since 2018.'],
    ['Sales were higher than last year.', 'Sales were higher than in 2018.'],
    ['She took over last year.', 'She took over in 2018.'],
    ['Last year was the hottest.', '2018 was the hottest.'],
    ["Last year's harvest failed.", 'The 2018 harvest failed.'],
    ['It was last year’s biggest film.', 'It was 2018’s biggest film.'],
    ['It closed in March last year.', 'It closed in March 2018.'],
    ['It closed late last year.', 'It closed in late 2018.'],
    ['Earlier this year, it closed.', 'Earlier in 2019, it closed.'],
    ['It will close by the end of next year.', 'It will close by the end of 2020.'],
    ['It closed three years ago.', 'It closed in 2016.'],
    ['It closed about three years ago.', 'It closed in about 2016.'],
    ['It closed two weeks ago.', 'It closed in February 2019.'],
    ['It closed last week.', 'It closed in the week of 25 February 2019.'],
    ['It reopens this fall.', 'It reopens in fall 2019.'],
    ['She spoke on Tuesday.', 'She spoke on 5 March 2019.'],
    ['She said Tuesday that it reopens next month.', 'She said on 5 March 2019 that it reopens in April 2019.'],
    ['Yesterday, the council voted.', 'On 5 March 2019, the council voted.'],
    ['It flooded on Monday night.', 'It flooded on the night of 4 March 2019.'],
    ['It will open at 5pm Friday.', 'It will open at 5pm on 8 March 2019.'],
    ['She resigned in November.', 'She resigned in November 2018.'],
    ['She resigned on 12 February.', 'She resigned on 12 February 2019.'],
    ['She resigned on Feb. 12 and left.', 'She resigned on Feb. 12, 2019, and left.'],
    ['It has been shut since August.', 'It has been shut since August 2018.'],
    ['It will stay shut until late April.', 'It will stay shut until late April 2019.'],
    ['The pier is now closed.', 'As of March 2019, the pier is closed.'],
    ['The current mayor is Ann Lee.', 'As of March 2019, the mayor is Ann Lee.'],
    ['THE MILL CLOSED LAST YEAR.', 'THE MILL CLOSED IN 2018.'],
    ['The mill currently has 40 staff.', 'As of March 2019, the mill has 40 staff.'],
    ['Currently, the mill has 40 staff.', 'As of March 2019, the mill has 40 staff.'],
    ['The mill has 40 staff at the moment.', 'The mill has 40 staff as of March 2019.'],
    ['The mill now employs 40 people.', 'As of March 2019, the mill employs 40 people.'],
    ['Ann Lee currently leads the party.', 'As of March 2019, Ann Lee leads the party.'],
    ['The variable rate is currently 4.5%.', 'As of March 2019, the variable rate is 4.5%.'],
    ['The meeting is at 9 a.m. Monday.', 'The meeting is at 9 a.m. on 11 March 2019.'],
    ['It could open as early as next year.', 'It could open as early as 2020.'],
    ['It closed earlier this week.', 'It closed in the week of 4 March 2019.'],
    ['3 years ago it closed.', 'In 2016 it closed.'],
    [
      'Last year’s harvest failed, and last year’s two fairs too.',
      'The 2018 harvest failed, and last year’s two fairs too.',
    ],
    ['Sales have fallen since Christmas last year.', 'Sales have fallen since Christmas 2018.'],
    ['The firm has closed two shops this week.', 'The firm closed two shops in the week of 4 March 2019.'],
    ['Two men have been arrested this morning.', 'Two men were arrested on the morning of 6 March 2019.'],
    ['The mayor has this morning withdrawn the plan.', 'The mayor on the morning of 6 March 2019 withdrew the plan.'],
    ["'We shut it last year,' she said on Tuesday.", "'We shut it last year,' she said on 5 March 2019."],
    ["The players' union met last year.", "The players' union met in 2018."],
    ['The “big plan” failed last year.', 'The “big plan” failed in 2018.'],
  ])('%s', (sentence, rewritten) => {
    expect(edit(sentence).rewritten).toBe(rewritten);
  });

  it('puts a month-first year between commas', () => {
    const { rewritten } = edit('She said on Tuesday that it opens tomorrow.', { style: 'month-first' });
    expect(rewritten).toBe('She said on March 5, 2019, that it opens on March 7.');
  });

  it.each([
    ['2019-03', 'It shut in 2018, flooded in February 2019 and dried yesterday.'],
    ['2019', 'It shut in 2018, flooded last month and dried yesterday.'],
    [null, 'It shut last year, flooded last month and dried yesterday.'],
  ])('says no more than %s allows', (anchor, rewritten) => {
    expect(edit('It shut last year, flooded last month and dried yesterday.', { on: anchor }).rewritten).toBe(
      rewritten,
    );
  });
});

describe('no rewrite', () => {
  it.each([
    '“We shut it last year,” she said.',
    '"We shut it last year," she said.',
    '‘We don’t open until next year,’ she said.',
    'She said: “It opens next year.',
    'It opens next year,” she said.',
    'He spent the last year of his life in Rome.',
    'She spent last year in Rome.',
    'Today, the town is a resort.',
    'Try it today.',
    'The swallows arrive in April.',
    'The mill opened in 1890, and the first cloth was woven in June.',
    'The current directory is listed first.',
    'The race lasted through May.',
    'The file is now ready.',
    'It was sold a week ago today.',
    'It was sold just two days ago.',
    'Tomorrow Never Comes was a hit.',
    'The function returns the current time.',
    'Close the currently selected tab.',
    'It fails if the job is currently running.',
    'You can now save the file.',
    'The market is held on Saturday.',
    'The shop is open Monday to Friday.',
    'She gave a Tuesday interview.',
    'It closed more than three years ago.',
    'It closed 10-15 years ago.',
    'It closed 100 years ago.',
    'The pier was closed until Friday.',
    'It closed yesterday, 5 March.',
    'As of 2018, it currently has 40 staff.',
    'The fair takes place on Friday 19, Saturday 20 and Sunday 21 April, as it does each year.',
    'The road will be closed Monday - Friday next week.',
    'The publisher is planning to end Saturday publication of its papers.',
    'Barns built today use steel frames.',
    'Today, few people in the valley keep sheep.',
    'Your landlord could sell the house tomorrow.',
    'The plugin shows how far back a date was from today.',
    'The trial starts a week on Monday.',
    'He left on Friday last.',
    'Last week Thursday he left.',
    'It left at 5 a.m. today EDT.',
    'Here is the gear that I am grateful for this year.',
    'Fuel now costs twice what it did.',
    'Friday began as a payroll app.',
    'Last week got worse.',
    'I would like to end this year with a toast.',
    'She spoke at the weekend rally.',
    'They won’t repeat yesterday’s mistakes.',
    'If you placed an order yesterday, the query finds it.',
    'The 2020 fair will be held in September.',
    'Profit for the quarter was 10%, compared with 16% last year.',
    'The firm has closed and taken stock this week.',
    'I feel better today.',
    'We saw Saturday Night on its first run.',
  ])('%s', (sentence) => {
    expect(edit(sentence).rewrites).toEqual([]);
  });
});
