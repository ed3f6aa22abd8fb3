import {
  createContext,
  useContext,
  useInsertionEffect,
  useLayoutEffect,
  useMemo,
  type ReactNode,
} from 'react';
import { useStored, writeStored } from './stored';
import { tintOf, TINTS, variableOf } from './theme';

type Shades = Readonly<Record<'solid' | 'contrast' | 'text', string>>;
type Colour = Readonly<Record<'light' | 'dark', Shades>> | null | undefined;

export interface BrandTheme {
  readonly primary: Colour;
  readonly secondary: Colour;
  readonly logoDark?: string | null;
  readonly logoLight?: string | null;
  readonly badge?: string | null;
}

/** Whose name and looks the app wears. */
export interface Brand extends BrandTheme {
  readonly name: string;
}

export const PRODUCT: Brand = { name: 'Parapet', primary: null, secondary: null };

const BrandContext = createContext<Brand | null>(null);

/** Null outside any `Branded`. */
export function useBrand(): Brand | null {
  return useContext(BrandContext);
}

/** The colour tokens that a brand replaces, as CSS variables. */
export function brandVariables(
  { primary, secondary }: BrandTheme,
  mode: 'light' | 'dark',
): Record<string, string> {
  const [main, accent] = [primary?.[mode], (secondary ?? primary)?.[mode]];
  const tokens: [string, string][] = [];
  if (main) {
    tokens.push(['brand.solid', main.solid], ['brand.contrast', main.contrast]);
    tokens.push(['brand.fg', main.text], ['brand.focusRing', main.text]);
    for (const [name, percent] of Object.entries(TINTS))
      tokens.push([`brand.${name}`, tintOf(main.solid, percent)]);
  }
  if (accent) tokens.push(['accent.solid', accent.solid], ['accent.contrast', accent.contrast]);
  return Object.fromEntries(tokens.map(([token, value]) => [variableOf(token), value]));
}

/** Dresses the whole page, dialogs included, for as long as it is rendered. */
export function Branded({ brand, children }: { brand: Brand; children: ReactNode }): ReactNode {
  const { badge } = brand;
  useLayoutEffect(() => {
    if (!badge) return undefined;
    const icon = document.querySelector('link[rel=icon]');
    icon?.setAttribute('href', badge);
    return () => icon?.setAttribute('href', '/favicon.svg');
  }, [badge]);
  const rules = (['light', 'dark'] as const)
    .map((mode) => {
      const variables = Object.entries(brandVariables(brand, mode));
      return `html.${mode} { ${variables.map(([name, value]) => `${name}: ${value};`).join(' ')} }`;
    })
    .join('\n');
  // Not a style element, which the content security policy refuses.
  useInsertionEffect(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(rules);
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
    return () => {
      document.adoptedStyleSheets = document.adoptedStyleSheets.filter((other) => other !== sheet);
    };
  }, [rules]);
  return <BrandContext value={brand}>{children}</BrandContext>;
}

/** So that this browser's next login page wears it too. */
export function rememberBrand(brand: Brand): void {
  writeStored('brand', JSON.stringify(brand));
}

export function useRememberedBrand(): Brand {
  const stored = useStored('brand');
  return useMemo((): Brand => {
    try {
      const remembered: Partial<Brand> = JSON.parse(stored ?? '{}');
      return { ...PRODUCT, ...remembered };
    } catch {
      return PRODUCT;
    }
  }, [stored]);
}
