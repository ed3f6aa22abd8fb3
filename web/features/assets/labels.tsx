import { Badge, Box, HStack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useWorkspace } from '../../app/workspace';
import { AppLink } from '../../ui/AppLink';
import { titleCase } from '../../ui/format';
import { KINDS, type AssetType, type Standing } from './kinds';

export const STANDING_LOOKS: Record<Standing, { label: string; palette: string }> = {
  IN_SCOPE: { label: 'In scope', palette: 'low' },
  DEPENDENCY: { label: 'Dependency', palette: 'informational' },
  PENDING: { label: 'Awaiting approval', palette: 'notice' },
  OUT_OF_SCOPE: { label: 'Out of scope', palette: 'unset' },
  GONE: { label: 'Gone', palette: 'unset' },
};

export function StandingBadge({ standing }: { standing: Standing }): ReactNode {
  const { label, palette } = STANDING_LOOKS[standing];
  return (
    <Badge colorPalette={palette} variant="surface" flexShrink="0">
      {label}
    </Badge>
  );
}

export function RatingBadge({ rating, band }: { rating: number; band: string }): ReactNode {
  return (
    <Badge colorPalette={band.toLowerCase()} variant="outline">
      {rating} {titleCase(band)}
    </Badge>
  );
}

export function Muted({ children = '–' }: { children?: ReactNode }): ReactNode {
  return (
    <Text as="span" color="fg.muted">
      {children}
    </Text>
  );
}

/** A cell's value above a quieter line. Both are cut to the cell, and whole in their tooltips. */
export function TwoLines({
  first,
  second,
}: {
  first: string | null | undefined;
  second?: string | null;
}): ReactNode {
  if (!first && !second) return <Muted />;
  return (
    <>
      <Text truncate title={first ?? undefined}>
        {first}
      </Text>
      {second && (
        <Text truncate title={second} color="fg.muted" fontSize="xs">
          {second}
        </Text>
      )}
    </>
  );
}

export function TypeIcon({ type, size = 15 }: { type: AssetType; size?: number }): ReactNode {
  const { Icon, one } = KINDS[type];
  return (
    <Box as="span" color="fg.muted" flexShrink="0" role="img" aria-label={one} title={one}>
      <Icon size={size} />
    </Box>
  );
}

interface NamedAsset {
  readonly uuid: string;
  readonly type: AssetType;
  readonly label: string;
  readonly value: string;
}

/** A link to an asset's page. A Unicode name shows both ways, as it may imitate another. */
export function AssetLink({ asset }: { asset: NamedAsset }): ReactNode {
  const { path } = useWorkspace();
  return (
    <Box minW="0">
      <HStack gap="2">
        <TypeIcon type={asset.type} />
        <AppLink to={path(`assets/${asset.uuid}`)} title={asset.value} fontWeight="medium" truncate>
          {asset.label}
        </AppLink>
      </HStack>
      {asset.label !== asset.value && (
        <Text color="fg.muted" fontSize="xs" ps="1.45rem" truncate>
          {asset.value}
        </Text>
      )}
    </Box>
  );
}

const COUNTRY_NAMES = new Intl.DisplayNames('en', { type: 'region' });

export function countryName(code: string): string {
  return /^[a-z]{2}$/i.test(code) ? (COUNTRY_NAMES.of(code.toUpperCase()) ?? code) : code;
}

export function placeName({ city, country }: { city?: string | null; country: string }): string {
  return city ? `${city}, ${countryName(country)}` : countryName(country);
}
