import { Button, Flex, HStack, NativeSelect, Text } from '@chakra-ui/react';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { Dot, SEVERITIES, SeverityBadge } from '../../../ui/badges';
import { titleCase } from '../../../ui/format';
import { FilterMenu } from '../../../ui/menus';
import { useFilters } from '../../../ui/table/filters';
import { useAddressChange } from '../../../ui/table/use-address';
import { IDENTITY_PALETTES, IDENTITY_TYPES } from '../labels';
import { FILTERS, LIMITS, viewOf } from './view';

export function GraphControls(): ReactNode {
  const filters = useFilters(FILTERS);
  const { limit, severities, identityTypes } = viewOf(useSearchParams()[0], filters.values);
  const changeAddress = useAddressChange();
  return (
    <Flex gap="2" wrap="wrap" align="center">
      <HStack as="label">
        <Text as="span" color="fg.muted">
          People Shown
        </Text>
        <NativeSelect.Root size="sm" w="24">
          <NativeSelect.Field
            value={limit}
            onChange={({ target }) => changeAddress({ limit: target.value })}
          >
            {LIMITS.map((value) => (
              <option key={value}>{value}</option>
            ))}
          </NativeSelect.Field>
          <NativeSelect.Indicator />
        </NativeSelect.Root>
      </HStack>
      <FilterMenu
        label="Severity"
        options={SEVERITIES.map((value) => ({ value, label: <SeverityBadge severity={value} /> }))}
        chosen={severities}
        onChange={(chosen) => filters.set('severity', chosen.join().toLowerCase())}
      />
      {IDENTITY_TYPES.map((type) => {
        const isShown = identityTypes.includes(type);
        const toggled = isShown
          ? identityTypes.filter((other) => other !== type)
          : [...identityTypes, type];
        return (
          <Button
            key={type}
            size="xs"
            rounded="full"
            variant={isShown ? 'subtle' : 'outline'}
            color={isShown ? 'fg' : 'fg.muted'}
            aria-pressed={isShown}
            disabled={toggled.length === 0}
            onClick={() => changeAddress({ identity_type: toggled.join().toLowerCase() })}
          >
            <Dot palette={IDENTITY_PALETTES[type]} /> {titleCase(type)} {isShown && <Check />}
          </Button>
        );
      })}
    </Flex>
  );
}
