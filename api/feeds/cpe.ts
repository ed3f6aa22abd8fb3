import { storableLine } from '../importers/storable';

interface Cpe {
  vendor: string;
  product: string;
  /** Null for "any" and for "not applicable". */
  version: string | null;
  /** Null for "any", and empty for "none". */
  update: string | null;
  /** The version is `-`: the product has none, or nobody recorded it. */
  isVersionless: boolean;
}

/** Reads a CPE 2.3 name, in which a backslash protects the next character. */
export function readCpe(name: string): Cpe | undefined {
  const parts = (storableLine(name, 1000).match(/(?:\\.|[^:\\])+/g) ?? []).map((part) =>
    part.replace(/\\(.)/g, '$1').toLowerCase(),
  );
  const [scheme, edition, , vendor, product, version = '*', update = '*'] = parts;
  if (scheme !== 'cpe' || edition !== '2.3' || !vendor || !product) return undefined;
  const valueOf = (text: string): string | null => (['*', '-'].includes(text) ? null : text);
  return {
    vendor,
    product,
    version: valueOf(version),
    update: update === '-' ? '' : valueOf(update),
    isVersionless: version === '-',
  };
}
