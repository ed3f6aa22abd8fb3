import { Switch } from '@chakra-ui/react';
import type { ReactNode } from 'react';

interface ToggleProps {
  checked: boolean;
  disabled?: boolean;
  onChange: (checked: boolean) => void;
  children: ReactNode;
}

/** A setting that takes effect as soon as it is switched. */
export function Toggle({ onChange, children, ...state }: ToggleProps): ReactNode {
  return (
    <Switch.Root
      colorPalette="brand"
      {...state}
      onCheckedChange={({ checked }) => onChange(checked)}
    >
      <Switch.HiddenInput />
      <Switch.Control />
      <Switch.Label>{children}</Switch.Label>
    </Switch.Root>
  );
}
