import { colord, extend, type Colord } from 'colord';
import a11y from 'colord/plugins/a11y';

extend([a11y]);

/** One brand colour as it is used on one background. */
export interface Shades {
  /** For buttons and marks. */
  solid: string;
  /** For text on `solid`. */
  contrast: string;
  /** For text on the page, or on a tint of `solid`. */
  text: string;
}

export interface Palette {
  light: Shades;
  dark: Shades;
}

export const DEFAULT_COLOUR = '#cd054f';
export const DEFAULT_SECONDARY = '#27272a';

/** In each mode, the app's background that lies nearest to its text. */
const BACKGROUNDS = { light: colord('#efeff2'), dark: colord('#27272a') };
const STRONGEST_TINT = 0.24;
/** A little above WCAG's 4.5, as a button fades slightly under the pointer. */
const READABLE = 4.8;
const VISIBLE = 1.5;

/** Keeps the hue, and changes the lightness no further than it must. */
function shiftedUntil(
  colour: Colord,
  towardsLight: boolean,
  isEnough: (shade: Colord) => boolean,
): Colord {
  const { h, s, l } = colour.toHsl();
  let shade = colour;
  for (let step = 1; step <= 100 && !isEnough(shade); step += 1)
    shade = colord(colord({ h, s, l: l + (towardsLight ? step : -step) }).toHex());
  return shade;
}

function tintOf(colour: Colord, background: Colord): Colord {
  const [top, under] = [colour.toRgb(), background.toRgb()];
  const mix = (channel: 'r' | 'g' | 'b'): number =>
    top[channel] * STRONGEST_TINT + under[channel] * (1 - STRONGEST_TINT);
  return colord({ r: mix('r'), g: mix('g'), b: mix('b') });
}

function shadesOn(colour: Colord, background: Colord): Shades {
  const isDark = background.isDark();
  const visible = shiftedUntil(colour, isDark, (shade) => shade.contrast(background) >= VISIBLE);
  const contrast =
    visible.contrast('#ffffff') >= visible.contrast('#000000') ? '#ffffff' : '#000000';
  const solid = shiftedUntil(
    visible,
    contrast === '#000000',
    (shade) => shade.contrast(contrast) >= READABLE,
  );
  const grounds = [background, tintOf(solid, background)];
  const text = shiftedUntil(colour, isDark, (shade) =>
    grounds.every((ground) => shade.contrast(ground) >= READABLE),
  );
  return { solid: solid.toHex(), contrast, text: text.toHex() };
}

const known = new Map<string, Palette>();
const REMEMBERED = 1000;

/** Shades of any colour that can be read in both modes. Every row of a list of companies asks for its organisation's. */
export function paletteOf(hex: string): Palette {
  const palette = known.get(hex) ?? {
    light: shadesOn(colord(hex), BACKGROUNDS.light),
    dark: shadesOn(colord(hex), BACKGROUNDS.dark),
  };
  if (known.size >= REMEMBERED) known.clear();
  known.set(hex, palette);
  return palette;
}
