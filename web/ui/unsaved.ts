import { useEffect } from 'react';

let holders = 0;

/** Notes, while it is true, that something on the screen has been typed and not saved. */
export function useUnsavedWork(isUnsaved: boolean): void {
  useEffect(() => {
    if (!isUnsaved) return undefined;
    holders += 1;
    return () => void (holders -= 1);
  }, [isUnsaved]);
}

export function hasUnsavedWork(): boolean {
  return holders > 0;
}
