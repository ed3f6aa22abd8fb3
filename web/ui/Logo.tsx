import { chakra, HStack, Image, Text } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { PRODUCT, useBrand } from './Branded';
import { useIsDark } from './ColourMode';

export function Logo({ markOnly = false }: { markOnly?: boolean }): ReactNode {
  const { name, logoDark, logoLight, badge } = useBrand() ?? PRODUCT;
  const logo = useIsDark() ? logoDark : logoLight;
  // An image that has been replaced is gone, though a login page may remember it.
  const [missing, setMissing] = useState<string[]>([]);
  const image = (source: string): { src: string; onError: () => void } => ({
    src: source,
    onError: () => setMissing([...missing, source]),
  });
  if (logo && !markOnly && !missing.includes(logo))
    return <Image {...image(logo)} alt={name} maxH="8" maxW="48" fit="contain" />;
  return (
    <HStack gap="2.5" minW="0">
      {badge && !missing.includes(badge) ? (
        <Image {...image(badge)} alt="" boxSize="7" fit="contain" />
      ) : (
        <chakra.svg viewBox="0 0 24 24" boxSize="7" flexShrink="0" fill="brand.solid" aria-hidden>
          <path d="M3 3h4.4v3.6h2.4V3h4.4v3.6h2.4V3H21v9.5c0 4.6-3.6 7.9-9 9.5-5.4-1.6-9-4.9-9-9.5z" />
        </chakra.svg>
      )}
      <Text
        srOnly={markOnly}
        maxW="40"
        fontSize="lg"
        fontWeight="semibold"
        letterSpacing="tight"
        truncate
      >
        {name}
      </Text>
    </HStack>
  );
}
