import { Stack, Text } from '@chakra-ui/react';
import { FileText } from 'lucide-react';
import type { ReactNode } from 'react';
import { Modal } from '../../ui/dialogs';
import { formatDateTime } from '../../ui/format';
import { Empty, Loading } from '../../ui/states';
import { PolicyText } from './PolicyText';
import { usePolicies } from './use-policies';

function Policies({ companyUuid }: { companyUuid: string }): ReactNode {
  const policies = usePolicies(companyUuid);
  if (policies.length === 0)
    return <Empty icon={<FileText />} title="No policies available at this time." />;
  return (
    <Stack gap="6">
      {policies.map(({ acceptance, ...policy }) => (
        <PolicyText key={policy.id} policy={policy}>
          {acceptance && (
            <Text color="fg.muted" fontSize="xs">
              Accepted by {acceptance.userName} on {formatDateTime(acceptance.acceptedAt)}
            </Text>
          )}
        </PolicyText>
      ))}
    </Stack>
  );
}

export function PoliciesDialog({
  companyUuid,
  onClose,
}: {
  companyUuid: string;
  onClose: () => void;
}): ReactNode {
  return (
    <Modal title="Terms and Policies" size="lg" onClose={onClose}>
      <Loading>
        <Policies companyUuid={companyUuid} />
      </Loading>
    </Modal>
  );
}
