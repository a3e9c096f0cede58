/** A sentence, as far as its paragraph is concerned. */
export interface ParagraphSentence {
  text: string;
  role: string;
  block: number;
  quoted?: boolean;
}

export interface JoinedParagraph<Sentence extends ParagraphSentence = ParagraphSentence> {
  text: string;
  isHeading: boolean;
  sentences: Sentence[];
}

export function toParagraphs<Sentence extends ParagraphSentence>(
  sentences: readonly Sentence[],
): JoinedParagraph<Sentence>[] {
  const paragraphs: JoinedParagraph<Sentence>[] = [];
  for (const sentence of sentences) {
    const { text, role, block } = sentence;
    const last = paragraphs.at(-1);
    if (last?.sentences[0]?.block === block) {
      last.text += ` ${text}`;
      last.sentences.push(sentence);
    } else {
      paragraphs.push({ text, isHeading: role === 'heading' || role === 'title', sentences: [sentence] });
    }
  }
  return paragraphs;
}
