import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import type { ProfileFrame_profile$key } from '../../../__generated__/ProfileFrame_profile.graphql';
import { useWorkspace } from '../../../app/workspace';
import { Screen } from '../../../ui/Screen';
import { PersonHeader } from '../../people/PersonHeader';

interface ProfileFrameProps {
  profile: ProfileFrame_profile$key;
  page: string;
  actions?: ReactNode;
  children: ReactNode;
}

export function ProfileFrame({ profile, page, actions, children }: ProfileFrameProps): ReactNode {
  const { path, viewer } = useWorkspace();
  const { uuid, company, person } = useFragment(
    graphql`
      fragment ProfileFrame_profile on VipProfile {
        uuid
        company {
          uuid
        }
        person {
          name
          ...PersonHeader_person
        }
      }
    `,
    profile,
  );
  const to = path(`vip-profiles/${uuid}`);
  const crumbs = viewer.vipPersonUuid
    ? [{ label: 'VIP Profile', to }]
    : [
        { label: 'VIP Profiles', to: path('vip-profiles', company?.uuid) },
        { label: person?.name ?? 'VIP Profile', to },
      ];
  return (
    <Screen title="VIP Profile" trail={[...crumbs, { label: page }]} actions={actions}>
      {person && <PersonHeader person={person} />}
      {children}
    </Screen>
  );
}
