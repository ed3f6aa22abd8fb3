import type { ReactNode } from 'react';
import { TextField } from '../../ui/fields';

export function CodeField(): ReactNode {
  return (
    <TextField
      name="code"
      label="Authentication Code"
      validate={(text: string) =>
        /^\d{6}$/.test(text.replace(/\s/g, '')) || 'Enter the 6 digits that your app shows.'
      }
      input={{
        size: 'lg',
        inputMode: 'numeric',
        autoComplete: 'one-time-code',
        autoFocus: true,
        fontFamily: 'mono',
        letterSpacing: '0.3em',
      }}
    />
  );
}
