// The word lists that stand in for a parser. Each is a fragment of a regular expression.
import { anyOf } from './words.ts';

const IRREGULAR = anyOf(`said told took came went made gave got won lost met left began became fell rose saw held led
  found sold bought brought sent spent paid ran wrote spoke broke struck shot flew drew grew threw knew thought felt
  kept stood sat fought caught built heard chose sank fled swore drove ate slept woke withdrew shook taught sought beat
  hit burst lit blew hung rode sang rang stole laid lent dealt wore tore froze forgot hid slid shrank stuck swept
  overtook undertook oversaw upheld overcame underwent quit shut born taken given seen done gone known shown written begun
  broken fallen risen sworn`);

const SCHEDULED_ACTS = anyOf(`be open reopen start begin end expire close finish arrive leave return meet visit take go
  come appear launch release report publish announce present vote play face fight stand step retire run hold host make
  give enter resume complete receive speak travel fly land air premiere join become move hear decide rule sign deliver
  testify attend commence kick conclude`);

export const ADVERBS =
  '(?: (?:[a-z]+ly|not|both|now|also|still|already|then|all|never|just|first|again|since|long)\\b)*';

/** A past tense or past participle. */
export const PAST_FORM = `(?:(?![a-z]*[nfpcs]eed|indeed|hundred|united)[a-z]{2,}ed|${IRREGULAR})`;

export const BE = "(?:is|are|am|isn't|aren't|remains?|(?<=[a-z]')(?:re|m)|(?<=(?:it|he|that|there|who)')s)";

export const ARRANGED = anyOf(`(?:re)?scheduled planned slated expected projected forecast(?:ed)? predicted anticipated
  tipped poised on_(?:track|course|schedule)`);

/** "Due to" more often gives a cause, so it is a plan only before a listed verb. */
export const DUE = `due(?! to (?!${SCHEDULED_ACTS}\\b))`;

export const INTENDED = anyOf(`set_for (?:set|going|supposed|likely|unlikely|about|meant|intended|estimated)_to
  (?:planning|hoping|aiming|expecting|preparing)_to`);

/** Verbs for an event that happens once, so that even "reopens in April" is no yearly habit. */
export const ONE_OFF = anyOf(`reopens? expires? launches premieres debuts retires resumes? matures turns_\\d+ steps_down
  takes?_(?:effect|office) (?:comes?|goes|go)_(?:into_(?:effect|force)|on_sale|on_trial|out|live) kicks?_off runs_out`);

export const TIMETABLED = anyOf(`opens begins? starts ends closes concludes continues arrives leaves returns meets votes
  airs ships occurs takes?_place hosts faces plays heads travels flies marries reaches(?=_(?:its_)?end)
  (?<=\\b(?:we|they|i)_)(?:visit|marry|move|travel|host|face)
  (?<=(?:s|we|they|i)_)(?:open|close|start|end|arrive|meet|return|go|leave|vote|play|fly)(?=_(?:on|in|at)\\b|_$)`);

/** What goes on after an event, so that a date which follows is the event's: "is recovering from a fall in May". */
export const AFTERMATH = anyOf('recovering reeling suffering mourning investigating probing hunting appealing_for');

export const REQUEST = anyOf('register apply submit book enter vote order rsvp sign_up send reply respond pay');
