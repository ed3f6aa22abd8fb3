import type { AssetFacts } from '../../features/assets/facts';
import type { Discovery } from '../engine/check';
import { distributionIn } from './distributions';
import { PRODUCTS, type Product } from './products';

export type Software = NonNullable<AssetFacts['software']> & {
  /** Ends the sentence "It shows in …". */
  sign: string;
};

/** What a page's markup says of the software behind it. */
export interface MarkupSigns {
  generators: string[];
  resources: string[];
  attributes: string[];
}

type Headers = Partial<Record<string, string[]>>;
type Test = [sign: string, pattern: RegExp | undefined, texts: string[] | undefined];

const MAX_TEXT_LENGTH = 500;

function recognise(testsOf: (product: Product) => Test[]): Software[] {
  return Object.entries(PRODUCTS).flatMap(([category, products]) =>
    products.flatMap((product) => {
      const sightings = testsOf(product).flatMap(([sign, pattern, texts = []]) =>
        (pattern ? texts : []).flatMap((text) => {
          const match = pattern?.exec(text.slice(0, MAX_TEXT_LENGTH));
          const distribution = match && sign.endsWith('header') && distributionIn(match.input);
          return match
            ? [
                {
                  name: product.name,
                  version: match.slice(1).find(Boolean) ?? null,
                  category,
                  sign,
                  ...(distribution && { distribution }),
                },
              ]
            : [];
        }),
      );
      return sightings.find(({ version }) => version) ?? sightings[0] ?? [];
    }),
  );
}

function headerTests(product: Product, headers: Headers): Test[] {
  return Object.entries(product.headers ?? {}).map(([name, pattern]) => [
    `the ${name} header`,
    pattern,
    headers[name],
  ]);
}

export function softwareInHeaders(headers: Headers): Software[] {
  return recognise((product) => headerTests(product, headers));
}

export function softwareInPage(headers: Headers, markup: MarkupSigns): Software[] {
  const cookies = headers['set-cookie']?.map((cookie) => cookie.split('=')[0]?.trim() ?? '');
  return recognise((product) => [
    ...headerTests(product, headers),
    ["the page's generator tag", product.generator, markup.generators],
    ['the name of a cookie', product.cookie, cookies],
    ['the address of a script or style sheet', product.resource, markup.resources],
    ["the page's markup", product.attribute, markup.attributes],
  ]);
}

export function softwareInBanner(banner: string): Software | undefined {
  return recognise((product) => [["the port's banner", product.banner, [banner]]])[0];
}

/** `place` is the value of the web application or the port that it runs on. */
export function softwareFound({ sign, ...software }: Software, place: string): Discovery {
  return {
    type: 'software',
    value: `${software.name} on ${place}`,
    relation: 'runs',
    claim: 'theirs',
    evidence: `It shows in ${sign}.`,
    facts: { software },
  };
}
