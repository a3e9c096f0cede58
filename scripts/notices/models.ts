// Whose work is in models/.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import lexicon from '../../models/tempowordnet.json' with { type: 'json' };
import { ROOT } from '../paths.ts';
import { type Notice, standardText } from './notice.ts';

export const MODEL_NOTICES: (Notice & { files: RegExp })[] = [
  {
    name: 'all-MiniLM-L6-v2',
    files: /\.(?:onnx|weights)$|^vocabulary\.txt$/,
    licence: 'Apache-2.0',
    source: 'https://huggingface.co/sentence-transformers/all-MiniLM-L6-v2',
    text: `By Sentence Transformers, from Microsoft's MiniLM. The networks and vocabulary in models/ derive from it.
They have been changed: cut down, trained further and quantised.\n\n${standardText('Apache-2.0')}`,
  },
  {
    name: 'WordNet 3.0',
    files: /^tempowordnet\.json$/,
    licence: 'WordNet licence',
    source: 'https://wordnet.princeton.edu/',
    text: `models/tempowordnet.json derives from it.\n\n${lexicon.licence}`,
  },
  {
    name: 'endoflife.date',
    files: /^(?:releases\.json|licences)$/,
    licence: 'MIT',
    source: 'https://github.com/endoflife-date/endoflife.date',
    text: `models/releases.json derives from it.\n\n${readFileSync(join(ROOT, 'models/licences/endoflife.date.txt'), 'utf8')}`,
  },
];
