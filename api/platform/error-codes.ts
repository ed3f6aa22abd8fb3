/** The code that Node or a library gave an error, such as `ENOENT`. Empty when it has none. */
export function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}
