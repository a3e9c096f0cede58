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
