/** The file cannot be read as text. The message names the cause, for the person who sent it. */
export class UndecodableFile extends Error {}
