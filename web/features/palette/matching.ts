interface Named {
  name: string;
  context?: string;
  /** Found by these too, though they are not shown. */
  keywords?: string;
}

/** Those that hold every word that was typed. Names that begin with the text come first. */
export function matching<Item extends Named>(items: readonly Item[], text: string): Item[] {
  const typed = text.trim().toLowerCase();
  const words = typed.split(/\s+/);
  const begins = ({ name }: Named): number => Number(name.toLowerCase().startsWith(typed));
  return items
    .filter(({ name, context = '', keywords = '' }) => {
      const known = `${name} ${context} ${keywords}`.toLowerCase();
      return words.every((word) => known.includes(word));
    })
    .toSorted((left, right) => begins(right) - begins(left));
}
