import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import type { GuardNotice_risk$key } from '../../__generated__/GuardNotice_risk.graphql';
import { Notice } from '../../ui/Notice';
import { Panel } from '../../ui/Panel';
import { Empty } from '../../ui/states';
import { UnguardButton } from './UnguardButton';

/** Stands in for a guarded risk's details, or tells its VIP that nobody else sees them. */
export function GuardNotice({ risk: key }: { risk: GuardNotice_risk$key }): ReactNode {
  const risk = useFragment(
    graphql`
      fragment GuardNotice_risk on Risk {
        id
        isGuarded
        isWithheld
        person {
          name
          vipProfile {
            id
            isOwn
          }
        }
      }
    `,
    key,
  );
  if (!risk.isGuarded) return null;
  const profile = risk.person?.vipProfile;
  const unguard = profile && <UnguardButton profile={profile} riskId={risk.id} />;
  if (!risk.isWithheld) {
    return (
      <Notice tone="info" title="Only you can see the details of this risk" actions={unguard}>
        Your company and its provider see its type, severity and status. Unguard it if you want
        their help with it.
      </Notice>
    );
  }
  const vip = risk.person?.name ?? 'a VIP';
  return (
    <Panel>
      <Empty
        icon={<Lock />}
        title="This risk is guarded"
        hint={`It was found on a personal address or search term of ${vip}, so only they see its details and comments. Ask them to fix it, or to unguard it so that you can help.`}
      >
        {unguard}
      </Empty>
    </Panel>
  );
}
