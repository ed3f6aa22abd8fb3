const LAYOUTS = [
  ['1234567890-', 'qwertyuiop', 'asdfghjkl', 'zxcvbnm'],
  ['1234567890', 'qwertzuiop', 'asdfghjkl', 'yxcvbnm'],
  ['1234567890', 'azertyuiop', 'qsdfghjklm', 'wxcvbn'],
];

/** Each row sits a little to the right of the one above it. */
const TOUCHING = [
  [-1, 0],
  [-1, 1],
  [0, -1],
  [0, 1],
  [1, -1],
  [1, 0],
] as const;

/** The keys that touch this one on a QWERTY, QWERTZ or AZERTY keyboard. */
export function keysBeside(key: string): string[] {
  const keys = LAYOUTS.flatMap((rows) => {
    const row = rows.findIndex((keysOfRow) => keysOfRow.includes(key));
    const column = rows[row]?.indexOf(key) ?? -1;
    return row < 0
      ? []
      : TOUCHING.flatMap(([down, right]) => rows[row + down]?.[column + right] ?? []);
  });
  return [...new Set(keys)];
}
