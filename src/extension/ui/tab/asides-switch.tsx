import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type SaveResult, storedSettings } from '../../storage.ts';
import { OPTION_UNSAVED } from '../../wording.ts';
import { Switch } from '../controls/index.tsx';
import { useSettings } from '../hooks/use-browser.ts';

export function AsidesSwitch(): VNode {
  const settings = useSettings();
  const [result, setResult] = useState<SaveResult>('saved');
  return (
    <>
      <Switch
        isOn={settings.paintsAsides}
        onChange={async (paintsAsides) => setResult(await storedSettings.write({ ...settings, paintsAsides }))}
      >
        Mark details to update on the page
      </Switch>
      <p class="problem" role="status">
        {result !== 'saved' && OPTION_UNSAVED[result]}
      </p>
    </>
  );
}
