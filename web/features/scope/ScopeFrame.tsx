import { Box, Button, Flex, Grid, Heading, HStack, Stack, Text } from '@chakra-ui/react';
import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import { Link } from 'react-router';
import type {
  ScopeFrame_company$key,
  ScopeStepKind,
} from '../../__generated__/ScopeFrame_company.graphql';
import { useWorkspace } from '../../app/workspace';
import { SettingsScreen } from '../settings/SettingsScreen';
import { SkipButton } from './SkipButton';
import { StepMark } from './StepMark';
import { STEPS } from './steps';

interface ScopeFrameProps {
  company: ScopeFrame_company$key;
  kind: ScopeStepKind;
  children: ReactNode;
}

/** The frame of one step of scope, with the others beside it. */
export function ScopeFrame({ company, kind, children }: ScopeFrameProps): ReactNode {
  const { path } = useWorkspace();
  const { scopeProfile } = useFragment(
    graphql`
      fragment ScopeFrame_company on Company {
        scopeProfile {
          steps {
            kind
            count
            isDone
            isSkipped
          }
        }
      }
    `,
    company,
  );
  const steps = scopeProfile?.steps ?? [];
  const current = steps.find((step) => step.kind === kind);
  const next = current?.isDone && steps.find((step) => !step.isDone);
  const { label, purpose } = STEPS[kind];
  return (
    <SettingsScreen page={label} parent={{ label: 'Scope', to: path('settings/scope') }}>
      <Grid
        templateColumns={{ base: 'minmax(0, 1fr)', xl: '14rem minmax(0, 1fr)' }}
        gap={{ base: '4', xl: '6' }}
        alignItems="start"
        maxW="7xl"
      >
        <Stack
          as="nav"
          aria-label="Scope steps"
          gap="0.5"
          direction={{ base: 'row', xl: 'column' }}
          wrap="wrap"
        >
          {steps.map((step) => (
            <Button
              key={step.kind}
              asChild
              size="sm"
              variant={step === current ? 'subtle' : 'ghost'}
              color={step === current ? 'fg' : 'fg.muted'}
              justifyContent="start"
              px="2.5"
            >
              <Link
                to={path(STEPS[step.kind].screen)}
                aria-current={step === current ? 'step' : undefined}
              >
                <StepMark step={step} /> {STEPS[step.kind].label}
              </Link>
            </Button>
          ))}
        </Stack>
        <Stack gap="4">
          <Flex gap="4" align="start" justify="space-between">
            <Box>
              <Heading size="lg">{label}</Heading>
              <Text color="fg.muted">{purpose}</Text>
            </Box>
            <HStack flexShrink="0">
              {current && <SkipButton step={current} />}
              {next && (
                <Button asChild size="sm" variant="outline">
                  <Link to={path(STEPS[next.kind].screen)}>
                    Next: {STEPS[next.kind].label} <ArrowRight />
                  </Link>
                </Button>
              )}
            </HStack>
          </Flex>
          {children}
        </Stack>
      </Grid>
    </SettingsScreen>
  );
}
