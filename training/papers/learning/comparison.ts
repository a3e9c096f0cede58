import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { workPath } from '../../data.ts';
import { runPython } from '../python.ts';
import type { Classifier } from './validation.ts';
import type { Row } from './vectors.ts';

const plain = ({ indices, values }: Row) => [[...indices], [...values]];

/** A classifier from scikit-learn or PyTorch. It never sees the test labels. Answers are kept, by their input. */
export function comparison(name: 'tree' | 'rbf' | 'forest' | 'knn' | 'mlp' | 'lstm'): Classifier {
  return (splits) => {
    const input = JSON.stringify(
      splits.map(({ train, test }) => ({
        train: train.rows.map(plain),
        labels: train.labels,
        test: test.rows.map(plain),
      })),
    );
    const path = workPath(`papers/predictions/${name}-${createHash('sha256').update(input).digest('hex')}.json`);
    if (!existsSync(path)) writeFileSync(path, runPython('compare.py', [name], input));
    return JSON.parse(readFileSync(path, 'utf8'));
  };
}
