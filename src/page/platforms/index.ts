// The table of site platforms. A new one is a file in this folder, a line here and a page in test/page/sites.
import type { Element, ParentNode } from '../dom.ts';
import { confluence } from './confluence.ts';
import { discourse } from './discourse.ts';
import { docsTools } from './docs-tools.ts';
import { gitHub } from './github.ts';
import { hackerNews } from './hacker-news.ts';
import { invision } from './invision.ts';
import { mediaWiki } from './mediawiki.ts';
import { phpBB } from './phpbb.ts';
import { questionAndAnswers } from './question-and-answers.ts';
import { reddit } from './reddit.ts';
import { schemaOrg } from './schema-org.ts';
import { sphinx } from './sphinx.ts';
import { stackExchange } from './stack-exchange.ts';
import type { Platform, SitePlatform, ThreadPlatform } from './types.ts';
import { vanilla } from './vanilla.ts';
import { vBulletin } from './vbulletin.ts';
import { wikiEngines } from './wiki-engines.ts';
import { xenForo } from './xenforo.ts';

/** The first that fits is used. Microdata comes after the forums, which also carry it but draw it more loosely. */
export const PLATFORMS: Record<string, Platform> = {
  'stack-exchange': stackExchange,
  discourse,
  xenforo: xenForo,
  phpbb: phpBB,
  vbulletin: vBulletin,
  invision,
  vanilla,
  github: gitHub,
  reddit,
  'hacker-news': hackerNews,
  'schema-org': schemaOrg,
  'question-and-answers': questionAndAnswers,
  mediawiki: mediaWiki,
  confluence,
  'wiki-engines': wikiEngines,
  sphinx,
  'docs-tools': docsTools,
};

export function threadPlatforms(): ThreadPlatform[] {
  return Object.values(PLATFORMS).filter((platform) => platform.kind === 'thread');
}

export function sitePlatforms(): SitePlatform[] {
  return Object.values(PLATFORMS).filter((platform) => platform.kind !== 'thread');
}

/** The elements under `root` that any of the rules selects, in page order. */
export function selectAll(root: ParentNode, rules: string[] = []): Element[] {
  return rules.length > 0 ? [...root.querySelectorAll(rules.join())] : [];
}
