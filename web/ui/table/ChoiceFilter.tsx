import { NativeSelect } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { titleCase } from '../format';
import { useAddressChange } from './use-address';

interface ChoiceFilterProps {
  /** Its name in the address. */
  name: string;
  label: string;
  /** What no choice is called. */
  placeholder: string;
  choices: readonly string[];
  /** Where a choice's own name does not read well. */
  labels?: Record<string, string>;
}

export function ChoiceFilter({
  name,
  label,
  placeholder,
  choices,
  labels,
}: ChoiceFilterProps): ReactNode {
  const changeAddress = useAddressChange();
  return (
    <NativeSelect.Root size="sm" w="44">
      <NativeSelect.Field
        aria-label={label}
        placeholder={placeholder}
        bg="bg.panel"
        value={useSearchParams()[0].get(name)?.toUpperCase() ?? ''}
        onChange={({ currentTarget }) =>
          changeAddress({ [name]: currentTarget.value.toLowerCase() || null })
        }
      >
        {choices.map((choice) => (
          <option key={choice} value={choice}>
            {labels?.[choice] ?? titleCase(choice)}
          </option>
        ))}
      </NativeSelect.Field>
      <NativeSelect.Indicator />
    </NativeSelect.Root>
  );
}
