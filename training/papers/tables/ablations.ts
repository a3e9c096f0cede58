// Tables 6 to 9 of Almquist and Jatowt: what each feature group adds.
import { averageGta } from '../features/gta.ts';
import { accuracy, confusion } from '../learning/metrics.ts';
import { crossValidate, type Outcome, pooled, type Split } from '../learning/validation.ts';
import { at, sum } from '../learning/vectors.ts';
import { only, validitySvm } from '../pipeline.ts';
import { CLASSES, type ClassGrouping, type Experiment, FIVE_CLASSES, THREE_CLASSES } from './experiment.ts';
import { CLASSIFIERS } from './models.ts';
import { ALMQUIST } from './published.ts';
import { beside, type Table } from './table.ts';

function outcomeOf(folds: Split[], classifier = validitySvm): Outcome {
  return pooled(crossValidate(classifier, folds));
}

function without({ features, splits }: Experiment, removed: string, task: ClassGrouping): Outcome {
  const kept = Object.keys(features).filter((name) => name !== removed);
  return outcomeOf(splits(removed in features ? `without ${removed}` : 'all features', only(features, kept), task));
}

export function removalTable(experiment: Experiment): Table {
  const rows = ['None', ...Object.keys(experiment.features)].map((removed) => [
    removed,
    ...[FIVE_CLASSES, THREE_CLASSES].map((task, column) =>
      beside(accuracy(without(experiment, removed, task)), ALMQUIST.removals[removed]?.[column]),
    ),
  ]);
  return {
    title: 'Almquist Table 6: the linear SVM without each group',
    rows: [['Removed', 'Five classes', 'Three classes'], ...rows],
  };
}

export function bestGroupsTable({ features, splits }: Experiment): Table {
  const rows = ALMQUIST.table7.map(({ groups, score }) => {
    const name = groups.join(', ');
    return [name, beside(accuracy(outcomeOf(splits(name, only(features, groups), FIVE_CLASSES))), score)];
  });
  return { title: "Almquist Table 7: the paper's best groups alone", rows: [['Groups', 'Five classes'], ...rows] };
}

export function gtaTable({ features, splits }: Experiment): Table {
  const models = ['Linear SVM', 'RBF SVM', 'Forest', 'KNN'] as const;
  const rows = ALMQUIST.table8.map(({ weighted, type, scores }) => {
    const name = `${weighted ? 'Weighted' : 'Average'} ${type}`;
    const GTA = (features.GTA ?? []).map((vector) => averageGta(vector, type, weighted));
    const folds = splits(name, { ...features, GTA }, FIVE_CLASSES);
    return [name, ...models.map((model, i) => beside(accuracy(outcomeOf(folds, CLASSIFIERS[model])), scores[i]))];
  });
  return { title: 'Almquist Table 8: shorter forms of GTA, five classes', rows: [['GTA', ...models], ...rows] };
}

export function confusionTable(experiment: Experiment): Table {
  const rows = confusion(without(experiment, 'GTA', FIVE_CLASSES)).map((counts, row) => [
    at(CLASSES, row),
    ...counts.map((count, column) => beside(count / sum(counts), at(ALMQUIST.table9, row)[column])),
  ]);
  return {
    title: 'Almquist Table 9: confusion of the linear SVM without GTA',
    rows: [['True class', ...CLASSES], ...rows],
  };
}
