import { createSystem, defaultConfig, defineConfig } from '@chakra-ui/react';

interface Token {
  value: string | { _light: string; _dark: string };
}

function modes(light: string, dark: string): Token {
  return { value: { _light: light, _dark: dark } };
}

/** How much of a colour each of its tints holds, in per cent. */
export const TINTS = { subtle: 13, muted: 24, emphasized: 36, border: 45 };

export function tintOf(colour: string, percent: number): string {
  return `color-mix(in srgb, ${colour} ${percent}%, transparent)`;
}

/** Everything that a component needs of one colour. `fg` is readable as text in each mode. */
function palette(solid: string, lightText: string, darkText: string): Record<string, Token> {
  const tints = Object.entries(TINTS).map(([name, percent]): [string, Token] => [
    name,
    { value: tintOf(solid, percent) },
  ]);
  return {
    solid: { value: solid },
    contrast: { value: 'white' },
    fg: modes(lightText, darkText),
    ...Object.fromEntries(tints),
    focusRing: modes(lightText, darkText),
  };
}

const FONT = "'Inter Variable', system-ui, sans-serif";

const config = defineConfig({
  globalCss: {
    body: { bg: 'bg', color: 'fg', fontSize: 'sm' },
    '*': { scrollbarWidth: 'thin' },
    '*, *::before, *::after': {
      _motionReduce: {
        animationDuration: '0.01ms !important',
        transitionDuration: '0.01ms !important',
      },
    },
  },
  theme: {
    tokens: {
      fonts: { heading: { value: FONT }, body: { value: FONT } },
      cursor: { menuitem: { value: 'pointer' }, checkbox: { value: 'pointer' } },
    },
    slotRecipes: {
      // The library's mark is the page's colour, which hardly shows on a light panel.
      segmentGroup: {
        // Lists are merged by position, so naming any here would replace the library's.
        slots: [],
        base: {
          item: { color: 'fg.muted', _checked: { color: 'brand.fg' } },
          indicator: { bg: 'bg.panel', borderWidth: '1px', borderColor: 'brand.border' },
        },
      },
    },
    semanticTokens: {
      radii: {
        l1: { value: '{radii.sm}' },
        l2: { value: '{radii.md}' },
        l3: { value: '{radii.lg}' },
      },
      colors: {
        bg: {
          DEFAULT: modes('#f6f6f8', '#0e0e11'),
          panel: modes('#ffffff', '#18181c'),
          subtle: modes('#f9f9fb', '#1d1d22'),
          sunken: modes('#efeff2', '#121215'),
          muted: modes('#f0f0f3', '#27272a'),
          emphasized: modes('#e6e6ea', '#323238'),
        },
        fg: {
          DEFAULT: modes('#18181b', '#f4f4f5'),
          muted: modes('#55555f', '#a8a8b3'),
          subtle: modes('#686872', '#94949f'),
          error: modes('#b91c1c', '#fca5a5'),
        },
        border: {
          DEFAULT: modes('#e2e2e7', '#2e2e35'),
          muted: modes('#ececf0', '#25252b'),
          emphasized: modes('#c9c9d1', '#45454e'),
        },
        gray: { subtle: modes('#ededf1', '#2a2a30'), border: modes('#dadae0', '#36363e') },
        brand: palette('#cd054f', '#a8043f', '#ff85b0'),
        // An organisation's second colour.
        accent: {
          solid: { value: '{colors.brand.solid}' },
          contrast: { value: '{colors.brand.contrast}' },
        },
        // Not the brand's, or a green brand would make what is open look resolved.
        open: palette('#cd054f', '#a8043f', '#ff85b0'),
        critical: palette('#e5323b', '#b3141c', '#ff9a9e'),
        high: palette('#f0741c', '#9a3f06', '#ffb27a'),
        medium: palette('#e3b008', '#755505', '#f5d35c'),
        low: palette('#22a565', '#11663b', '#6fdda5'),
        informational: palette('#3b8bea', '#1555a8', '#94c4ff'),
        notice: palette('#8b6cf0', '#5735c4', '#c4b3ff'),
        unset: palette('#85858f', '#52525b', '#bcbcc5'),
      },
    },
  },
});

export const theme = createSystem(defaultConfig, config);

/** The name of the CSS variable behind a colour token. */
export function variableOf(token: string): string {
  return String(theme.token.var(`colors.${token}`)).slice('var('.length, -1);
}
