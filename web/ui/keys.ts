import { useEffect, useEffectEvent } from 'react';
import { useStored, writeStored } from './stored';

const SINGLE_KEYS = 'singleKeys';
const TAKES_KEYS =
  'input:not([type=checkbox]), textarea, select, [contenteditable], [role=menu], [role=listbox]';
const OVERLAY = ':is([role=dialog], [role=alertdialog])[data-state=open]';

/** They can be turned off, as speech input sets them off by accident. */
export function useSingleKeys(): [isOn: boolean, setOn: (isOn: boolean) => void] {
  return [
    useStored(SINGLE_KEYS) !== 'off',
    (isOn) => writeStored(SINGLE_KEYS, isOn ? 'on' : 'off'),
  ];
}

export function isOverlayOpen(): boolean {
  return document.querySelector(OVERLAY) !== null;
}

/** Whether a field, a menu or a dialog has the keyboard. */
export function isKeyboardTaken(focused: EventTarget | null): boolean {
  return (focused instanceof Element && focused.closest(TAKES_KEYS) !== null) || isOverlayOpen();
}

/** Acts on keys that are pressed alone, unless a field, a menu or a dialog has the keyboard. */
export function useKeys(
  actions: Record<string, (() => void) | false | undefined>,
  { repeating = [] }: { repeating?: string[] } = {},
): void {
  const [isOn] = useSingleKeys();
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const { key, target } = event;
    const action = Object.hasOwn(actions, key) && actions[key];
    if (!isOn || !action || event.ctrlKey || event.metaKey || event.altKey) return;
    if (isKeyboardTaken(target)) return;
    event.preventDefault();
    if (!event.repeat || repeating.includes(key)) action();
  });
  useEffect(() => {
    const listen = (event: KeyboardEvent): void => onKeyDown(event);
    window.addEventListener('keydown', listen);
    return () => window.removeEventListener('keydown', listen);
  }, []);
}
