import fc from 'fast-check';
import { expect, it } from 'vitest';
import { DEFAULT_COLOUR, paletteOf } from './palette';

// WCAG 2's own formula, so that the library does not mark its own work.
const channels = (hex) => [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));
function luminance(rgb) {
  const [r, g, b] = rgb
    .map((value) => value / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  return 0.2126 * r + 0.7152 * g + 0.0722 * b;
}
function contrast(one, other) {
  const [low, high] = [luminance(one), luminance(other)].sort((left, right) => left - right);
  return (high + 0.05) / (low + 0.05);
}

const BACKGROUNDS = {
  light: ['#ffffff', '#f6f6f8', '#efeff2'],
  dark: ['#0e0e11', '#18181c', '#27272a'],
};
const anyColour = fc
  .integer({ min: 0, max: 0xffffff })
  .map((value) => `#${value.toString(16).padStart(6, '0')}`);

it('gives readable text for any colour, in both modes', () => {
  const isReadable = fc.property(anyColour, (colour) => {
    for (const [mode, backgrounds] of Object.entries(BACKGROUNDS)) {
      const { solid, contrast: onSolid, text } = paletteOf(colour)[mode];
      expect(contrast(channels(solid), channels(onSolid))).toBeGreaterThanOrEqual(4.5);
      for (const background of backgrounds.map(channels))
        for (const tint of [0, 0.13, 0.24]) {
          const ground = background.map(
            (value, at) => value * (1 - tint) + channels(solid)[at] * tint,
          );
          expect(contrast(channels(text), ground)).toBeGreaterThanOrEqual(4.5);
        }
    }
  });
  fc.assert(isReadable, {
    numRuns: 500,
    examples: [['#000000'], ['#ffffff'], ['#ffff00'], ['#777777']],
  });
});

it('leaves alone a colour that needs no help', () => {
  expect(paletteOf(DEFAULT_COLOUR).light).toMatchObject({
    solid: DEFAULT_COLOUR,
    contrast: '#ffffff',
  });
});

it('lifts a black brand off the dark page', () => {
  expect(contrast(channels(paletteOf('#000000').dark.solid), channels('#18181c'))).toBeGreaterThan(
    1.5,
  );
});
