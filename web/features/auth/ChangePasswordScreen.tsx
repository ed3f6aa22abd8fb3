import { Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useLoaderData } from 'react-router';
import { onTheWayTo } from '../../app/guards';
import { ChangePasswordForm } from './ChangePasswordForm';
import { useOnward, visitorLoader, type Visitor } from './visitor';
import { LogOutButton, VisitorPage } from './VisitorPage';

export const loader = visitorLoader(({ viewer }, next) => {
  if (!viewer) return onTheWayTo('/login', next);
  return (!viewer.isPasswordChangeRequired || viewer.isImpersonating) && '/account/security';
});

export function Component(): ReactNode {
  const { viewer } = useLoaderData<Visitor>();
  const onward = useOnward();
  return (
    <VisitorPage
      title="Change your password"
      description="An administrator has asked you to choose a new one before going on."
    >
      <Stack gap="3">
        <ChangePasswordForm
          mode={viewer?.isSingleSignOn ? 'update' : 'forced'}
          onChanged={() => onward(viewer?.isAdmin ?? false)}
        />
        <LogOutButton />
      </Stack>
    </VisitorPage>
  );
}
