import { Badge, Button } from '@chakra-ui/react';
import { Gavel } from 'lucide-react';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import { Link, useLocation } from 'react-router';
import type { RiskTakedownButton_risk$key } from '../../__generated__/RiskTakedownButton_risk.graphql';
import { useWorkspace } from '../../app/workspace';

const RequestDrawer = lazy(() => import('./RequestDrawer'));

const fragment = graphql`
  fragment RiskTakedownButton_risk on Risk {
    id
    allowsTakedown
    assetName
    details {
      affectedAreas
    }
    takedown {
      uuid
    }
    company {
      uuid
      ...RequestDrawer_company
    }
  }
`;

interface RiskTakedownButtonProps {
  risk: RiskTakedownButton_risk$key;
  onRequested: () => void;
}

export function RiskTakedownButton({ risk, onRequested }: RiskTakedownButtonProps): ReactNode {
  const { id, allowsTakedown, assetName, details, takedown, company } = useFragment(fragment, risk);
  const { can, path } = useWorkspace();
  const [isOpen, setOpen] = useState(useLocation().hash === '#takedown');
  if (takedown) {
    return (
      <>
        <Badge size="lg" h="9" px="3" variant="surface" color="fg.muted" aria-disabled>
          <Gavel size={15} /> Requested Takedown
        </Badge>
        <Button asChild size="sm" variant="outline">
          <Link to={path(`takedowns/${takedown.uuid}`, company?.uuid)}>View Takedown</Link>
        </Button>
      </>
    );
  }
  if (!allowsTakedown || !company || !can('takedowns:create')) return null;
  const [area = ''] = details?.affectedAreas ?? [];
  const url = /^https?:\/\//i.test(area) ? area : (assetName ?? '');
  return (
    <>
      <Button size="sm" colorPalette="brand" onClick={() => setOpen(true)}>
        <Gavel /> Request Takedown
      </Button>
      <Suspense>
        {isOpen && (
          <RequestDrawer
            company={company}
            risk={{ id, url }}
            onRequested={onRequested}
            onClose={() => setOpen(false)}
          />
        )}
      </Suspense>
    </>
  );
}
