/** One of the feature groups of Almquist and Jatowt. Its vector has the same length for every text. */
export interface FeatureGroup {
  name: string;
  extract(text: string): number[];
}
