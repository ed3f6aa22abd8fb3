import { Button, Heading, HStack, Stack } from '@chakra-ui/react';
import { ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { graphql, useMutation, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { Link, useLoaderData, useNavigate } from 'react-router';
import type { AccessRequestScreenMutation } from '../../__generated__/AccessRequestScreenMutation.graphql';
import type { AccessRequestScreenQuery } from '../../__generated__/AccessRequestScreenQuery.graphql';
import { screenLoader } from '../../app/screen-loader';
import { useWorkspace } from '../../app/workspace';
import { Facts } from '../../ui/displays';
import { formatDateTime } from '../../ui/format';
import { announce } from '../../ui/outcome';
import { Panel } from '../../ui/Panel';
import { Screen } from '../../ui/Screen';
import { Empty } from '../../ui/states';
import { toastError } from '../../ui/toasts';

const query = graphql`
  query AccessRequestScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    workspace(companyUuid: $companyUuid, organisationUuid: $organisationUuid) {
      company {
        id
        name
        accessRequestedAt
        sharesDataWithOrganisation
        organisation {
          name
        }
      }
    }
  }
`;

const mutation = graphql`
  mutation AccessRequestScreenMutation($input: CompanyDataAccessChangeInput!) {
    dataAccessRequestAnswer(input: $input) {
      company {
        accessRequestedAt
        sharesDataWithOrganisation
      }
      userErrors {
        field
        message
      }
    }
  }
`;

export const loader = screenLoader<AccessRequestScreenQuery>(query, () => ({}));

export function Component(): ReactNode {
  const { path } = useWorkspace();
  const navigate = useNavigate();
  const company = usePreloadedQuery<AccessRequestScreenQuery>(
    query,
    useLoaderData<PreloadedQuery<AccessRequestScreenQuery>>(),
  ).workspace?.company;
  const [commit, isSaving] = useMutation<AccessRequestScreenMutation>(mutation);
  const goHome = (): void => void navigate(path(''));
  const asker = company?.organisation?.name;
  const answer = (id: string, isGranted: boolean): void =>
    void commit({
      variables: { input: { id, isGranted } },
      ...announce({
        success: isGranted ? 'Access request approved.' : 'Access request declined.',
        failure: isGranted
          ? 'Failed to approve access request.'
          : 'Failed to decline access request.',
        onSuccess: goHome,
      }),
      onError({ message }) {
        toastError(
          isGranted ? 'Error approving access request.' : 'Error declining access request.',
          message,
        );
        goHome();
      },
    });
  return (
    <Screen title="Data Access Request">
      <Panel maxW="2xl">
        {company?.accessRequestedAt ? (
          <Stack gap="4">
            <Heading size="md">
              {asker} asks to see {company.name}’s data
            </Heading>
            <Facts
              facts={[
                ['Requested', formatDateTime(company.accessRequestedAt)],
                [
                  'They would see',
                  'Your assets, risks, people, suppliers, takedowns, users and logs, and could work on them as far as their roles allow.',
                ],
                ['They would not see', 'What is private to a VIP.'],
                ['Until', 'You revoke it, at any time, in your company’s settings.'],
              ]}
            />
            <HStack>
              <Button
                size="sm"
                colorPalette="brand"
                disabled={isSaving}
                onClick={() => answer(company.id, true)}
              >
                Approve
              </Button>
              <Button
                size="sm"
                variant="outline"
                disabled={isSaving}
                onClick={() => answer(company.id, false)}
              >
                Decline
              </Button>
            </HStack>
          </Stack>
        ) : (
          <Empty
            icon={<ShieldCheck />}
            title="There is no open request"
            hint={
              asker &&
              `${asker} ${company.sharesDataWithOrganisation ? 'can' : 'cannot'} see this company’s data.`
            }
          >
            <Button asChild size="sm" variant="outline">
              <Link to={path('settings/company')}>Company settings</Link>
            </Button>
          </Empty>
        )}
      </Panel>
    </Screen>
  );
}
