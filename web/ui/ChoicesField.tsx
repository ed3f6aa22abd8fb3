import { Fieldset, Flex } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useController } from 'react-hook-form';
import { Tick } from './fields';
import { type Option } from './options';

/** Any number of the options, as a list of their values. */
export function ChoicesField({
  name,
  label,
  options,
}: {
  name: string;
  label: string;
  options: readonly Option[];
}): ReactNode {
  const { field } = useController<Record<string, string[]>>({ name });
  const without = (value: string): string[] => field.value.filter((chosen) => chosen !== value);
  if (options.length === 0) return null;
  return (
    <Fieldset.Root>
      <Fieldset.Legend>{label}</Fieldset.Legend>
      <Flex wrap="wrap" columnGap="5" rowGap="2" mt="2" maxH="40" overflowY="auto">
        {options.map(({ value, label: optionLabel }) => (
          <Tick
            key={value}
            checked={field.value.includes(value)}
            onChange={(isChosen) =>
              field.onChange(isChosen ? [...without(value), value] : without(value))
            }
          >
            {optionLabel}
          </Tick>
        ))}
      </Flex>
    </Fieldset.Root>
  );
}
