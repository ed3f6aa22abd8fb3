import { Badge, Button, HStack, Text } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { graphql, useFragment, useMutation } from 'react-relay';
import { Link, useRevalidator } from 'react-router';
import type { MfaPanel_viewer$key } from '../../__generated__/MfaPanel_viewer.graphql';
import type { MfaPanelDisableMutation } from '../../__generated__/MfaPanelDisableMutation.graphql';
import type { MfaPanelRenewMutation } from '../../__generated__/MfaPanelRenewMutation.graphql';
import { onTheWayTo } from '../../app/guards';
import { Modal } from '../../ui/dialogs';
import { countOf } from '../../ui/format';
import { announce } from '../../ui/outcome';
import { Panel } from '../../ui/Panel';
import { useConfirming } from '../auth/confirming';
import { RecoveryCodes } from './RecoveryCodes';

export function MfaPanel({ viewer: viewerKey }: { viewer: MfaPanel_viewer$key }): ReactNode {
  const { revalidate } = useRevalidator();
  const viewer = useFragment(
    graphql`
      fragment MfaPanel_viewer on Viewer {
        isMfaEnabled
        isMfaRequired
        recoveryCodeCount
        passwordUpdatedAt
      }
    `,
    viewerKey,
  );
  const [ask, dialog] = useConfirming(Boolean(viewer.passwordUpdatedAt));
  const [codes, setCodes] = useState<readonly string[]>();
  const [commitRenew] = useMutation<MfaPanelRenewMutation>(graphql`
    mutation MfaPanelRenewMutation {
      mfaRecoveryCodesRenew {
        recoveryCodes
        userErrors {
          message
        }
      }
    }
  `);
  const [commitDisable] = useMutation<MfaPanelDisableMutation>(graphql`
    mutation MfaPanelDisableMutation {
      mfaDisable {
        viewer {
          isMfaEnabled
        }
        userErrors {
          message
        }
      }
    }
  `);
  const show = ({ mfaRecoveryCodesRenew }: MfaPanelRenewMutation['response']): void => {
    setCodes(mfaRecoveryCodesRenew.recoveryCodes);
    void revalidate();
  };
  const renew = (): void =>
    ask('Your present recovery codes will stop working.', () =>
      commitRenew({
        variables: {},
        ...announce({ failure: 'Could not make new codes', onSuccess: show }),
      }),
    );
  const disable = (): void =>
    ask(
      viewer.isMfaRequired
        ? 'Your account requires it, so you will set it up again at once.'
        : 'Your password alone will then log you in.',
      () =>
        commitDisable({
          variables: {},
          ...announce({ success: 'MFA is off', failure: 'Failed to remove MFA' }),
        }),
    );
  const badge = (
    <Badge colorPalette={viewer.isMfaEnabled ? 'low' : 'high'}>
      {viewer.isMfaEnabled ? 'On' : 'Off'}
    </Badge>
  );
  const close = (): void => setCodes(undefined);
  return (
    <Panel title="Multi-factor authentication" action={badge}>
      <Text color="fg.muted" mb="4">
        {viewer.isMfaEnabled
          ? `Each login takes a code from your authenticator app. You have ${countOf(viewer.recoveryCodeCount ?? 0, 'recovery code')} left.`
          : 'With a code from an authenticator app, a stolen password is not enough to log in.'}
      </Text>
      {viewer.isMfaEnabled ? (
        <HStack>
          <Button size="sm" variant="outline" onClick={renew}>
            New recovery codes
          </Button>
          <Button size="sm" variant="ghost" colorPalette="critical" onClick={disable}>
            Disable
          </Button>
        </HStack>
      ) : (
        <Button asChild size="sm" colorPalette="brand">
          <Link to={onTheWayTo('/security-settings/mfa', '/account/security')}>Enable MFA</Link>
        </Button>
      )}
      {dialog}
      {codes && (
        <Modal
          title="Recovery codes"
          role="alertdialog"
          onClose={close}
          footer={
            <Button size="sm" colorPalette="brand" onClick={close}>
              I have saved them
            </Button>
          }
        >
          <RecoveryCodes codes={codes} />
        </Modal>
      )}
    </Panel>
  );
}
