import { graphql, useFragment } from 'react-relay';
import type {
  useProfile_query$data,
  useProfile_query$key,
} from '../../__generated__/useProfile_query.graphql';
import { useWorkspace } from '../../app/workspace';
import type { Crumb } from '../../ui/Screen';

const fragment = graphql`
  fragment useProfile_query on Query {
    person(uuid: $personUuid) {
      uuid
      name
      company {
        uuid
      }
      vipProfile {
        isOwn
      }
      ...PersonHeader_person
    }
  }
`;

export type ProfileKey = useProfile_query$key;
type Person = NonNullable<useProfile_query$data['person']>;

/** The person whose risks a screen shows, if its address names one, and the breadcrumb to them. */
export function useProfile(
  key: ProfileKey | undefined,
): { person: Person; crumbs: Crumb[] } | null {
  const { path, viewer } = useWorkspace();
  const person = useFragment(fragment, key)?.person;
  if (!person) return null;
  const to = path(`people/${person.uuid}/risk-types`);
  const crumbs = viewer.vipPersonUuid
    ? [{ label: 'VIP Profile', to }]
    : [
        { label: 'All People', to: path('people/dashboard', person.company?.uuid) },
        { label: person.name, to },
      ];
  return { person, crumbs };
}
