import { Badge, Box, Text, Wrap } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { formatDate, formatNumber } from '../../ui/format';
import { chosenIn } from '../../ui/table/filters';

/** Feeds date by the day in UTC, which a local time could move to the day before. */
export function formatDay(time: string | null | undefined): string {
  return time ? formatDate(time.slice(0, 10)) : '';
}

export function Muted({ children }: { children: ReactNode }): ReactNode {
  return (
    <Text as="span" color="fg.muted">
      {children}
    </Text>
  );
}

/** A number in a table, which fades when it is nought. */
export function Figure({ value }: { value: number }): ReactNode {
  return value === 0 ? <Muted>–</Muted> : formatNumber(value);
}

export function Chips({ names }: { names: readonly string[] }): ReactNode {
  return (
    <Wrap gap="1">
      {names.map((name) => (
        <Badge key={name} colorPalette="unset" variant="surface" whiteSpace="normal">
          {name}
        </Badge>
      ))}
    </Wrap>
  );
}

/** A cell's first line, with a quieter one beneath it. */
export function TwoLines({
  below,
  children,
}: {
  below: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <>
      <Box truncate fontWeight="medium">
        {children}
      </Box>
      <Box truncate color="fg.muted" fontSize="xs">
        {below}
      </Box>
    </>
  );
}

/** The options of a `FilterMenu`, from a table of labels. */
export function optionsOf(labels: Record<string, string>): { value: string; label: string }[] {
  return Object.entries(labels).map(([value, label]) => ({ value, label }));
}

/** The labels of those that a parameter of the address has chosen. */
export function labelsChosen(url: URL, param: string, labels: Record<string, string>): string[] {
  return chosenIn(url.searchParams.get(param), Object.keys(labels)).flatMap(
    (key) => labels[key] ?? [],
  );
}
