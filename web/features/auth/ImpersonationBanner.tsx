import { Button, HStack, Text } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { graphql, useMutation } from 'react-relay';
import type { ImpersonationBannerMutation } from '../../__generated__/ImpersonationBannerMutation.graphql';
import { useWorkspace } from '../../app/workspace';
import { announce } from '../../ui/outcome';
import { forgetStored } from '../../ui/stored';
import { FILTERS_KEY } from '../../ui/table/filters';

/** Loads the app afresh, so that nothing of one user's stays for the other. */
export function startOver(): void {
  forgetStored(FILTERS_KEY);
  location.assign('/');
}

export function ImpersonationBanner(): ReactNode {
  const { viewer } = useWorkspace();
  const [isStopping, setStopping] = useState(false);
  const [commit] = useMutation<ImpersonationBannerMutation>(graphql`
    mutation ImpersonationBannerMutation {
      impersonationStop {
        userErrors {
          message
        }
      }
    }
  `);
  if (!viewer.isImpersonating) return null;
  const stop = (): void => {
    setStopping(true);
    const failure = 'Failed to stop impersonation';
    commit({
      variables: {},
      ...announce({ failure, onSuccess: startOver, onFailure: () => setStopping(false) }),
    });
  };
  return (
    <HStack
      as="aside"
      aria-label="Impersonation"
      justify="center"
      gap="4"
      px="4"
      py="1.5"
      bg="high.subtle"
      borderBottomWidth="1px"
      borderColor="high.muted"
    >
      <Text fontWeight="medium" truncate>
        Impersonating {viewer.name} ({viewer.email})
      </Text>
      <Button
        size="2xs"
        variant="outline"
        colorPalette="high"
        loading={isStopping}
        loadingText="Stopping..."
        onClick={stop}
      >
        Stop Impersonation
      </Button>
    </HStack>
  );
}
