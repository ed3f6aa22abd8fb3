import { useEffect } from 'react';

let holders = 0;

/** Notes work that a reload would lose, until the function that it gives is called. */
export function holdUnsavedWork(): () => void {
  holders += 1;
  return () => void (holders -= 1);
}

/** Notes, while it is true, that something on the screen has been typed and not saved. */
export function useUnsavedWork(isUnsaved: boolean): void {
  useEffect(() => (isUnsaved ? holdUnsavedWork() : undefined), [isUnsaved]);
}

export function hasUnsavedWork(): boolean {
  return holders > 0;
}
