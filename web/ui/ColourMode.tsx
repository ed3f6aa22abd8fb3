import { Moon, Sun } from 'lucide-react';
import { useLayoutEffect, type ReactNode } from 'react';
import { IconAction } from './IconAction';
import { useStored, writeStored } from './stored';

export function useIsDark(): boolean {
  return useStored('colourMode') !== 'light';
}

/** Keeps the page in the chosen colour mode, which is dark until someone chooses. */
export function useColourMode(): void {
  const mode = useIsDark() ? 'dark' : 'light';
  useLayoutEffect(() => {
    document.documentElement.className = mode;
    document.documentElement.style.colorScheme = mode;
  }, [mode]);
}

export function ColourModeToggle(): ReactNode {
  const isDark = useIsDark();
  const other = isDark ? 'light' : 'dark';
  return (
    <IconAction label={`Switch to ${other} mode`} onClick={() => writeStored('colourMode', other)}>
      {isDark ? <Sun /> : <Moon />}
    </IconAction>
  );
}
