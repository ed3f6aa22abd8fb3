import type { ReactNode } from 'react';
import { TextField } from '../../ui/fields';
import { formatNumber } from '../../ui/format';

interface Props {
  name: string;
  label: string;
  hint?: string;
  min?: number;
  max: number;
}

export function WholeNumberField({ min = 1, max, ...field }: Props): ReactNode {
  const validate = (text: string): true | string =>
    (/^\d+$/.test(text.trim()) && Number(text) >= min && Number(text) <= max) ||
    `${field.label} must be a whole number from ${formatNumber(min)} to ${formatNumber(max)}.`;
  return <TextField {...field} required validate={validate} input={{ inputMode: 'numeric' }} />;
}
