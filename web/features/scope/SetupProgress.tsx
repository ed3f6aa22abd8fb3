import { Box, Button, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import { Link } from 'react-router';
import type { SetupProgress_company$key } from '../../__generated__/SetupProgress_company.graphql';
import { useWorkspace } from '../../app/workspace';
import { progressOf } from './steps';

/** The header's reminder, for those who can act on it, until every step of scope is done. */
export function SetupProgress({ company }: { company: SetupProgress_company$key }): ReactNode {
  const { can, path } = useWorkspace();
  const { scopeProfile } = useFragment(
    graphql`
      fragment SetupProgress_company on Company {
        scopeProfile {
          steps {
            isDone
          }
        }
      }
    `,
    company,
  );
  if (!scopeProfile || !can('domains:update')) return null;
  const { percent, palette, summary } = progressOf(scopeProfile.steps);
  if (percent === 100) return null;
  return (
    <Button asChild variant="ghost" size="xs" gap="2" title={summary}>
      <Link to={path('settings/scope')}>
        <Box
          boxSize="4.5"
          rounded="full"
          bgImage={`conic-gradient({colors.${palette}.solid} ${percent}%, {colors.${palette}.emphasized} 0)`}
          maskImage="radial-gradient(closest-side, transparent 62%, black 68%)"
        />
        Profile setup{' '}
        <Text as="span" color={`${palette}.fg`} fontVariantNumeric="tabular-nums">
          {percent}%
        </Text>
      </Link>
    </Button>
  );
}
