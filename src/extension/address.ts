const TRACKING = /^(utm_.*|fbclid|gclid|msclkid|mc_[ce]id)$/;
const ROUTE = /^#[!/]/;

/** One address for a page, however the reader came to it. A fragment counts only where it is an app's route. */
export function pageAddress(href: string): string {
  const url = new URL(href);
  url.search = new URLSearchParams([...url.searchParams].filter(([name]) => !TRACKING.test(name))).toString();
  if (!ROUTE.test(url.hash)) url.hash = '';
  url.username = '';
  url.password = '';
  return url.href;
}

/** A place in a thread, at the end of its address: /7, /page/2, /post-7 or ?start=20. */
const POSITION = /(?:\/page)?[/?&][a-z_]*[-=]?\d+\/?$/i;

/** The address, then what is left as each place in a thread is taken off its end. */
export function stemsOf(address: string): string[] {
  const { origin } = new URL(address);
  const stem = address.replace(POSITION, '');
  const isLast = stem === address || stem.length <= origin.length;
  return [address.replace(/\/$/, ''), ...(isLast ? [] : stemsOf(stem))];
}

/** What all of a thread's addresses share. The last number left is the thread's own. */
export function threadStem(address: string): string {
  const { origin } = new URL(address);
  const [whole = address, ...stems] = stemsOf(address);
  return stems.findLast((stem) => /\d/.test(stem.slice(origin.length))) ?? whole;
}

/** What two addresses of one story share. With nothing in common but their site, each stands for itself. */
export function sharedStem(from: string, to: string): string {
  const [earlier, later] = [stemsOf(from), stemsOf(to)];
  return later.find((stem) => earlier.includes(stem)) ?? later[0] ?? to;
}
