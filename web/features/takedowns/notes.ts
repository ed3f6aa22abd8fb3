/** The entry of a takedown's additional information that the screens write. */
export const NOTES_LABEL = 'Notes';
