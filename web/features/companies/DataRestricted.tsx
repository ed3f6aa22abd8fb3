import { Button, Stack, Text } from '@chakra-ui/react';
import { Lock } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { graphql, useMutation } from 'react-relay';
import type { DataRestrictedMutation } from '../../__generated__/DataRestrictedMutation.graphql';
import { useWorkspace } from '../../app/workspace';
import { Modal } from '../../ui/dialogs';
import { Time } from '../../ui/displays';
import { Tick } from '../../ui/fields';
import { titleCase } from '../../ui/format';
import { announce } from '../../ui/outcome';
import { Panel } from '../../ui/Panel';
import { Screen } from '../../ui/Screen';
import { Empty } from '../../ui/states';

const FAILURE =
  'An error occurred while requesting data access. Please try again shortly or contact support if the issue persists.';

const mutation = graphql`
  mutation DataRestrictedMutation($id: ID!) {
    dataAccessRequest(input: { id: $id }) {
      company {
        accessRequestedAt
      }
      userErrors {
        field
        message
      }
    }
  }
`;

function RequestDialog({
  company,
  onClose,
}: {
  company: { id: string; name: string };
  onClose: () => void;
}): ReactNode {
  const [isConfirmed, setConfirmed] = useState(false);
  const [commit, isSaving] = useMutation<DataRestrictedMutation>(mutation);
  const send = (): void =>
    void commit({
      variables: { id: company.id },
      ...announce({ success: 'Access requested', failure: FAILURE, onSuccess: onClose }),
    });
  const footer = (
    <>
      <Button size="sm" variant="outline" onClick={onClose}>
        Cancel
      </Button>
      <Button
        size="sm"
        colorPalette="brand"
        disabled={!isConfirmed}
        loading={isSaving}
        onClick={send}
      >
        Send Request
      </Button>
    </>
  );
  return (
    <Modal title="Request Access" footer={footer} onClose={onClose}>
      <Text mb="4">
        {company.name}’s admins get an email, at most once a day, and a notice on their dashboard.
        If they approve, your organisation sees its assets, risks and people until they revoke it.
      </Text>
      <Tick checked={isConfirmed} onChange={setConfirmed}>
        I confirm that we need this access to serve {company.name}
      </Tick>
    </Modal>
  );
}

/** Stands in for every screen of a company that has not granted access. */
export function DataRestricted(): ReactNode {
  const { singleCompany: company, can } = useWorkspace();
  const [isAsking, setAsking] = useState(false);
  if (!company) return null;
  const { name, licence, accessRequestedAt: requestedAt } = company;
  return (
    <Screen title={name} description={`${titleCase(licence.tier)} licence`}>
      <Panel>
        <Empty
          icon={<Lock />}
          title="Data Restricted"
          hint={`${name} has not let your organisation see its data. Only its own admins can allow that.`}
        >
          <Stack align="center">
            {can('organisations:viewCompanies') && (
              <Button
                size="sm"
                colorPalette="brand"
                variant={requestedAt ? 'outline' : 'solid'}
                onClick={() => setAsking(true)}
              >
                Request Access
              </Button>
            )}
            {requestedAt && (
              <Text color="fg.muted">
                Requested <Time value={requestedAt} />. There is no answer yet.
              </Text>
            )}
          </Stack>
        </Empty>
      </Panel>
      {isAsking && <RequestDialog company={company} onClose={() => setAsking(false)} />}
    </Screen>
  );
}
