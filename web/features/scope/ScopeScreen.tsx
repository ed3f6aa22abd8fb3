import { Badge, Box, Button, Flex, HStack, Progress, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { graphql, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { Link, useLoaderData } from 'react-router';
import type { ScopeScreenQuery } from '../../__generated__/ScopeScreenQuery.graphql';
import { screenLoader } from '../../app/screen-loader';
import { useWorkspace } from '../../app/workspace';
import { countOf } from '../../ui/format';
import { Notice } from '../../ui/Notice';
import { Panel } from '../../ui/Panel';
import { SettingsScreen } from '../settings/SettingsScreen';
import { NoCompany } from './NoCompany';
import { SkipButton } from './SkipButton';
import { StepMark } from './StepMark';
import { progressOf, STEPS } from './steps';

const query = graphql`
  query ScopeScreenQuery($companyUuid: UUID, $organisationUuid: UUID, $withWorkspace: Boolean!) {
    ...workspace_query @include(if: $withWorkspace) @alias
    workspace(companyUuid: $companyUuid, organisationUuid: $organisationUuid) {
      company {
        scopeProfile {
          primaryDomain
          unverifiedDomainCount
          unauthorisedRangeCount
          scanObstacle
          steps {
            kind
            count
            isDone
            isSkipped
          }
        }
      }
    }
  }
`;

export const loader = screenLoader<ScopeScreenQuery>(query, () => ({}));

export function Component(): ReactNode {
  const { path } = useWorkspace();
  const queryRef = useLoaderData<PreloadedQuery<ScopeScreenQuery>>();
  const profile = usePreloadedQuery<ScopeScreenQuery>(query, queryRef).workspace?.company
    ?.scopeProfile;
  if (!profile) return <NoCompany />;
  const { steps, primaryDomain, scanObstacle } = profile;
  const { percent, palette, summary } = progressOf(steps);
  const next = steps.find((step) => !step.isDone);
  const waiting: Record<string, [number, string]> = {
    DOMAINS: [profile.unverifiedDomainCount, 'not verified'],
    IP_ADDRESS_RANGES: [profile.unauthorisedRangeCount, 'not authorised'],
  };
  return (
    <SettingsScreen page="Scope">
      <Stack gap="4" maxW="7xl">
        <Panel
          title={next ? 'Set up your scope' : 'Your scope is set up'}
          action={<Text color="fg.muted">{summary}</Text>}
        >
          <Text color="fg.muted" mb="4">
            {primaryDomain
              ? 'Scope says what is yours. Discovery starts from the domains and ranges listed here.'
              : 'Scope says what is yours. One domain is enough to start discovery.'}
          </Text>
          <Progress.Root value={percent} size="sm" shape="full" colorPalette={palette}>
            <Progress.Track aria-label="Steps done">
              <Progress.Range />
            </Progress.Track>
          </Progress.Root>
        </Panel>
        {primaryDomain && scanObstacle && <Notice tone="info" title={scanObstacle} />}
        <Panel flush>
          <Stack as="ol" aria-label="Scope steps" gap="0" divideY="1px">
            {steps.map((step) => {
              const { label, purpose, nouns, screen } = STEPS[step.kind];
              const [unproved = 0, state] = waiting[step.kind] ?? [];
              const action = step.isDone ? 'Open' : 'Set up';
              return (
                <Flex as="li" key={step.kind} px="5" py="4" gap="4" align="center">
                  <StepMark step={step} size={22} />
                  <Box flex="1" minW="0">
                    <HStack mb="0.5">
                      <Text fontWeight="semibold">{label}</Text>
                      {step.count > 0 && <Badge>{countOf(step.count, ...nouns)}</Badge>}
                      {step.isSkipped && <Badge>Not needed</Badge>}
                      {unproved > 0 && (
                        <Badge colorPalette="medium">
                          {unproved} {state}
                        </Badge>
                      )}
                    </HStack>
                    <Text color="fg.muted">{purpose}</Text>
                  </Box>
                  <SkipButton step={step} />
                  <Button
                    asChild
                    size="sm"
                    w="20"
                    {...(step === next ? { colorPalette: 'brand' } : { variant: 'outline' })}
                  >
                    <Link to={path(screen)} aria-label={`${action} ${label}`}>
                      {action}
                    </Link>
                  </Button>
                </Flex>
              );
            })}
          </Stack>
        </Panel>
      </Stack>
    </SettingsScreen>
  );
}
