// A page's words are a stranger's words. These keep them from acting as anything but text.
const CONTROLS = /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu;

const MARKDOWN_INLINE = /[\\`*[\]<>|~{}]|&(?=#?\w{1,32};)|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|(?<=^|\s)#(?!\w)/gu;
const MARKDOWN_OPENING = /(?<=^ ?\d{1,9})[.)](?=\s|$)|(?<=^ ?)[-+=:]/;

/** Spells out terminal escapes, line breaks and marks that reorder text, as `\u001b`. JSON stays valid and equal. */
export function printable(text: string): string {
  return text.replace(CONTROLS, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** For one line. Covers HTML, GitHub's extensions, and the braces and brackets of wikitext and site templates. */
export function escapeMarkdown(text: string): string {
  return text.replace(MARKDOWN_INLINE, '\\$&').replace(MARKDOWN_OPENING, '\\$&');
}
