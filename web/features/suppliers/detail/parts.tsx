import { Button } from '@chakra-ui/react';
import { RefreshCw, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Screen } from '../../../ui/Screen';
import { Empty } from '../../../ui/states';

export function SupplierNotFound({ root }: { root: { label: string; to: string } }): ReactNode {
  return (
    <Screen title="Not found" trail={[root, { label: 'Not found' }]}>
      <Empty icon={<SearchX />} title="It has been removed, or is not yours to see.">
        <Button asChild size="sm" variant="outline">
          <Link to={root.to}>Back to {root.label}</Link>
        </Button>
      </Empty>
    </Screen>
  );
}

export function AssessButton({
  isAssessing,
  onClick,
}: {
  isAssessing: boolean;
  onClick: () => void;
}): ReactNode {
  return (
    <Button
      size="sm"
      variant="outline"
      loading={isAssessing}
      loadingText="Assessing"
      onClick={onClick}
    >
      <RefreshCw /> Assess now
    </Button>
  );
}
