import { titleCase } from './format';

export interface Option {
  value: string;
  label: string;
}

export function optionsOf(values: readonly string[]): Option[] {
  return values.map((value) => ({ value, label: titleCase(value) }));
}
