const MAX_LISTED = 10;

/** A scanned server chooses much of what is printed, and must not get to drive the terminal. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Bidi_Control}]/gu, '');
}

export function listed(items: string[]): string[] {
  const shown = items.slice(0, MAX_LISTED);
  if (items.length > MAX_LISTED) shown.push(`and ${items.length - MAX_LISTED} more`);
  return shown.map((item) => `  ${item}`);
}
