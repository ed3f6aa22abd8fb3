import { Badge, Box, Center, Flex, HStack, Link, Stack, Text } from '@chakra-ui/react';
import { Check, ChevronRight, Scissors } from 'lucide-react';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import type {
  AttackPath_vector$data,
  AttackPath_vector$key,
} from '../../__generated__/AttackPath_vector.graphql';
import { useWorkspace } from '../../app/workspace';
import { AppLink } from '../../ui/AppLink';
import { formatNumber } from '../../ui/format';
import { subjectOf } from '../risks/hostile';

const NAMED_RISKS = 2;
const STEPS_A_ROW = 3;

const fragment = graphql`
  fragment AttackPath_vector on AttackVector {
    status
    fix
    company {
      uuid
    }
    steps {
      title
      detail
      isFix
      isBroken
      riskCount
      techniques {
        attackId
        name
        url
      }
      risks(first: 2) {
        uuid
        name
        kind
        assetName
      }
      asset {
        uuid
        label
      }
    }
  }
`;

type Step = AttackPath_vector$data['steps'][number];

function Links({ step, companyUuid }: { step: Step; companyUuid?: string }): ReactNode {
  const { path } = useWorkspace();
  const links = [
    ...(step.asset
      ? [{ to: `assets/${step.asset.uuid}`, name: step.asset.label, on: undefined }]
      : []),
    ...(step.risks ?? []).map((risk) => ({
      to: `risks/${risk.uuid}`,
      name: risk.name,
      on: subjectOf(risk),
    })),
  ];
  if (links.length === 0) return null;
  return (
    <Stack gap="1.5" py="2" borderTopWidth="1px" borderColor="border.muted">
      {links.map(({ to, name, on }) => (
        <Box key={to} minW="0">
          <AppLink
            to={path(to, companyUuid)}
            color="informational.fg"
            display="block"
            title={name}
            truncate
          >
            {name}
          </AppLink>
          {on && (
            <Text color="fg.muted" fontSize="xs" truncate>
              {on}
            </Text>
          )}
        </Box>
      ))}
      {step.riskCount > NAMED_RISKS && (
        <Text color="fg.muted" fontSize="xs">
          + {formatNumber(step.riskCount - NAMED_RISKS)} more
        </Text>
      )}
    </Stack>
  );
}

function Techniques({ step }: { step: Step }): ReactNode {
  return (
    <Stack gap="0.5" mt="auto">
      {step.techniques.map(({ attackId, name, url }) => (
        <Link
          key={attackId}
          href={url}
          target="_blank"
          rel="noopener noreferrer"
          display="block"
          py="1"
          color="fg.muted"
          fontSize="xs"
          title={name ?? undefined}
          truncate
        >
          <Text as="span" fontFamily="mono" color="fg">
            {attackId}
          </Text>{' '}
          {name}
        </Link>
      ))}
    </Stack>
  );
}

/** The way in from left to right, with the link that the fix cuts. */
export function AttackPath({ vector: vectorKey }: { vector: AttackPath_vector$key }): ReactNode {
  const { status, fix, steps, company } = useFragment(fragment, vectorKey);
  const isOpen = status === 'OPEN';
  return (
    <Stack gap="3">
      <Box
        as="ol"
        aria-label="Steps"
        display="grid"
        gridTemplateColumns={`repeat(${Math.min(steps.length, steps.length === 4 ? 4 : STEPS_A_ROW)}, minmax(0, 1fr))`}
        columnGap="7"
        rowGap="3"
      >
        {steps.map((step, index) => {
          const isCut = isOpen ? step.isFix : step.isBroken;
          const palette = isOpen ? 'brand' : 'low';
          return (
            <Stack
              as="li"
              key={index}
              position="relative"
              gap="2"
              p="3.5"
              rounded="lg"
              bg="bg.subtle"
              borderWidth="1px"
              borderStyle={isCut && !isOpen ? 'dashed' : 'solid'}
              borderColor={isCut ? `${palette}.solid` : 'border'}
            >
              <Flex gap="2.5" align="start">
                <Center
                  boxSize="5"
                  flexShrink="0"
                  rounded="full"
                  bg="bg.emphasized"
                  fontSize="xs"
                  fontWeight="semibold"
                  aria-hidden
                >
                  {index + 1}
                </Center>
                <Text fontWeight="semibold" minW="0" overflowWrap="anywhere">
                  {step.title}
                </Text>
              </Flex>
              {isCut && (
                <Badge
                  colorPalette={palette}
                  position="absolute"
                  top="-2.5"
                  insetEnd="3"
                  variant="outline"
                  bg="bg.panel"
                >
                  {isOpen ? <Scissors size={11} /> : <Check size={11} />}{' '}
                  {isOpen ? 'Break it here' : 'Broken here'}
                </Badge>
              )}
              {step.detail && (
                <Text color="fg.muted" overflowWrap="anywhere">
                  {step.detail}
                </Text>
              )}
              <Links step={step} companyUuid={company?.uuid} />
              <Techniques step={step} />
              {index < steps.length - 1 && (
                <Center
                  position="absolute"
                  top="4"
                  insetStart="100%"
                  w="7"
                  color="fg.muted"
                  aria-hidden
                >
                  <ChevronRight size={18} />
                </Center>
              )}
            </Stack>
          );
        })}
      </Box>
      {isOpen && (
        <HStack gap="2.5" align="start" px="3.5" py="2.5" rounded="lg" bg="brand.subtle">
          <Box color="brand.fg" pt="0.5">
            <Scissors size={15} />
          </Box>
          <Text minW="0" overflowWrap="anywhere">
            <Text as="span" fontWeight="semibold">
              The one fix:{' '}
            </Text>
            {fix}
          </Text>
        </HStack>
      )}
    </Stack>
  );
}
