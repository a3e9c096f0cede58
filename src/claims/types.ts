import type { PartialDate } from '../calendar/index.ts';
import type { Span } from '../text/span.ts';
import type { ClaimKind } from './kinds/index.ts';

/** The few words of a sentence that an editor would check. */
export interface Claim extends Span {
  kind: ClaimKind;
  /** What is known of it, such as "A price from March 2019." */
  note: string;
  /** The main claim decides its sentence's verdict. The others are asides. */
  main: boolean;
  /** It probably needs an editor's touch on the day checked. */
  due: boolean;
  /** The date that it speaks for: an old figure's year, else the sentence's own date. */
  asOf: PartialDate | null;
}
