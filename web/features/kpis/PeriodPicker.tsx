import { HStack, Input, NativeSelect, Text } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { useAddressChange } from '../../ui/table/use-address';
import { dayBefore, isDay } from './period';

const LENGTHS = [7, 30, 90, 365];

interface Period {
  from: string;
  to: string;
}

export function PeriodPicker(shown: Period): ReactNode {
  const changeAddress = useAddressChange();
  const [typed, setTyped] = useState<Period>(shown);
  const isValid = ({ from, to }: Period): boolean => isDay(from) && isDay(to) && from <= to;
  // The address changes in other ways too, and so does the day. A date that is half typed stays.
  const [followed, setFollowed] = useState<Period>(shown);
  if (followed.from !== shown.from || followed.to !== shown.to) {
    setFollowed(shown);
    if (isValid(typed)) setTyped(shown);
  }
  const choose = (period: Period): void => {
    setTyped(period);
    if (isValid(period)) changeAddress({ ...period });
  };
  const length = LENGTHS.find(
    (days) => typed.from === dayBefore(days - 1) && typed.to === dayBefore(0),
  );
  return (
    <HStack>
      {!isValid(typed) && (
        <Text role="alert" color="critical.fg" fontSize="xs">
          Give a start, and an end that is not before it.
        </Text>
      )}
      <NativeSelect.Root size="xs" w="32">
        <NativeSelect.Field
          aria-label="Period"
          value={length ?? ''}
          onChange={({ currentTarget }) =>
            choose({ from: dayBefore(Number(currentTarget.value) - 1), to: dayBefore(0) })
          }
        >
          {LENGTHS.map((days) => (
            <option key={days} value={days}>
              Last {days} days
            </option>
          ))}
          <option value="" disabled>
            Custom
          </option>
        </NativeSelect.Field>
        <NativeSelect.Indicator />
      </NativeSelect.Root>
      {(['from', 'to'] as const).map((end) => (
        <Input
          key={end}
          type="date"
          size="xs"
          w="32"
          aria-label={end === 'from' ? 'First day' : 'Last day'}
          value={typed[end]}
          onChange={({ target }) => choose({ ...typed, [end]: target.value })}
        />
      ))}
    </HStack>
  );
}
