import { variableOf } from './theme';

/** A canvas cannot use CSS variables, so the theme's colours are read from the page. */
export function colourReader(): (token: string) => string {
  const styles = getComputedStyle(document.documentElement);
  return (token) => styles.getPropertyValue(variableOf(token));
}
