// The figures as the papers print them, in per cent.

export const DIAS = {
  synsets: { past: 210, present: 291, future: 131 },
  secondStep: 85.6,
  /** Precision, recall and F1 of the SVM, then of naive Bayes, then of the decision tree; a column for each step. */
  table3: [
    [81.7, 84.4, 86.1, 86.0, 85.4],
    [79.9, 82.6, 83.9, 83.5, 83.2],
    [79.8, 82.1, 83.5, 83.1, 82.9],
    [83.8, 76.9, 78.2, 77.4, 78.1],
    [82.7, 76.7, 77.5, 76.3, 77.0],
    [83.2, 76.8, 77.8, 76.8, 77.5],
    [76.3, 73.5, 71.1, 72.4, 73.5],
    [70.8, 63.5, 63.5, 63.8, 62.5],
    [74.4, 68.1, 67.1, 68.4, 67.6],
  ],
  table6: [
    [81.3, 68.0, 71.0, 71.3, 71.7],
    [80.3, 63.0, 66.8, 67.8, 68.6],
    [80.8, 65.4, 68.8, 69.5, 72.8],
    [75.2, 67.0, 67.1, 67.8, 77.4],
    [74.3, 64.6, 63.6, 64.0, 76.3],
    [74.7, 65.8, 65.3, 65.8, 76.8],
    [73.3, 68.6, 59.2, 61.4, 72.4],
    [70.6, 52.4, 48.6, 48.0, 63.8],
    [71.9, 59.4, 53.3, 68.4, 69.9],
  ],
  /** Tables 7 and 8: precision, recall and F1. */
  sentences: {
    Unigrams: [64.2, 64.2, 64.2],
    Bigrams: [63.9, 63.4, 63.6],
    'Unigrams + time subtree': [63.6, 63.3, 63.4],
    'Bigrams + time subtree': [63.3, 62.9, 63.1],
    'Unigrams + TempoWordNet': [78.3, 77.8, 78.0],
    'Bigrams + TempoWordNet': [78.2, 78.0, 78.1],
    'Unigrams + stop words': [85.8, 85.7, 85.6],
    'Unigrams + TempoWordNet + stop words': [87.8, 87.8, 87.8],
  } as Record<string, number[]>,
};

export const ALMQUIST = {
  /** Tables 4 and 5: five classes, then three. */
  models: {
    Random: [19.61, 34.94],
    'Majority class': [47.76, 50.14],
    LSTM: [59.49, 70.51],
    'MLP, LSA': [39.17, 63.61],
    'KNN, LSA': [56.95, 61.77],
    'Forest, LSA': [60.01, 66.15],
    'RBF SVM, LSA': [61.77, 69.48],
    'Linear SVM, LSA': [62.39, 70.11],
    'MLP, all features': [53.76, 72.5],
    'KNN, all features': [60.07, 68.75],
    'Forest, all features': [62.75, 70.9],
    'RBF SVM, all features': [67.44, 77.37],
    'Linear SVM, all features': [68.69, 78.11],
  } as Record<string, number[]>,
  /** Table 6, by the group removed. It leaves out sentence length. */
  removals: {
    None: [68.69, 78.11],
    LSA: [67.38, 78.33],
    'word length': [67.73, 79.18],
    'POS counts': [69.14, 79.47],
    embedding: [65.29, 74.3],
    'time expressions': [67.44, 77.82],
    TempoWordNet: [68.63, 79.01],
    Empath: [69.65, 79.24],
    GTA: [70.22, 79.98],
  } as Record<string, number[]>,
  table7: [
    {
      groups: ['LSA', 'word length', 'sentence length', 'embedding', 'time expressions', 'TempoWordNet'],
      score: 69.65,
    },
    { groups: ['embedding', 'time expressions'], score: 69.03 },
  ],
  /** Linear SVM, RBF SVM, forest and KNN. */
  table8: [
    { weighted: false, type: 'DURATION', scores: [69.26, 68.52, 63.58, 61.37] },
    { weighted: true, type: 'DURATION', scores: [70.05, 68.23, 64.04, 62.96] },
    { weighted: false, type: 'TIME', scores: [69.54, 69.09, 64.26, 63.3] },
    { weighted: false, type: 'DATE', scores: [69.77, 68.52, 64.95, 62.9] },
  ] as const,
  table9: [
    [75.17, 6.04, 1.68, 3.36, 13.76],
    [19.21, 57.14, 3.45, 4.93, 15.27],
    [17.65, 9.15, 13.07, 30.72, 29.41],
    [5.24, 6.37, 3.0, 36.7, 48.69],
    [1.78, 1.31, 0.71, 3.56, 92.64],
  ],
};
