import { Avatar, Badge, HStack, Spinner, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { BusinessImpact } from '../../__generated__/ImpactMenu_supplier.graphql';
import { GRADE_PALETTES, type Grade } from '../../ui/badges';
import { titleCase } from '../../ui/format';

export const IMPACTS = ['HIGH', 'MODERATE', 'MINIMAL'] as const;
export const GRADES = ['A', 'B', 'C', 'D'] as const;
export const IMPACT_PALETTES = { HIGH: 'critical', MODERATE: 'medium', MINIMAL: 'low' };

export function impactLabel(impact: BusinessImpact | null | undefined): string {
  return impact ? titleCase(impact) : 'Unset';
}

export function Unknown(): ReactNode {
  return (
    <Text as="span" color="fg.muted">
      Unknown
    </Text>
  );
}

export function SupplierLogo({
  name,
  logo,
  size = 'xs',
}: {
  name: string;
  logo: string | null | undefined;
  size?: 'xs' | 'xl';
}): ReactNode {
  return (
    <Avatar.Root size={size} shape="rounded" flexShrink="0" aria-hidden>
      <Avatar.Fallback>{[...name][0]?.toUpperCase()}</Avatar.Fallback>
      {logo && <Avatar.Image src={logo} alt="" objectFit="contain" bg="white" />}
    </Avatar.Root>
  );
}

export function GradeCell({
  status,
  threatScore,
}: {
  status: string;
  threatScore: { grade: Grade } | null | undefined;
}): ReactNode {
  if (status === 'ASSESSING')
    return (
      <HStack color="fg.muted" gap="1.5">
        <Spinner size="xs" /> Assessing
      </HStack>
    );
  if (!threatScore) return <Text color="fg.muted">Not rated</Text>;
  return (
    <HStack gap="1.5">
      <Badge
        colorPalette={GRADE_PALETTES[threatScore.grade]}
        variant="surface"
        size="md"
        fontWeight="bold"
        w="7"
        justifyContent="center"
      >
        {threatScore.grade}
      </Badge>
      {status === 'STALE' && (
        <Badge
          variant="outline"
          title="The last assessment failed, so this score is from an earlier one"
        >
          Stale
        </Badge>
      )}
    </HStack>
  );
}
