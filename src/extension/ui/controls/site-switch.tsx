import type { VNode } from 'preact';
import browser from 'webextension-polyfill';
import { ALL_SITES, addSite, hostOf, removeSites, siteOf } from '../../sites.ts';
import { useSites } from '../hooks/use-browser.ts';
import { Switch } from './index.tsx';

export function SiteSwitch({ url }: { url: string }): VNode | null {
  const sites = useSites();
  const site = siteOf(url);
  if (!site || browser.extension.inIncognitoContext) return null;
  const granted = sites.filter((other) => hostOf(other) === hostOf(site));
  const isEverywhere = sites.includes(ALL_SITES);
  return (
    <Switch
      isOn={isEverywhere || granted.length > 0}
      disabled={isEverywhere}
      onChange={(isOn) => (isOn ? addSite(site) : removeSites(granted))}
    >
      {isEverywhere ? 'Always checking all sites' : 'Always check this site'}
    </Switch>
  );
}
