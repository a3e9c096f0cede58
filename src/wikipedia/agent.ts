// How this program names itself to a wiki. Wikimedia's policy asks for a contact.

interface PackageMetadata {
  name: string;
  homepage?: string;
  bugs?: string | { url?: string; email?: string };
  repository?: string | { url?: string };
}

/** The package's own web address, if it gives one. */
export function contactOf({ homepage, bugs, repository }: PackageMetadata): string | undefined {
  return [homepage, bugs, repository]
    .map((entry) => (typeof entry === 'string' ? entry : entry?.url)?.replace(/^git\+|\.git$/g, ''))
    .find((url) => url !== undefined && /^https?:\/\//.test(url));
}

export function userAgent({ version, homepage_url: contact }: { version: string; homepage_url?: string }): string {
  return `BestBefore/${version} (${contact ? `${encodeURI(contact)}; ` : ''}browser extension)`;
}
