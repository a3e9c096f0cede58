import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import browser from 'webextension-polyfill';
import { ALL_SITES, addSite, hostOf, removeSites } from '../sites.ts';
import { Button, Switch } from '../ui/controls/index.tsx';
import { useSites } from '../ui/hooks/use-browser.ts';

export function Sites(): VNode {
  const heading = useRef<HTMLHeadingElement>(null);
  const granted = useSites();
  const isEverywhere = granted.includes(ALL_SITES);
  const hosts = [...new Set(granted.map(hostOf))].filter((host) => host !== '*').sort();
  const remove = (host: string): Promise<void> => {
    heading.current?.focus();
    return removeSites(granted.filter((site) => hostOf(site) === host));
  };

  return (
    <section class="card stack">
      <h2 ref={heading} tabIndex={-1}>
        Automatic checks
      </h2>
      <p class="hint">
        Best Before reads a page only when you ask it to. To have one site checked as you browse, turn on “Always check
        this site” in the popup there. The browser will ask for your permission.
      </p>
      <Switch
        isOn={isEverywhere}
        disabled={browser.extension.inIncognitoContext}
        onChange={(isOn) => (isOn ? addSite(ALL_SITES) : removeSites([ALL_SITES]))}
      >
        Always check all sites
      </Switch>
      {hosts.length > 0 && (
        <ul class="entries" aria-label="Sites checked automatically">
          {hosts.map((host) => (
            <li key={host} class="row">
              {host}
              <Button look="quiet push" onClick={() => remove(host)}>
                Remove<span class="spoken"> {host}</span>
              </Button>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
