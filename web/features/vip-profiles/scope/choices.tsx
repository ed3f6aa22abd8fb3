import { Input, Stack } from '@chakra-ui/react';
import { useDeferredValue, useState, type ReactNode } from 'react';
import { useFormContext } from 'react-hook-form';
import { graphql, useLazyLoadQuery } from 'react-relay';
import type { choicesPeopleQuery } from '../../../__generated__/choicesPeopleQuery.graphql';
import type { choicesUsersQuery } from '../../../__generated__/choicesUsersQuery.graphql';
import { useWorkspace } from '../../../app/workspace';
import { SelectField } from '../../../ui/fields';

const FRESH = { fetchPolicy: 'network-only' } as const;

/** The field `personId`: one of the people who are not VIPs yet. */
export function PersonChoice({ companyUuid }: { companyUuid: string }): ReactNode {
  const form = useFormContext();
  const [typed, setTyped] = useState('');
  const search = useDeferredValue(typed.trim());
  const people = useLazyLoadQuery<choicesPeopleQuery>(
    graphql`
      query choicesPeopleQuery($uuid: UUID!, $search: String) {
        company(uuid: $uuid) {
          people(filter: { isVip: false, search: $search }, first: 100) {
            totalCount
            nodes {
              id
              name
              emails {
                address
              }
            }
          }
        }
      }
    `,
    { uuid: companyUuid, search },
    FRESH,
  ).company?.people;
  const nodes = people?.nodes ?? [];
  const isCut = (people?.totalCount ?? 0) > nodes.length;
  const type = (text: string): void => {
    setTyped(text);
    form.setValue('personId', '');
  };
  return (
    <Stack>
      {(isCut || search !== '' || typed !== '') && (
        <Input
          size="sm"
          type="search"
          aria-label="Search people"
          placeholder="Search people"
          maxLength={255}
          value={typed}
          onChange={({ target }) => type(target.value)}
        />
      )}
      <SelectField
        name="personId"
        label="Person"
        required
        placeholder={nodes.length > 0 ? 'Choose a person' : 'No results'}
        hint={
          isCut
            ? 'These are the first 100. Search for the others.'
            : 'Add somebody who is missing under Scope > People.'
        }
        options={nodes.map(({ id, name, emails }) => ({
          value: id,
          label: emails[0] ? `${name} (${emails[0].address})` : name,
        }))}
      />
    </Stack>
  );
}

interface LoginChoiceProps {
  companyUuid: string;
  /** The logins that are some VIP's already. */
  takenIds: readonly string[];
  required?: boolean;
}

/** The field `userId`: one of the company's other users. */
export function LoginChoice({ companyUuid, takenIds, required }: LoginChoiceProps): ReactNode {
  const { viewer } = useWorkspace();
  const { users } = useLazyLoadQuery<choicesUsersQuery>(
    graphql`
      query choicesUsersQuery($uuid: UUID!) {
        users(filter: { companyUuid: $uuid }, first: 999) {
          nodes {
            id
            uuid
            name
            email
          }
        }
      }
    `,
    { uuid: companyUuid },
    FRESH,
  );
  const free = (users?.nodes ?? []).filter(
    ({ id, uuid }) => uuid !== viewer.uuid && !takenIds.includes(id),
  );
  return (
    <SelectField
      name="userId"
      label="Login"
      required={required}
      placeholder={required ? 'Choose a user' : 'None'}
      hint="That user loses their role, and sees this profile and nothing else. Once the profile exists, only your provider can give it to a new login."
      options={free.map(({ id, name, email }) => ({ value: id, label: `${name} (${email})` }))}
    />
  );
}
