/** The extension's own pages, as paths for `runtime.getURL`. */
export const PAGES = {
  popup: 'src/extension/popup/index.html',
  panel: 'src/extension/panel/index.html',
  options: 'src/extension/options/index.html',
  welcome: 'src/extension/welcome/index.html',
  draft: 'src/extension/draft/index.html',
} as const;
